package main

import (
	"context"
	"fmt"
	"log"
	"strings"
	"sync"
	"time"

	"minemill/ai/internal/master"
	"minemill/morris"
)

// values holds the value of every move in a file's positions against the tables.
func (b *bench) values(file string) {
	type result struct {
		position morris.Position
		first    time.Duration
		values   []master.MoveValue
	}
	lines := readLines(file)
	var all, exact, replies tally
	var slowestFirst time.Duration
	for _, r := range each(b, len(lines), func(b *bench, n int) (r result) {
		text, _, _ := strings.Cut(lines[n], "\t")
		var err error
		r.position, err = morris.Standard.ParsePosition(text)
		check(err)
		began := time.Now()
		for r.values = range b.engine().Values(context.Background(), morris.NewGame(r.position), r.position.AppendMoves(nil), b.allowed, new(sync.Mutex)) {
			if r.first == 0 {
				r.first = time.Since(began)
			}
		}
		return r
	}) {
		slowestFirst = max(slowestFirst, r.first)
		for _, v := range r.values {
			after := r.position.After(v.Move)
			truth := -b.value(after)
			if all.add(v.Value == truth); v.Value != truth {
				log.Printf("%v\t%v is worth %d, but scores %d", r.position, v.Move, truth, v.Score)
			}
			if v.Exact {
				exact.add(v.Value == truth)
			}
			replies.add(v.Losing == b.losingReplies(after).good)
		}
	}
	fmt.Printf("right in %v; of those called exact %v; counts of losing replies %v; first values within %v\n",
		all, exact, replies, slowestFirst.Round(time.Millisecond))
}

// losingReplies counts the moves of p that lose.
func (b *bench) losingReplies(p morris.Position) (losing tally) {
	for _, reply := range p.AppendMoves(nil) {
		losing.add(b.value(p.After(reply)) > 0)
	}
	return losing
}
