package coach_test

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/game/mines/coach"
	"minemill/internal/proptest"
	"minemill/internal/replaytest"
	"minemill/minesweeper"
)

func study(t testing.TB, replay minesweeper.Replay) coach.Review {
	t.Helper()
	review, err := coach.Study(t.Context(), replay)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func TestEveryClickGetsItsVerdict(t *testing.T) {
	review := study(t, replaytest.Script(t, "*.*.. ..... ..... ....*", "f1,2 f1,2 o2,1 o2,1 o2,2 o3,3 f2,1 m1,1 m1,1 m1,1 o4,4 o1,1"))
	var got []string
	for _, c := range review.Clicks {
		got = append(got, c.Kind.String()+" "+c.Verdict.String())
	}
	want := "flag wrong, unflag right, open first, open wasted, open forced, open forced, flag wasted, " +
		"flag right, unflag wrong, unflag wrong, open wasted, open mine"
	if got := strings.Join(got, ", "); got != want {
		t.Errorf("got %s", got)
	}
	if want := (1 - review.Clicks[4].Risk) * (1 - review.Clicks[5].Risk); review.Survival() != want || want > 0.8 {
		t.Errorf("got a survival of %v, want %v", review.Survival(), want)
	}
}

// bruteOdds returns each cell's share of the layouts that fit a position, by trying them all.
func bruteOdds(p minesweeper.Position) []float64 {
	size := p.Size()
	odds, total := make([]float64, size.Area()), 0.0
layouts:
	for mines := range uint(1) << size.Area() {
		if bits.OnesCount(mines) != size.Mines {
			continue
		}
		for c := range size.Cells() {
			around := 0
			for n := range size.Neighbours(c) {
				around += int(mines >> size.Index(n) & 1)
			}
			if face := p.Face(c); face.IsOpen() && (int(face) != around || mines>>size.Index(c)&1 == 1) {
				continue layouts
			}
		}
		total++
		for i := range odds {
			odds[i] += float64(mines >> i & 1)
		}
	}
	for i := range odds {
		odds[i] /= total
	}
	return odds
}

func bruteVerdict(game *minesweeper.Game, move minesweeper.Move) (coach.Verdict, float64) {
	odds, size := bruteOdds(game.Position()), game.Size()
	cells := []minesweeper.Cell{move.Cell}
	if move.Action == minesweeper.Chord {
		cells, _ = game.ChordCells(move.Cell)
	}
	var risk float64
	for _, c := range cells {
		risk = max(risk, odds[size.Index(c)])
	}
	if risk == 0 || risk == 1 {
		return map[float64]coach.Verdict{0: coach.Safe, 1: coach.Mine}[risk], risk
	}
	for c := range size.Cells() {
		if !game.Face(c).IsOpen() && odds[size.Index(c)] == 0 {
			return coach.Needless, risk
		}
	}
	return coach.Forced, risk
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	seen := map[string]bool{}
	proptest.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 5 {
			game := randomGame(t, random)
			clicks, err := coach.Judge(context.Background(), game)
			if err != nil {
				t.Fatal(err)
			}
			for i, c := range clicks {
				before := game.After(i)
				if c.Kind >= coach.Flag || before.Status() == minesweeper.Ready || before.Check(c.Action, c.Cell) != minesweeper.Accepted {
					continue
				}
				if verdict, risk := bruteVerdict(before, c.Move); c.Verdict != verdict || math.Abs(c.Risk-risk) > 1e-12 {
					t.Fatalf("%v\ngot %+v, want %v at %v", before.Position(), c, verdict, risk)
				}
				seen[c.Kind.String()+" "+c.Verdict.String()] = true
			}
		}
	})
	if len(seen) < 8 {
		t.Errorf("of four verdicts on openings and chords, only %v came up", seen)
	}
}

func randomGame(t *rapid.T, random *rand.Rand) minesweeper.Replay {
	size := minesweeper.Size{Width: 3 + random.IntN(3), Height: 3}
	var mines []minesweeper.Cell
	for _, i := range random.Perm(size.Area())[:2+random.IntN(2)] {
		mines = append(mines, size.Cell(i))
	}
	layout, err := minesweeper.NewLayout(size.Width, size.Height, mines)
	if err != nil {
		t.Fatal(err)
	}
	game := minesweeper.NewGameOn(layout)
	for range 40 {
		move := minesweeper.Move{Action: minesweeper.Action(random.IntN(3)), Cell: size.Cell(random.IntN(size.Area()))}
		if move.Action != minesweeper.Open || !layout.IsMine(move.Cell) || random.IntN(3) == 0 {
			game.Play(move)
		}
	}
	return game.Replay()
}

func TestAPositionTooHardToCountStillHasItsSimpleVerdicts(t *testing.T) {
	layout, err := minesweeper.Generate(minesweeper.Size{Width: 70, Height: 70, Mines: 1700}, minesweeper.Cell{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	game := minesweeper.NewGameOn(layout)
	var guess minesweeper.Cell
	game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: minesweeper.Cell{Col: 1}})
	game.Play(minesweeper.Move{})
	for c := range layout.Size().Cells() {
		if c.Row%2 == 1 && c.Col%2 == 1 && !layout.IsMine(c) {
			game.Play(minesweeper.Move{Cell: c})
		} else if c.Row%2 == 0 && c.Row < 40 && layout.Face(c) == 4 {
			guess = c
		}
	}
	game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: minesweeper.Cell{Col: 1}})
	game.StartHere()
	game.Play(minesweeper.Move{Cell: minesweeper.Cell{Col: 1}})
	game.Play(minesweeper.Move{Cell: guess, At: time.Minute})
	if review := study(t, game.Replay()); review.Clicks[0].Verdict != coach.Safe || review.Clicks[1].Verdict != coach.Unknown {
		t.Errorf("got %+v", review.Clicks)
	}
}

func TestAHesitationNamesThePatternThatWasThere(t *testing.T) {
	const idle = "f1,2 f1,2 f1,2 f1,2 "
	for _, test := range []struct {
		rows, moves string
		want        coach.Pattern
	}{
		{"*.*.*.* ..*.*.. ....... .......", "o4,1 " + idle + "o2,4@4", coach.OneNumber},
		{"*..*..* ....... .......", "o3,1 " + idle + "o1,3@4", coach.OneOne},
		{".*.*. ..... .....", "o3,1 " + idle + "o1,3@4", coach.OneTwoOne},
		{"*..**..* ........ ........", "o3,1 " + idle + "o1,3@4", coach.OneTwoTwoOne},
		// An easy click far from where the player was stuck.
		{".*.*. ..... ..... ..... ..*.. .....", "o3,1 " + idle + "o6,3@4", coach.OneTwoOne},
		// A flag, a wasted click, a forced guess and a needless one are no thinking.
		{".*.**.*. ........ ........", "o3,1 " + idle + "f1,4@4", coach.NoPattern},
		{".*.*. ..... .....", "o3,1 " + idle + "o3,1@4 o1,3", coach.NoPattern},
		{"*. .. ..", "o3,1 " + idle + "o1,2@4", coach.NoPattern},
		{"*.... .*.*. ..... .....", "o4,1 " + idle + "o1,3@4", coach.NoPattern},
	} {
		review := study(t, replaytest.Script(t, test.rows, test.moves))
		if len(review.Hesitations) != 1 {
			t.Fatalf("%s: got %+v", test.rows, review.Hesitations)
		}
		h := review.Hesitations[0]
		if h.Pattern != test.want || h.Click != 5 || h.Wait != 4*time.Second || h.Lost != 3800*time.Millisecond {
			t.Errorf("%s: got %+v", test.rows, h)
		}
	}
}

func TestALongProofIsCalledAChain(t *testing.T) {
	chains := 0
	for seed := range uint64(3) {
		for _, h := range study(t, withoutFlags(replaytest.Play(t, minesweeper.Expert(), seed))).Hesitations {
			if h.Pattern == coach.Chain {
				chains++
			}
			if h.Pattern == coach.OneNumber && len(h.Steps) > 3 || h.Pattern == coach.Chain && len(h.Steps) < 4 {
				t.Errorf("a proof of %d steps is pattern %d", len(h.Steps), h.Pattern)
			}
		}
	}
	if chains == 0 {
		t.Error("no hesitation was over a chain")
	}
}

// withoutFlags returns a game as one who sets no flags would play it, at the same times.
func withoutFlags(replay minesweeper.Replay) minesweeper.Replay {
	game := replay.After(0)
	for i := range replay.Len() {
		if move := replay.Move(i); move.Action == minesweeper.Open {
			game.Play(move)
		}
	}
	return game.Replay()
}

func TestPaceIsComparedAtTheSameShareOfTheBoard(t *testing.T) {
	const rows = "*.*.. ..... ..... ....*"
	best := coach.PaceOf(replaytest.Script(t, rows, "o4,1 o1,2@2 o1,5@3"))
	lost := coach.PaceOf(replaytest.Script(t, rows, "o4,1 o1,2@1 o1,1@0.5"))
	want := coach.Pace{{}, {Solved: 1.0 / 3}, {At: 2 * time.Second, Solved: 2.0 / 3}, {At: 5 * time.Second, Solved: 1}}
	if !slices.Equal(best, want) || lost.Lead(best) != 500*time.Millisecond || best.SolvedAt(time.Second) != 0.5 {
		t.Errorf("got %v, and a lead of %v", best, lost.Lead(best))
	}
}

func BenchmarkStudyExpert(b *testing.B) {
	var games []minesweeper.Replay
	for seed := range uint64(20) {
		games = append(games, replaytest.Play(b, minesweeper.Expert(), seed))
	}
	for i := 0; b.Loop(); i++ {
		study(b, games[i%len(games)])
		coach.PaceOf(games[i%len(games)])
	}
}
