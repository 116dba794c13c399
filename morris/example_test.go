package morris_test

import (
	"fmt"

	"minemill/morris"
)

func ExampleGame_Play() {
	game := morris.NewGame(morris.Standard.Start())
	for _, text := range []string{"d6", "f4", "b6", "d2", "f6", "f6xf4"} {
		move, _ := morris.ParseMove(text)
		if err := game.Play(move); err != nil {
			fmt.Printf("%v: %v\n", move, err)
		}
	}
	fmt.Println(game.Position())
	// Output:
	// f6: it closes a mill, so it must take a piece
	// ...WWW.............B.... b 6 7
}
