package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"minemill/ai"
	"minemill/morris"
)

// The trials hold Master, with its embedded knowledge alone, against exact values.

func (l *lab) analyst() *ai.Analyst {
	a := ai.NewAnalyst(nil)
	a.Pace = l.pace
	return a
}

// suite has Master move in hard positions. A file has a line for each: the
// position, its value and the moves that keep it, parted by tabs.
func (l *lab) suite(files []string) {
	var kept tally
	try := func(p morris.Position, keeping []string) {
		m := l.level(ai.Master)(morris.NewGame(p))
		kept.add(slices.Contains(keeping, m.String()))
		if !slices.Contains(keeping, m.String()) {
			log.Printf("%v: played %v, not one of %v", p, m, keeping)
		}
	}
	for _, file := range files {
		for line := range strings.Lines(string(must(os.ReadFile(file)))) {
			position, valueAndMoves, _ := strings.Cut(line, "\t")
			_, moves, _ := strings.Cut(valueAndMoves, "\t")
			try(must(morris.Standard.ParsePosition(position)), strings.Fields(moves))
		}
	}
	if len(files) == 0 {
		for _, p := range l.hardPositions() {
			try(p, strings.Fields(strings.Trim(fmt.Sprint(l.keeping(p)), "[]")))
		}
	}
	fmt.Printf("kept the value in %v\n", kept)
}

func (l *lab) values() {
	var all, exact, replies tally
	var firstAnswers timings
	for _, p := range l.hardPositions() {
		began := time.Now()
		var values []ai.MoveValue
		for latest := range l.analyst().Values(context.Background(), morris.NewGame(p)) {
			if values == nil {
				firstAnswers = append(firstAnswers, time.Since(began))
			}
			values = latest
		}
		for _, v := range values {
			truth := -l.value(p.After(v.Move))
			right := v.For(p.Turn()) == truth
			all.add(right)
			if !right {
				log.Printf("%v: %v is worth %d, but stands at %+v", p, v.Move, truth, v.Standing)
			}
			if v.Exact {
				exact.add(right)
			}
			replies.add(v.LosingReplies == l.losingMoves(p.After(v.Move)).good)
		}
	}
	fmt.Printf("right in %v; of those called exact %v; counts of losing replies %v; first values within %d ms\n",
		all, exact, replies, slices.Max(firstAnswers).Milliseconds())
}

func (l *lab) convert(wanted func(morris.Position) bool) {
	var won tally
	for range l.count {
		p := l.wonPosition(wanted)
		score := l.play(morris.NewGame(p), p.Turn(), l.level(ai.Master), l.level(ai.Master))
		won.add(score == 1)
		if score < 1 {
			log.Printf("%v was not won", p)
		}
	}
	fmt.Printf("won %v\n", won)
}

// review has the lower levels play, and reviews the games that one of them wins.
func (l *lab) review() {
	var found tally
	levels := []ai.Level{ai.Easy, ai.Medium, ai.Hard}
	lower := func() player { return l.level(levels[l.rng.IntN(len(levels))]) }
	for found.of < l.count {
		g := morris.NewGame(morris.Standard.Start())
		l.play(g, morris.White, lower(), lower())
		winner, decided := g.Outcome().Result.Winner()
		if !decided {
			continue
		}
		named := -1
		for verdict := range l.analyst().Review(context.Background(), g.Record()) {
			if verdict.Decisive {
				named = verdict.Index
				break
			}
		}
		truth, _ := l.losingMove(g, winner.Other())
		found.add(named == truth)
		if named != truth {
			log.Printf("move %d lost, not move %d: %v", truth+1, named+1, g.Moves())
		}
	}
	fmt.Printf("named the move that lost in %v\n", found)
}

// latency times Master as the game has it, its very first answer included.
func (l *lab) latency() {
	master := ai.NewPlayer(ai.Master, l.rng.Uint64())
	var answers, cancellings timings
	for range l.count {
		positions := l.carelessGame(90)
		g := morris.NewGame(positions[l.rng.IntN(len(positions))])
		answers.of(computer(master))(g)

		ctx, cancel := context.WithCancel(context.Background())
		wait, began := time.Duration(l.rng.Int64N(int64(20*time.Millisecond))), time.Now()
		time.AfterFunc(wait, cancel)
		_, _ = master.Move(ctx, g) // cancelled, or quicker than that
		cancellings = append(cancellings, time.Since(began)-wait)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Printf("first answer %d ms, mean %d ms, slowest %d ms; slowest cancelling %v; memory %d MB\n", answers[0].Milliseconds(),
		answers.mean().Milliseconds(), slices.Max(answers).Milliseconds(), max(slices.Max(cancellings), 0), memory.Sys>>20)
}
