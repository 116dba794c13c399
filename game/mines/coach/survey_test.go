package coach_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"minemill/game/mines/coach"
	"minemill/game/mines/history"
	"minemill/game/mines/learn"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/internal/replaytest"
	"minemill/minesweeper"
)

// library is a real history, which counts the games that are read.
type library struct {
	*history.History
	window *storetest.Window
	board  history.Board
	reads  int
}

func libraryOf(t testing.TB, size minesweeper.Size, games uint64) *library {
	window := storetest.New(t)
	l := &library{History: window.Mines, window: window, board: history.Board{Size: size}}
	for seed := range games {
		l.add(history.Facts{}, replaytest.Play(t, size, seed))
	}
	return l
}

func (l *library) add(facts history.Facts, replay minesweeper.Replay) {
	facts.ID = store.NewID()
	entry, _ := history.Game{Facts: facts, Replay: replay}.Entry(store.Now())
	l.window.Add(entry)
}

func (l *library) Finished(ctx context.Context, id store.ID) (history.Game, error) {
	l.reads++
	return l.History.Finished(ctx, id)
}

func survey(t testing.TB, l *library) coach.Survey {
	t.Helper()
	s, err := coach.StartSurvey(t.Context(), l, l.board)
	for err == nil && s.Waiting() > 0 {
		s, err = s.Continue(t.Context(), l)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestASurveyAddsUpTheReviewsOfItsGames(t *testing.T) {
	if few := survey(t, libraryOf(t, minesweeper.Expert(), coach.LeastGames-1)).Latest; few.Costs() != nil || few.Leaks() != nil {
		t.Errorf("two games gave advice: %+v", few)
	}
	const games = 22
	latest := survey(t, libraryOf(t, minesweeper.Intermediate(), games)).Latest
	// The simulated player is slow only where one number is not enough.
	costs := latest.Costs()
	if len(costs) == 0 || costs[0].Pattern == coach.OneNumber || latest.Games != games {
		t.Fatalf("got %+v from %d games", costs, latest.Games)
	}
	want, total := coach.Cost{Pattern: costs[0].Pattern}, time.Duration(0)
	for seed := range uint64(games) {
		game, before := replaytest.Play(t, minesweeper.Intermediate(), seed), want.Count
		total += game.Duration()
		for _, h := range study(t, game).Hesitations {
			if h.Pattern == want.Pattern {
				want.Count++
				want.Lost += h.Lost
			}
		}
		want.Games += min(want.Count-before, 1)
	}
	want.Lost /= games
	if costs[0] != want || (latest.Times().Total()-total/games).Abs() > time.Microsecond {
		t.Errorf("got %+v and %v, but the reviews add up to %+v and %v", costs[0], latest.Times(), want, total/games)
	}
}

// rowGame has a 3BV of 8, and takes some seconds over each of some clicks after the first.
func rowGame(t testing.TB, clicks, seconds int) minesweeper.Replay {
	moves := "o3,1"
	for i := range clicks {
		moves += fmt.Sprintf(" o1,%d@%d", 2+2*i, seconds)
	}
	return replaytest.Script(t, "*.*.*.*.*.*.*.* ............... ...............", moves)
}

func TestASurveyIsOfThePlayersOwnGamesOnOneBoard(t *testing.T) {
	l := libraryOf(t, rowGame(t, 0, 0).Size(), 0)
	stranger := rowGame(t, 7, 1).WithOrigin(minesweeper.Origin{Player: "B", Mode: minesweeper.OrdinaryMode})
	l.add(history.Facts{Imported: true}, stranger)
	l.add(history.Facts{BoardKind: minesweeper.NoGuess}, rowGame(t, 6, 1))
	l.add(history.Facts{}, rowGame(t, 0, 0))
	l.add(history.Facts{}, rowGame(t, 7, 2))
	l.add(history.Facts{}, rowGame(t, 7, 4))
	l.add(history.Facts{}, rowGame(t, 3, 6))
	// 14 s, 28 s and 18 s went on two boards and a half.
	s := survey(t, l)
	if s.Latest.Games != 3 || s.Latest.Times().Total() != 24*time.Second || s.Best.Times().Total() != 14*time.Second {
		t.Errorf("got %d games, %v against %v", s.Latest.Games, s.Latest.Times(), s.Best.Times())
	}
	if best, err := coach.BestBeside(t.Context(), l, l.board, rowGame(t, 7, 2)); err != nil || best.Times().Total() != 28*time.Second {
		t.Errorf("the best game is set against %v, %v", best.Times(), err)
	}
	l.Claim(history.Claim{Name: "B", Mine: true})
	if s := survey(t, l); s.Latest.Games != 4 || s.Best.Times().Total() != 7*time.Second {
		t.Errorf("with the name claimed, got %d games and a best of %v", s.Latest.Games, s.Best.Times())
	}
	for range 200 {
		l.add(history.Facts{}, rowGame(t, 1, 1))
	}
	if s := survey(t, l); s.Latest.Games != 200 || s.Best.Times().Total() != 7*time.Second {
		t.Errorf("200 games later, got %d games and a best of %v", s.Latest.Games, s.Best.Times())
	}
}

func TestAGameIsReviewedOnlyOnce(t *testing.T) {
	l := libraryOf(t, minesweeper.Intermediate(), 5)
	first := survey(t, l).Latest
	if again := survey(t, l).Latest; again != first || l.reads != 5 {
		t.Errorf("after %d reads got %+v, want %+v", l.reads, again, first)
	}
	var ids []store.ID
	for _, r := range l.Records() {
		ids = append(ids, r.ID)
	}
	notes, err := l.CoachNotes(t.Context(), ids)
	storetest.OK(t, err)
	notes[ids[0]][0] = 1
	notes[ids[1]] = notes[ids[1]][1:]
	notes[ids[2]] = append(notes[ids[2]], 0)
	notes[ids[3]] = []byte{1, 0, 0, 0, 90, 0, 0, 0, 4, 0, 0, 0, 2, 0, 0, 0, 1, 3, 15, 160} // as release 1.1 wrote them
	storetest.OK(t, l.SaveCoachNotes(t.Context(), notes))
	if again := survey(t, l).Latest; again != first || l.reads != 9 {
		t.Errorf("with four bad notes, after %d reads got %+v, want %+v", l.reads, again, first)
	}
}

// checkDrill tries every right and wrong answer to a drill.
func checkDrill(t *testing.T, drill coach.Drill) {
	t.Helper()
	game := drill.Start.Game()
	if mines, safe := game.MinesLeft(), game.SafeLeft(); mines == 0 || safe == 0 || mines+safe < 2 {
		t.Fatalf("%v\nthe counter settles this drill", game.Position())
	}
	for _, c := range slices.Concat(drill.Proof.Safe, drill.Proof.Mines) {
		right, wrong := minesweeper.Open, minesweeper.Flag
		if drill.Start.Layout().IsMine(c) {
			right, wrong = wrong, right
		}
		stages := map[minesweeper.Action]play.Stage{right: play.Solved, wrong: play.Refuted, minesweeper.Chord: play.Trying}
		for action, want := range stages {
			var attempt learn.Attempt
			attempt.Begin(learn.DrillTask(drill))
			attempt.Try(action, c)
			if got := attempt.Stage(); got != want {
				t.Fatalf("%v\naction %v at %v: got %v, want %v", drill.Start.Game().Position(), action, c, got, want)
			}
		}
	}
}

func TestADrillIsSmallAndIsSolvedByItsPatternAlone(t *testing.T) {
	hesitations, small, games := 0, 0, uint64(40)
	if testing.Short() {
		games = 6
	}
	for seed := range games {
		game := replaytest.Play(t, minesweeper.Expert(), seed)
		if seed%2 == 1 {
			game = withoutFlags(game)
		}
		for _, h := range study(t, game).Hesitations {
			if h.Pattern.HasDrills() {
				hesitations++
			}
			if drill, ok := coach.Cut(t.Context(), game, h); ok {
				checkDrill(t, drill)
				if drill.Start.Size().Area() <= 130 {
					small++
				}
			}
		}
	}
	t.Logf("%d hesitations gave %d small drills", hesitations, small)
	if hesitations < 20 || 2*small < hesitations {
		t.Error("that is too few")
	}
}

func TestNoDrillIsCutWhereTheCounterAndANumberWouldDo(t *testing.T) {
	// The 2 has both of the mines left, so the corners are safe without the 1-2-1.
	game := replaytest.Script(t, ".*.*. ..... .....", "o3,1 f1,2 f1,2 f1,2 f1,2 o1,3@4")
	if drill, ok := coach.Cut(t.Context(), game, study(t, game).Hesitations[0]); ok {
		t.Errorf("got\n%v", drill.Start.Game().Position())
	}
}

func TestARoundHasDifferentDrillsOfOnePattern(t *testing.T) {
	one := replaytest.Script(t, "*..... .*.*.. ...... .....* ......", "o5,1 f2,2 f2,2 f2,2 f2,2 o2,3@4")
	stored := libraryOf(t, one.Size(), 0)
	stored.add(history.Facts{}, one)
	for name, test := range map[string]struct {
		library *library
		first   minesweeper.Replay
		pattern coach.Pattern
		want    int
	}{
		"a history fills it":         {libraryOf(t, minesweeper.Expert(), 6), minesweeper.Replay{}, coach.OneOne, 10},
		"one hesitation is turned":   {stored, one, coach.OneTwoOne, 5},
		"another pattern gives none": {stored, one, coach.OneTwo, 0},
	} {
		t.Run(name, func(t *testing.T) {
			order := coach.Order{Pattern: test.pattern, Board: test.library.board, First: test.first}
			drills, err := coach.Round(t.Context(), test.library, order, 1)
			positions := map[string]bool{}
			for _, drill := range drills {
				checkDrill(t, drill)
				positions[drill.Start.Game().Position().String()] = true
			}
			if err != nil || len(drills) != test.want || len(positions) != test.want {
				t.Errorf("got %d drills with %d positions, and %v", len(drills), len(positions), err)
			}
		})
	}
}

// BenchmarkSurveyOf24000Games makes the Coach page's figures from a store whose latest
// games are Expert wins: the first time, and again from their notes.
func BenchmarkSurveyOf24000Games(b *testing.B) {
	l := libraryOf(b, minesweeper.Expert(), 200)
	for _, entry := range storetest.History(minesweeper.Expert(), 26_500) {
		if entry.Kind == history.Kind {
			l.window.Add(entry)
		}
	}
	survey(b, l)
	none := history.CoachNotes{}
	games, err := l.CoachGames(b.Context(), l.board)
	storetest.OK(b, err)
	for _, r := range slices.Concat(games.Latest, games.Wins[:10]) {
		none[r.ID] = []byte{0}
	}
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			storetest.OK(b, l.SaveCoachNotes(b.Context(), none))
			survey(b, l)
		}
	})
	b.Run("again", func(b *testing.B) {
		for b.Loop() {
			survey(b, l)
		}
	})
}
