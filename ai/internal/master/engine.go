// Package master is the strongest level of the computer, and the judge behind
// hints and reviews. It asks exact knowledge first and searches for the rest.
package master

import (
	"context"
	"runtime"
	"time"

	"minemill/ai/internal/network"
	"minemill/ai/internal/search"
	"minemill/morris"
)

// Tables gives exact values for the side to move: 1, 0 or -1.
type Tables interface {
	Value(p morris.Position) (value int, ok bool)
}

// Engine thinks for one goroutine at a time. Its zero value is ready, and takes
// no memory until it is first asked.
type Engine struct {
	// Tables, if set, are those of the whole game.
	Tables Tables
	// Knowledge, if set, replaces what is embedded.
	Knowledge Knowledge
	// Speed, if set, makes the engine repeatable. It then uses one core, and
	// counts so many positions as a second.
	Speed float64

	searcher *search.Searcher
}

// begin starts the allowance for an answer, which getting ready counts against.
func (e *Engine) begin(ctx context.Context, allowed time.Duration) *search.Timer {
	timer := search.NewTimer(ctx, allowed, e.Speed)
	if e.Knowledge == (Knowledge{}) {
		e.Knowledge = Embedded()
	}
	if e.searcher == nil {
		// One core is left for the window.
		cores := min(runtime.GOMAXPROCS(0)-1, maxCores)
		if e.Speed > 0 {
			cores = 1
		}
		e.searcher = search.New(&e.Knowledge, e.Knowledge.Book, cores)
	}
	e.searcher.Age()
	return timer
}

// maxCores bounds the memory of the workers, a third of a megabyte each.
const maxCores = 64

// Scores of note.
const (
	// likelyWin is where a win becomes likelier than a draw: odds of 3 to 1 on the point.
	likelyWin = network.Nat * 11 / 10
	// advantage is a lead worth playing on for: about one chance in eight of a win.
	advantage = network.Nat / 4
	// evenScore is so near a draw that no more than one game in forty is anything else.
	evenScore = network.Nat / 20
)

func abs(n int) int { return max(n, -n) }

// stopWhenStable returns a test of whether a search may stop: when its time is too far
// gone for another depth, or sooner when depth after depth says the same. The
// few placements after the book decide most games, and are never hurried.
func stopWhenStable(p morris.Position, timer *search.Timer) func(search.Result) bool {
	var last search.Line
	same := 0
	return func(a search.Result) bool {
		best := a.Lines[0]
		quiet := max(abs(best.Score), abs(last.Score)) <= evenScore
		decided := min(abs(best.Score), abs(last.Score)) >= 4*likelyWin
		if quiet || decided || best.Move == last.Move && best.Score >= last.Score-advantage && best.Score > -advantage {
			same++
		} else {
			same = 0
		}
		last = best
		if p.Phase(p.Turn()) == morris.Placing {
			return same >= 4 && timer.Spent() > 0.7
		}
		return same >= 6 && timer.Spent() > 0.2 || same >= 2 && timer.Spent() > 0.6
	}
}
