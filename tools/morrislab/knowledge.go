package main

import (
	"context"
	"log"
	"os"
	"runtime/debug"

	"minemill/ai/book"
	"minemill/ai/tablebase"
	"minemill/tools/morrislab/train"
)

func (l *lab) writeBook() {
	tables := l.tables()
	var draft book.Draft
	check(tablebase.Distances(context.Background(), book.EndingPieces, draft.AddEnding))
	check(draft.AddOpenings(tables.Value))
	check(os.WriteFile("ai/book/book.bin", must(draft.MarshalBinary()), 0o644))
}

func (l *lab) trainNetwork() {
	debug.SetGCPercent(10) // or garbage would double the cache
	weights := train.Train(l.value, train.Plan{Rounds: 160, Fresh: 700_000, Passes: 7}, logRound)
	check(os.WriteFile("ai/network/network.bin", must(weights.MarshalBinary()), 0o644))
}

func (l *lab) trainTwelve() {
	weights := train.Twelve(train.Plan{Rounds: l.rounds, Fresh: 50_000, Passes: 5}, logRound)
	check(os.WriteFile("ai/network/twelve.bin", must(weights.MarshalBinary()), 0o644))
}

func logRound(r train.Round) {
	log.Printf("round %d: loss %.4f, right %.2f%%", r.Number, r.Loss, 100*r.Right)
}
