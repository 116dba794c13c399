package solver_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/solver"
)

// perfect plays a small position by trying every cell against every layout.
type perfect struct {
	size  minesweeper.Size
	known map[string]int
}

// wins returns how many of the layouts the best play wins.
func (p perfect) wins(layouts []uint64) int {
	key := make([]byte, 0, 3*len(layouts))
	for _, l := range layouts {
		key = append(key, byte(l), byte(l>>8), byte(l>>16))
	}
	best, ok := p.known[string(key)]
	if !ok {
		best = 1
		for c := range p.size.Cells() {
			best = max(best, p.winsAfter(layouts, c))
		}
		p.known[string(key)] = best
	}
	return best
}

// winsAfter is wins, with c opened first. It is 0 if that changes nothing.
func (p perfect) winsAfter(layouts []uint64, c minesweeper.Cell) (wins int) {
	var byNumber [9][]uint64
	for _, l := range layouts {
		number := 0
		for n := range p.size.Neighbours(c) {
			number += int(l >> p.size.Index(n) & 1)
		}
		if l&setOf(p.size, c) == 0 {
			byNumber[number] = append(byNumber[number], l)
		}
	}
	for _, part := range byNumber {
		if len(part) > 0 && len(part) < len(layouts) {
			wins += p.wins(part)
		}
	}
	return wins
}

func TestSmallEndgamesArePlayedPerfectly(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var guesses, unavoidable int
	for guesses < 1000 {
		p := smallPosition(t, random)
		layouts := bruteForce(p)
		if len(layouts) > 40 {
			continue
		}
		advice, err := solver.Solve(t.Context(), p)
		if err != nil {
			t.Fatal(err)
		}
		guess := advice.Guess
		if guess == nil {
			continue
		}
		guesses++
		if guess.Unavoidable {
			unavoidable++
		}
		best := perfect{p.Size(), map[string]int{}}
		if got, want := best.winsAfter(layouts, guess.Cell), best.wins(layouts); got != want ||
			math.Abs(guess.Chance-shareMined(p.Size(), layouts, guess.Cell)) > 1e-12 {
			t.Fatalf("%v\n%+v wins %d of %d layouts, but %d can be won", p, guess, got, len(layouts), want)
		}
	}
	if unavoidable < 50 {
		t.Errorf("only %d guesses were unavoidable", unavoidable)
	}
}

func TestAFiftyFiftyIsTakenBeforeSaferCells(t *testing.T) {
	// The mine in the first column is in either row, and no number will say which.
	advice, err := solver.Solve(t.Context(), position(t, "20x2x7 H12HHHHHHHHHHHHHHHHH H12HHHHHHHHHHHHHHHHH"))
	if err != nil || advice.Guess == nil || advice.Guess.Cell.Col != 0 || advice.Guess.Chance != 0.5 || !advice.Guess.Unavoidable {
		t.Errorf("got %+v, %v", advice.Guess, err)
	}
}

func TestSolveGivesEverySafeCellOrNothingWhenDone(t *testing.T) {
	for text, want := range map[string][]minesweeper.Cell{
		"5x2x2 FHHHH 11211": {at(1, 1), at(1, 3), at(1, 5)},
		"3x1x2 1HH":         nil,
		"2x1x2 HH":          nil,
	} {
		if advice, err := solver.Solve(t.Context(), position(t, text)); err != nil || advice.Guess != nil ||
			!slices.Equal(advice.Safe, want) {
			t.Errorf("%s: got %+v, %v", text, advice, err)
		}
	}
}

func TestALossIsJudgedByWhatCouldBeSeen(t *testing.T) {
	layout, err := minesweeper.NewLayout(8, 1, []minesweeper.Cell{at(1, 2), at(1, 5), at(1, 8)})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		columns []int
		loss    solver.Loss
		chance  float64
		right   func(solver.Verdict) bool
	}{
		{[]int{1, 2}, solver.ProvedMine, 1, func(v solver.Verdict) bool { return v.Steps.Hardest().Reason == solver.Filled }},
		{[]int{1, 3, 8}, solver.NeedlessGuess, 0.5, func(v solver.Verdict) bool {
			return v.Safe == at(1, 4) && v.Steps.Hardest().Settles(v.Safe)
		}},
		{[]int{4, 5}, solver.ForcedGuess, 0.5, func(v solver.Verdict) bool {
			return math.Abs(v.Lowest-0.4) < 1e-12 &&
				v.Best.Chance >= v.Lowest
		}},
	} {
		game := minesweeper.NewGameOn(layout)
		for _, col := range test.columns {
			if _, err := solver.Judge(t.Context(), game.Replay()); err == nil {
				t.Error("a game that is not lost was judged")
			}
			open(game, at(1, col))
		}
		v, err := solver.Judge(t.Context(), game.Replay())
		if err != nil || v.Loss != test.loss || v.Cell != at(1, test.columns[len(test.columns)-1]) ||
			math.Abs(v.Chance-test.chance) > 1e-12 || !test.right(v) {
			t.Errorf("%v: got %+v, %v", test.columns, v, err)
		}
	}
}

func TestAResumedGameShowsItsPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for seed := range uint64(1000) {
		p := smallPosition(t, random)
		game, err := solver.Resume(t.Context(), p, nil, seed)
		if err != nil || game.Status() == minesweeper.Lost {
			t.Fatalf("%v\ngot %v", p, err)
		}
		if got := game.Replay().Game().Position(); game.Status() != minesweeper.Won && got.String() != p.String() {
			t.Fatalf("%v\ngot %v", p, got)
		}
	}
}

func TestResumeDrawsEvenlyFromTheLayoutsWithTheGivenMines(t *testing.T) {
	const each = 300
	p, given := position(t, "5x3x4 HHHHH H2H1H HHHHH"), at(1, 1)
	f := factsOf(p)
	f.mines = setOf(f.size, given)
	layouts, drawn := f.layouts(), map[uint64]float64{}
	for seed := range uint64(each * len(layouts)) {
		game, err := solver.Resume(t.Context(), p, []minesweeper.Cell{given}, seed)
		if err != nil {
			t.Fatal(err)
		}
		drawn[setOf(f.size, game.Layout().Mines()...)]++
	}
	for _, l := range layouts {
		if len(drawn) != len(layouts) || math.Abs(drawn[l]-each) > 4*math.Sqrt(each) {
			t.Fatalf("%d of %d layouts came up, and one %v times", len(drawn), len(layouts), drawn[l])
		}
	}
}

func TestALargeBoardIsOpenedInACorner(t *testing.T) {
	// Every cell is as safe, but a corner is the likeliest to be empty.
	p := facesOf(t, minesweeper.Expert(), func(minesweeper.Cell) minesweeper.Face { return minesweeper.Covered })
	advice, err := solver.Solve(t.Context(), p)
	if err != nil || advice.Guess == nil || advice.Guess.Cell.Row%15 != 0 || advice.Guess.Cell.Col%29 != 0 {
		t.Errorf("got %+v, %v", advice.Guess, err)
	}
}

func FuzzAnyPosition(f *testing.F) {
	f.Add("5x2x2 HHHHH 11211")
	f.Add("6x4x7 H2HHHH H3F2HH HHHH1H 0HH8HH")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := format.Read([]byte(strings.ReplaceAll(text, " ", "\n")))
		if err != nil || file.Position == nil || file.Position.Size().Area() > 100 {
			return
		}
		p := *file.Position
		_, oddsErr := solver.Odds(t.Context(), p)
		hint, hintErr := solver.NextHint(t.Context(), p, at(1, 1))
		if (oddsErr == nil) != (hintErr == nil) {
			t.Fatalf("the odds give %v, but the hint %v", oddsErr, hintErr)
		}
		if game, err := solver.Resume(t.Context(), p, file.Mines, 1); err == nil &&
			slices.ContainsFunc(hint.Proof.Safe, game.Layout().IsMine) {
			t.Errorf("%+v calls a mine of\n%v safe", hint, game.Layout())
		}
	})
}

func TestAVerdictHasEveryStepAndEveryWrongFlag(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	chains, chords := 0, 0
	for range 2000 {
		p := smallPosition(t, random)
		game, err := solver.Resume(t.Context(), p, nil, random.Uint64())
		if err != nil {
			t.Fatal(err)
		}
		last, loses := losingMove(game, random)
		if !loses {
			continue
		}
		game.Play(last)
		v, err := solver.Judge(t.Context(), game.Replay())
		if err != nil {
			t.Fatal(err)
		}
		target := v.Cell
		if v.Loss == solver.NeedlessGuess {
			target = v.Safe
		}
		if (v.Loss == solver.ForcedGuess) != (v.Steps == nil) || v.Steps != nil && !v.Steps[len(v.Steps)-1].Settles(target) {
			t.Fatalf("%v\n%+v does not lead to its cell", p, v)
		}
		checkSteps(t, p, provedFlags(p, bruteForce(p))&^setOf(p.Size(), target), v.Steps...)
		if len(v.Steps) > 1 {
			chains++
		}
		var wrong []minesweeper.Cell
		if last.Action == minesweeper.Chord {
			chords++
			wrong = slices.DeleteFunc(slices.Collect(p.Size().Neighbours(last.Cell)), func(c minesweeper.Cell) bool {
				return p.Face(c) != minesweeper.Flagged || game.Layout().IsMine(c)
			})
		}
		if !slices.Equal(v.WrongFlags, wrong) {
			t.Fatalf("%v\nafter %+v the wrong flags are %v, not %v", p, last, wrong, v.WrongFlags)
		}
	}
	if chains < 100 || chords < 20 {
		t.Errorf("only %d chains and %d chords came up", chains, chords)
	}
}

// losingMove returns a chord that loses, or else any click that does.
func losingMove(game *minesweeper.Game, random *rand.Rand) (minesweeper.Move, bool) {
	for _, action := range []minesweeper.Action{minesweeper.Chord, minesweeper.Open} {
		for _, i := range random.Perm(game.Size().Area()) {
			if move := (minesweeper.Move{Action: action, Cell: game.Size().Cell(i)}); len(game.Clone().Play(move).Hit) > 0 {
				return move, true
			}
		}
	}
	return minesweeper.Move{}, false
}
