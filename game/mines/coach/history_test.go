package coach_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"

	"minemill/game/mines/history"
	"minemill/game/store"

	"minemill/game/mines/coach"
	"minemill/game/mines/learn"
	"minemill/game/play"
	"minemill/internal/replaytest"
	"minemill/minesweeper"
)

// library keeps games in memory. A game's id is its place, and the first is the newest.
type library struct {
	games []minesweeper.Replay // the zero Replay stands for one that cannot be read
	notes map[store.ID][]byte
	reads int
}

func libraryOf(t testing.TB, size minesweeper.Size, games uint64) *library {
	l := &library{notes: map[store.ID][]byte{}}
	for seed := range games {
		l.games = append(l.games, replaytest.Play(t, size, seed))
	}
	return l
}

func (l *library) CoachNotes(_ context.Context, limit int) (notes []history.CoachNote, _ error) {
	for i := range l.games {
		if id := store.ID(strconv.Itoa(i)); limit == 0 || i < limit {
			notes = append(notes, history.CoachNote{ID: id, Notes: l.notes[id]})
		}
	}
	return notes, nil
}

func (l *library) SaveCoachNotes(_ context.Context, notes []history.CoachNote) error {
	for _, n := range notes {
		l.notes[n.ID] = n.Notes
	}
	return nil
}

func (l *library) Finished(_ context.Context, id store.ID) (history.Game, error) {
	i, _ := strconv.Atoi(string(id))
	l.reads++
	if l.games[i].Len() == 0 {
		return history.Game{}, errors.New("damaged")
	}
	return history.Game{Facts: history.Facts{ID: id}, Replay: l.games[i]}, nil
}

func survey(t testing.TB, l *library, limit int) coach.Habits {
	t.Helper()
	s, err := coach.StartSurvey(t.Context(), l, limit)
	for err == nil && s.Waiting() > 0 {
		s, err = s.Continue(t.Context(), l)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s.Habits
}

func TestHabitsNameTheCostliestPatternOnceThereAreEnoughCounts(t *testing.T) {
	l := libraryOf(t, minesweeper.Intermediate(), 22)
	if few := survey(t, l, coach.LeastGames-1); len(few.Costs()) == 0 || slices.ContainsFunc(few.Costs(), coach.Cost.Enough) {
		t.Errorf("two games gave %+v", few.Costs())
	}
	// The simulated player is slow only where one number is not enough.
	habits := survey(t, l, 0)
	costs := habits.Costs()
	if len(costs) < 2 || !costs[0].Enough() || costs[0].Pattern == coach.OneNumber || costs[0].Lost < costs[1].Lost || habits.Games != 22 {
		t.Errorf("got %+v from %d games", costs, habits.Games)
	}
	var want coach.Cost
	for _, game := range l.games {
		before := want.Count
		for _, h := range study(t, game).Hesitations {
			if h.Pattern == costs[0].Pattern {
				want.Pattern, want.Count, want.Lost = h.Pattern, want.Count+1, want.Lost+h.Lost
			}
		}
		want.Games += min(want.Count-before, 1)
	}
	if costs[0] != want {
		t.Errorf("got %+v, but the reviews add up to %+v", costs[0], want)
	}
}

func TestAGameIsReviewedOnlyOnce(t *testing.T) {
	l := libraryOf(t, minesweeper.Intermediate(), 5)
	first := survey(t, l, 0)
	if again := survey(t, l, 0); again != first || l.reads != 5 {
		t.Errorf("after %d reads got %+v, want %+v", l.reads, again, first)
	}
	l.notes["0"][0]++ // another version
	l.notes["1"] = l.notes["1"][:len(l.notes["1"])-1]
	l.notes["2"] = append(l.notes["2"], 200, 0, 0)
	if again := survey(t, l, 0); again != first || l.reads != 8 {
		t.Errorf("with three bad notes, after %d reads got %+v, want %+v", l.reads, again, first)
	}
	l.games = append(l.games, minesweeper.Replay{})
	if survey(t, l, 0) != first {
		t.Error("a game that cannot be read was counted")
	}
}

// checkDrill tries every right and wrong answer to a drill.
func checkDrill(t *testing.T, drill coach.Drill) {
	t.Helper()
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
	hesitations, small := 0, 0
	for _, game := range libraryOf(t, minesweeper.Expert(), 4).games {
		for _, h := range study(t, game).Hesitations {
			if h.Pattern != coach.NoPattern {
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
	if hesitations < 20 || 3*small < 2*hesitations {
		t.Errorf("%d hesitations gave %d small drills", hesitations, small)
	}
}

func TestARoundHasDifferentDrillsOfOnePattern(t *testing.T) {
	one := replaytest.Script(t, ".*.*.. ...... .....* ......", "o4,1 f1,2 f1,2 f1,2 f1,2 o1,3@4")
	for name, test := range map[string]struct {
		library *library
		first   minesweeper.Replay
		pattern coach.Pattern
		want    int
	}{
		"a history fills it":         {libraryOf(t, minesweeper.Expert(), 6), minesweeper.Replay{}, coach.OneOne, 10},
		"one hesitation is turned":   {&library{games: []minesweeper.Replay{one}}, one, coach.OneTwoOne, 5},
		"another pattern gives none": {&library{games: []minesweeper.Replay{one}}, one, coach.MinesLeft, 0},
	} {
		t.Run(name, func(t *testing.T) {
			drills, err := coach.Round(t.Context(), test.library, test.pattern, test.first, 1)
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

func BenchmarkSurveyOf24000Games(b *testing.B) {
	l := libraryOf(b, minesweeper.Expert(), 1)
	survey(b, l, 0)
	for i := 1; i < 24_000; i++ {
		l.games, l.notes[store.ID(strconv.Itoa(i))] = append(l.games, l.games[0]), l.notes["0"]
	}
	for b.Loop() {
		survey(b, l, 0)
	}
}
