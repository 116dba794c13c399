package screen

import (
	"context"
	"slices"
	"strconv"
	"time"

	"minemill/game/mines/board"
	"minemill/game/mines/coach"
	"minemill/game/play/job"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// coaching is the coach's report on one game, which is made in the background.
// A nil coaching has nothing to say.
type coaching struct {
	env    *Env
	game   Viewing
	job    job.Job[*report]
	report *report // nil until it has come
}

type report struct {
	coach.Review
	won        bool
	pace, best coach.Pace    // best is nil with no other game to compare with
	bestGames  coach.Summary // of the player's other games on the board
}

// newCoaching starts to review a game, and to compare its pace with the game's Best.
func newCoaching(e *Env, game Viewing) *coaching {
	replay := game.Game
	library, on := e.History, game.Board
	c := &coaching{env: e, game: game}
	c.job.Start(func(ctx context.Context) (*report, error) {
		review, err := coach.Study(ctx, replay)
		r := &report{Review: review, won: replay.Game().Status() == minesweeper.Won, pace: coach.PaceOf(replay)}
		if stored, missing := library.Finished(ctx, game.Best); missing == nil {
			if pace := coach.PaceOf(stored.Replay); !slices.Equal(pace, r.pace) {
				r.best = pace
			}
		}
		// A game that began part way stands alone, as does any if the records cannot be read.
		if len(replay.SetUp()) == 0 {
			r.bestGames, _ = coach.BestBeside(ctx, library, on, replay)
		}
		return r, err
	})
	return c
}

// Update reports whether the report has just come.
func (c *coaching) Update() bool {
	return c != nil && c.job.Poll(func(r *report, _ error) { c.report = r })
}

// Close stops the review.
func (c *coaching) Close() {
	if c != nil {
		c.job.Cancel()
	}
}

// Extras returns the pace, where the time went and the advice, for the result of a game.
func (c *coaching) Extras() []*ui.Widget {
	if c == nil || c.report == nil {
		return nil
	}
	const mostHesitations = 2
	e, r := c.env, c.report
	show := func(clicks ...int) {
		to := c.game
		to.Click = clicks[0] + 1
		e.OpenReplay(to)
	}
	extras := r.charts(e, nil)
	for i, h := range r.longest(mostHesitations) {
		verb, do := e.T("coach.practise"), func() { c.practise(h.Pattern) }
		if repeated := i > 0 && h.Pattern == r.Hesitations[0].Pattern; repeated || !h.Pattern.HasDrills() {
			verb, do = e.T("coach.show"), func() { show(h.Click) }
		}
		extras = append(extras, e.AdviceRow("hesitation/"+strconv.Itoa(i), hesitationText(e, h), verb, do))
	}
	return append(extras, r.clickAdvice(e, show)...)
}

// charts returns the pace and where the time went, as far as the game has any to
// show. now, if not nil, is a time to mark.
func (r *report) charts(e *Env, now *time.Duration) []*ui.Widget {
	if !r.hasPace() {
		return nil
	}
	// The best games are cut to as much of the board as this one solved.
	best := r.bestGames.Times().Scaled(r.pace.End().Solved)
	table := timesTable{caption: e.T("coach.thisGame"), times: coach.TimesOf(r.Clicks), best: best}
	return []*ui.Widget{paceGraph(e, r, now), table.widget(e)}
}

func (c *coaching) practise(pattern coach.Pattern) {
	c.env.openDrill(coach.Order{Pattern: pattern, Board: c.game.Board, First: c.game.Game})
}

func (r *report) longest(most int) []coach.Hesitation {
	return r.Hesitations[:min(most, len(r.Hesitations))]
}

// leastGain is the least time that advice is given for.
const leastGain = 100 * time.Millisecond

// clickAdvice returns the lines on the costliest habits, needless guesses and luck.
// show gets the clicks that a line is about.
func (r *report) clickAdvice(e *Env, show func(clicks ...int)) (rows []*ui.Widget) {
	const mostHabits = 2
	add := func(id, text string, clicks []int) {
		var do func()
		if len(clicks) > 0 {
			do = func() { show(clicks...) }
		}
		rows = append(rows, e.AdviceRow(id, text, e.T("coach.show"), do))
	}
	for _, leak := range r.Leaks[:min(len(r.Leaks), mostHabits)] {
		if words := habitMessages[leak.Habit]; leak.Gain >= leastGain {
			add(words.id, e.T(words.inGame, i18n.Args{"time": tenths(e, leak.Gain)}), leak.Clicks)
		}
	}
	if needless := r.With(coach.Needless); len(needless) > 0 {
		add("needless", e.N("coach.needless", len(needless)), needless)
	}
	switch guesses, unknown := r.With(coach.Forced, coach.Needless), r.With(coach.Unknown); {
	case !r.won:
	case len(unknown) > 0:
		add("luck", e.N("coach.unjudged", len(unknown)), unknown)
	case len(guesses) > 0:
		add("luck", e.N("coach.luck", len(guesses), i18n.Args{"chance": board.Chance(e.Text, r.Survival())}), guesses)
	default:
		add("luck", e.T("coach.noLuck"), nil)
	}
	return rows
}

// patternMessages holds the ids of each pattern's name, of the line that explains
// it, and of a hesitation over it.
var patternMessages = [...]struct{ name, about, wait string }{
	coach.OneNumber:    {"pattern.oneNumber.name", "pattern.oneNumber.about", "pattern.oneNumber.wait"},
	coach.OneOne:       {"pattern.oneOne.name", "pattern.oneOne.about", "pattern.oneOne.wait"},
	coach.OneTwo:       {"pattern.oneTwo.name", "pattern.oneTwo.about", "pattern.oneTwo.wait"},
	coach.OneTwoOne:    {"pattern.oneTwoOne.name", "pattern.oneTwoOne.about", "pattern.oneTwoOne.wait"},
	coach.OneTwoTwoOne: {"pattern.oneTwoTwoOne.name", "pattern.oneTwoTwoOne.about", "pattern.oneTwoTwoOne.wait"},
	coach.TwoNumbers:   {"pattern.twoNumbers.name", "pattern.twoNumbers.about", "pattern.twoNumbers.wait"},
	coach.MinesLeft:    {"pattern.minesLeft.name", "pattern.minesLeft.about", "pattern.minesLeft.wait"},
	coach.ManyNumbers:  {"pattern.manyNumbers.name", "pattern.manyNumbers.about", "pattern.manyNumbers.wait"},
	coach.Chain:        {"pattern.chain.name", "pattern.chain.about", "pattern.chain.wait"},
}

// habitMessages holds the id of each habit's widget, and those of its advice for one
// game, its cost over many, and what to do about it.
var habitMessages = [...]struct{ id, inGame, cost, cure string }{
	coach.IdleClicks:  {"wasted", "habit.idleClicks.inGame", "habit.idleClicks.cost", "habit.idleClicks.cure"},
	coach.UnusedFlags: {"unusedFlags", "habit.unusedFlags.inGame", "habit.unusedFlags.cost", "habit.unusedFlags.cure"},
	coach.LongTrips:   {"longTrips", "habit.longTrips.inGame", "habit.longTrips.cost", "habit.longTrips.cure"},
	coach.SlowGuesses: {"slowGuesses", "habit.slowGuesses.inGame", "habit.slowGuesses.cost", "habit.slowGuesses.cure"},
}

// tenths returns a time to the tenth of a second, with its unit.
func tenths(e *Env, d time.Duration) string { return e.WithUnit(e.Text.Decimal(d.Seconds(), 1)) }

func hesitationText(e *Env, h coach.Hesitation) string {
	message := causeMessages[h.Cause].wait
	if h.Cause == coach.Thinking {
		message = patternMessages[h.Pattern].wait
	}
	return e.T(message, i18n.Args{"time": tenths(e, h.Wait)})
}

// clickVerdict says how good a click was, and whether that is bad news.
func clickVerdict(e *Env, c coach.Click) (string, ui.Tone) {
	risk := i18n.Args{"chance": board.Chance(e.Text, c.Risk)}
	switch c.Verdict {
	case coach.First:
		return e.T("clickVerdict.first"), ui.Neutral
	case coach.Safe:
		return e.T("clickVerdict.safe"), ui.Neutral
	case coach.Forced:
		return e.T("clickVerdict.forced", risk), ui.Neutral
	case coach.Needless:
		return e.T("clickVerdict.needless", risk), ui.Bad
	case coach.Mine:
		return e.T("clickVerdict.mine"), ui.Bad
	case coach.Wasted:
		return e.T("clickVerdict.wasted"), ui.Neutral
	case coach.Unknown:
		return e.T("clickVerdict.unknown"), ui.Neutral
	}
	tone := ui.Neutral
	if c.Verdict == coach.Wrong {
		tone = ui.Bad
	}
	if (c.Kind == coach.Flag) == (c.Verdict == coach.Right) {
		return e.T("clickVerdict.onMine"), tone
	}
	return e.T("clickVerdict.onSafe"), tone
}
