// Morrislab measures the Morris computer, and rebuilds what it has learned. Run it
// from the root of the repository.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"sync"

	"minemill/ai"
	"minemill/ai/tablebase"
	"minemill/morris"
)

const usage = `usage: morrislab [FLAGS] COMMAND

  match A:B...  games between levels (duckling to owl, easy to master), a rating, random,
                greedy and perfect*. B may also be mylevel, which adapts to A.
  ladder        each level up to the Wolf against the one below, and their habits
  suite [FILE]  how often Master keeps the value in hard positions: a file's, or new ones*
  values*       how many move values it gets right in new hard positions
  convert*      won positions against itself
  narrow*       the same, from hard positions only
  review*       how often a review names the move that lost
  slips         holds reviews, hints and Master in lost positions against a plain checker
  latency       the slowest answer and cancelling, and the memory used
  tune GAME...  finds the weights of the rules of thumb by self-play
  book*         writes the book
  network*      trains the network of the standard game
  twelve        trains the network of Twelve Men's Morris by self-play, for so many -rounds

* needs the tables of "minemill morris solve".
`

// lab is the flags, and what the commands share.
type lab struct {
	count            int
	opening, longest int
	rounds           int
	rules            morris.Rules
	pace             ai.Pace // Master's
	seed             uint64
	rng              *rand.Rand
	tables           func() ai.Tables
}

func main() {
	log.SetFlags(0)
	var l lab
	flag.IntVar(&l.count, "n", 200, "the number of games or positions")
	flag.IntVar(&l.opening, "opening", 2, "the random `moves` with which a match's games begin")
	flag.IntVar(&l.longest, "longest", 150, "the `moves` of both sides after which a game is drawn")
	flag.IntVar(&l.rounds, "rounds", 6, "the number of matches in tuning a game, or of rounds of self-play")
	flag.TextVar(&l.rules, "rules", morris.Standard, "the `name` of a match's rules")
	flag.DurationVar(&l.pace.Time, "time", ai.ThinkingTime, "Master's time for a move")
	flag.Float64Var(&l.pace.Speed, "speed", 0, "give Master one core, and count so many `positions` as a second")
	flag.Uint64Var(&l.seed, "seed", 1, "the random seed")
	cache := flag.Int64("cache", 4, "the `gigabytes` of the tables to keep in memory")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage, "\n")
		flag.PrintDefaults()
		os.Exit(2)
	}
	flag.Parse()
	if flag.NArg() == 0 || l.count < 1 {
		flag.Usage()
	}
	l.rng = rand.New(rand.NewPCG(l.seed, 0))
	l.tables = sync.OnceValue(func() ai.Tables {
		tables := must(tablebase.Open(tablebase.Dir()))
		tables.SetCache(*cache << 30)
		return tables
	})
	l.run(flag.Arg(0), flag.Args()[1:])
}

func (l *lab) run(command string, args []string) {
	switch command {
	case "match":
		l.matches(args)
	case "ladder":
		check(l.ladder())
	case "suite":
		l.suite(args)
	case "values":
		l.values()
	case "convert":
		l.convert(func(morris.Position) bool { return true })
	case "narrow":
		l.convert(l.isHard)
	case "review":
		l.review()
	case "slips":
		fmt.Println(l.slips())
	case "latency":
		l.latency()
	case "tune":
		l.tuneGames(args)
	case "book":
		l.writeBook()
	case "network":
		l.trainNetwork()
	case "twelve":
		l.trainTwelve()
	default:
		flag.Usage()
	}
}

// check ends the program on an error: no command can go on after one.
func check(err error) {
	if err != nil {
		log.Fatal("morrislab: ", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// tally is successes among tries.
type tally struct{ good, of int }

func (t *tally) add(good bool) {
	t.of++
	if good {
		t.good++
	}
}

func (t tally) share() float64 { return float64(t.good) / float64(max(t.of, 1)) }

func (t tally) String() string { return fmt.Sprintf("%d of %d (%.1f%%)", t.good, t.of, 100*t.share()) }
