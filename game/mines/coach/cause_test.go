package coach_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minemill/game/mines/coach"
	"minemill/internal/replaytest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// hand plays a made-up game with the mouse, and reports the pointer at a steady rate.
type hand struct {
	game *minesweeper.Game
	at   minesweeper.Pointer
	tick time.Duration
}

func (h *hand) rest(length time.Duration) { h.at.At += length }

func (h *hand) glide(x, y float64, length time.Duration) {
	from := h.at
	for passed := h.tick; passed <= length; passed += h.tick {
		part := float64(passed) / float64(length)
		h.at = minesweeper.Pointer{At: from.At + passed, X: from.X + part*(x-from.X), Y: from.Y + part*(y-from.Y)}
		h.game.Track(h.at)
	}
}

func (h *hand) click() {
	h.game.Track(minesweeper.Pointer{At: h.at.At, X: h.at.X, Y: h.at.Y, Held: minesweeper.LeftButton})
	h.game.Track(h.at)
	h.game.Play(minesweeper.Move{Cell: minesweeper.Cell{Row: int(h.at.Y), Col: int(h.at.X)}, At: h.at.At})
}

func TestAnAddedSecondComesOutUnderItsCause(t *testing.T) {
	const trip, half = 200 * time.Millisecond, time.Second / 2
	// From the first opening the hand goes to the safe cell of a 1-2-1, and opens it.
	goOn := func(h *hand) { h.glide(2.5, 0.5, trip) }
	play := func(tick time.Duration, way func(*hand)) coach.Times {
		h := &hand{replaytest.Script(t, ".*.*. ..... .....", "").Game(), minesweeper.Pointer{X: 0.5, Y: 2.5}, tick}
		h.click()
		way(h)
		h.rest(trip)
		h.click()
		return coach.TimesOf(study(t, h.game.Replay()).Clicks)
	}
	for name, test := range map[string]struct {
		cause coach.Cause
		way   func(*hand)
	}{
		"slow travel":    {coach.Travelling, func(h *hand) { h.glide(2.5, 0.5, trip+time.Second) }},
		"a pause before": {coach.Thinking, func(h *hand) { h.rest(time.Second); goOn(h) }},
		"a pause after":  {coach.Thinking, func(h *hand) { goOn(h); h.rest(time.Second) }},
		"a pause midway": {coach.Thinking, func(h *hand) { h.glide(1.5, 1.5, trip/2); h.rest(time.Second); h.glide(2.5, 0.5, trip/2) }},
		"a restless pause": {coach.Thinking, func(h *hand) {
			for range 5 {
				h.glide(0.7, 2.3, trip/2)
				h.glide(0.5, 2.5, trip/2)
			}
			goOn(h)
		}},
		"wasted clicks": {coach.Wasting, func(h *hand) {
			for range 2 {
				h.rest(half)
				h.click()
			}
			goOn(h)
		}},
	} {
		for _, tick := range []time.Duration{time.Millisecond, 10 * time.Millisecond, 50 * time.Millisecond} {
			want, got := play(tick, goOn), play(tick, test.way)
			want[test.cause] += time.Second
			for cause := range want {
				if (got[cause] - want[cause]).Abs() > 50*time.Millisecond {
					t.Errorf("%s, sampled every %v: got %v, want %v", name, tick, got, want)
				}
			}
		}
	}
}

func TestAGameWithNoPathHasNoTravel(t *testing.T) {
	game := replaytest.Script(t, "*.... .*.*. ..... .....", "o4,1 o4,1@1 f2,2@2 f2,2@4 o2,3@8 o1,5@16")
	want := coach.Times{coach.Wasting: 5 * time.Second, coach.Flagging: 2 * time.Second, coach.Thinking: 8 * time.Second}
	want[coach.Guessing] = 16 * time.Second
	if got := coach.TimesOf(study(t, game).Clicks); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestATapIsNoTravel(t *testing.T) {
	h := &hand{game: replaytest.Script(t, ".*.*. ..... .....", "").Game(), at: minesweeper.Pointer{X: 0.5, Y: 2.5}}
	h.click()
	h.at = minesweeper.Pointer{At: time.Second, X: 2.5, Y: 0.5}
	h.click()
	if got := coach.TimesOf(study(t, h.game.Replay()).Clicks); got != (coach.Times{coach.Thinking: time.Second}) {
		t.Errorf("got %v", got)
	}
}

func TestTheCausesAddUpToTheGamesTime(t *testing.T) {
	games := map[string]minesweeper.Replay{}
	for seed := range uint64(5) {
		games[fmt.Sprint("seed ", seed)] = replaytest.Play(t, minesweeper.Intermediate(), seed)
	}
	files, _ := filepath.Glob("../../../minesweeper/format/testdata/*")
	for _, name := range files {
		data, _ := os.ReadFile(name)
		if file, err := format.Read(data); err == nil && file.Replay != nil {
			games[name] = *file.Replay
		}
	}
	for name, game := range games {
		if times := coach.TimesOf(study(t, game).Clicks); times.Total() != game.Game().Figures().Time || slices.Min(times[:]) < 0 {
			t.Errorf("%s took %v, but got %v", name, game.Duration(), times)
		}
	}
}

func TestALeakIsWhatDroppingAHabitWouldGain(t *testing.T) {
	// A chord rests on the flag at 2,2, and none on the one at 2,4. The usual click takes 0.2 s.
	review := study(t, replaytest.Script(t, "*.... .*.*. ..... .....", "o4,1 f2,2 f2,4@3 c3,1 o4,1@0.1 o4,1@2 o2,3"))
	want := "[{0 300ms [4 5]} {1 200ms [2]}]"
	if got := fmt.Sprint(review.Leaks); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	review = study(t, replaytest.Script(t, "*. .. ..", "o3,1 f1,1 o1,2@3"))
	if leak := review.Leaks[0]; leak.Habit != coach.SlowGuesses || leak.Gain != 2800*time.Millisecond {
		t.Errorf("a slow forced guess gave %+v", leak)
	}
}

func TestALongTripAwayFromASafeCellIsALeak(t *testing.T) {
	game := replaytest.Script(t, "*.*.*.*.*.*.* ............. .............", "").Game()
	h := &hand{game, minesweeper.Pointer{X: 0.5, Y: 2.5}, time.Millisecond}
	h.click()
	for _, x := range []float64{1.5, 11.5, 9.5} {
		h.glide(x, 0.5, time.Duration(max(x-h.at.X, 2))*100*time.Millisecond)
		h.click()
	}
	leaks := study(t, h.game.Replay()).Leaks
	if len(leaks) != 1 || leaks[0].Habit != coach.LongTrips || (leaks[0].Gain-800*time.Millisecond).Abs() > 20*time.Millisecond {
		t.Errorf("got %+v", leaks)
	}
}
