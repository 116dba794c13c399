package pgn_test

import (
	"fmt"

	"minemill/morris/pgn"
)

func ExampleReadRecord() {
	record, err := pgn.ReadRecord([]byte("[GameType \"70,0\"]\n1. 5 14 2. 4 20 3. 6x14 1-0"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(pgn.TreeOf(record).PGN())
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "-"]
	// [White "?"]
	// [Black "?"]
	// [Result "1-0"]
	// [Variant "Nine Men's Morris"]
	//
	// 1. d6 f4 2. b6 d2 3. f6xf4 1-0
}
