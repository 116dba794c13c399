// Measure holds Master, with its embedded knowledge alone, against the solved
// tables and against other players.
//
//	go run ./ai/internal/cmd/measure [flags] TRIAL [FILE]
//
// The trials are:
//
//	suite FILE  how often it keeps the value in a file of hard positions
//	values FILE how many move values it gets right in such a file
//	fresh       prints such a file, made from the seed
//	perfect     games against a perfect player that sets traps
//	hard        games against Hard
//	other       games against Hard under -rules, which needs no tables
//	convert     won positions against Master itself
//	narrow      the same, from hard positions only
//	review      how often a review names the move that lost
//	latency     the slowest answer and cancelling, and the memory used
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"runtime"
	"sync"
	"time"

	"minemill/ai/internal/master"
	"minemill/ai/tablebase"
	"minemill/morris"
)

// bench is what the trials share.
type bench struct {
	tables  func() *tablebase.Tables
	rules   morris.Rules
	seed    uint64
	count   int
	allowed time.Duration
	speed   float64
	rng     *rand.Rand
}

// thinkingTime is what the game allows itself of the promised second.
const thinkingTime = 800 * time.Millisecond

func main() {
	log.SetFlags(0)
	var b bench
	dir := flag.String("tables", tablebase.Dir(), "the `directory` that \"minemill morris solve\" wrote")
	flag.IntVar(&b.count, "n", 100, "the number of games or positions")
	flag.DurationVar(&b.allowed, "time", time.Second, "Master's time for a move")
	flag.Float64Var(&b.speed, "speed", 0, "use one core, and count so many `positions` as a second instead of reading the clock")
	flag.Uint64Var(&b.seed, "seed", 1, "the random seed")
	flag.TextVar(&b.rules, "rules", morris.Lasker, "the `name` of the rules of the trial \"other\"")
	flag.Parse()
	b.rng = rand.New(rand.NewPCG(b.seed, 0))
	b.tables = sync.OnceValue(func() *tablebase.Tables {
		tables, err := tablebase.Open(*dir)
		check(err)
		tables.SetCache(4 << 30)
		return tables
	})

	trial, ok := map[string]func(){
		"suite": func() { b.suite(flag.Arg(1)) }, "fresh": b.fresh, "perfect": b.perfect, "hard": b.hard,
		"convert": func() { b.convert((*bench).wonPosition) }, "narrow": func() { b.convert((*bench).narrowWin) },
		"values": func() { b.values(flag.Arg(1)) }, "other": b.other, "review": b.review, "latency": b.latency,
	}[flag.Arg(0)]
	if !ok {
		log.Fatal("name a trial: suite, values, fresh, perfect, hard, other, convert, narrow, review or latency")
	}
	trial()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// value returns the exact value of p for the side to move.
func (b *bench) value(p morris.Position) int {
	value, ok := b.tables().Value(p)
	if !ok {
		log.Fatalf("no value for %v: %v", p, b.tables().Err())
	}
	return value
}

// keeping returns the moves that keep the exact value of p.
func (b *bench) keeping(p morris.Position) (moves []morris.Move) {
	value := b.value(p)
	for _, m := range p.AppendMoves(nil) {
		if -b.value(p.After(m)) == value {
			moves = append(moves, m)
		}
	}
	return moves
}

// thinking returns Master's time for a move.
func (b *bench) thinking() time.Duration { return min(b.allowed, thinkingTime) }

func (b *bench) engine() *master.Engine { return &master.Engine{Speed: b.speed} }

// each makes count tries and returns their results. Each try has its own random generator,
// so when time is counted and not read from the clock they can share the cores.
func each[T any](b *bench, count int, try func(b *bench, n int) T) []T {
	cores := 1
	if b.speed > 0 {
		cores = runtime.GOMAXPROCS(0)
	}
	results, tokens := make([]T, count), make(chan struct{}, cores)
	var tries sync.WaitGroup
	for n := range count {
		own := *b
		own.rng = rand.New(rand.NewPCG(b.seed, uint64(n+1)))
		tokens <- struct{}{}
		tries.Go(func() {
			results[n] = try(&own, n)
			<-tokens
		})
	}
	tries.Wait()
	return results
}

// tally is successes among tries.
type tally struct{ good, of int }

func (t *tally) add(good bool) {
	if t.of++; good {
		t.good++
	}
}

func (t tally) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", t.good, t.of, 100*float64(t.good)/float64(max(t.of, 1)))
}
