package ai_test

import (
	"context"
	"fmt"

	"minemill/ai"
	"minemill/morris/pgn"
)

func ExamplePlayer_Move() {
	record, _ := pgn.ReadRecord([]byte("a1 d6 d1"))
	game := record.Game()
	move, _ := ai.NewPlayer(ai.Medium, 1).Move(context.Background(), game)
	fmt.Println(move, ai.Explain(game.Position(), move).Motive == ai.BlocksMill)
	// Output: g1 true
}
