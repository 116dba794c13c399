package screen

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"minemill/game/geom"
	"minemill/game/mines/coach"
	"minemill/game/mines/history"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/i18n"
)

// habitsPage shows where the player's time goes on one board, and how to gain some.
type habitsPage struct {
	env    *Env
	board  history.Board
	job    job.Job[coach.Survey]
	survey coach.Survey
	failed bool
}

func newHabitsPage(e *Env, board history.Board) *habitsPage {
	h := &habitsPage{env: e}
	h.setBoard(board)
	return h
}

func (h *habitsPage) setBoard(board history.Board) {
	library := h.env.History
	h.board = board
	h.survey = coach.Survey{}
	h.job.Start(func(ctx context.Context) (coach.Survey, error) { return coach.StartSurvey(ctx, library, board) })
}

// Title names the screen.
func (h *habitsPage) Title() string { return h.env.T("coach.title") }

// Commands returns the screen's keys.
func (h *habitsPage) Commands() []ui.Command { return nil }

// Close stops the review of the games. Those that are done stay so.
func (h *habitsPage) Close() { h.job.Cancel() }

// Update takes in the games as they are reviewed.
func (h *habitsPage) Update() bool {
	return h.job.Poll(func(survey coach.Survey, err error) {
		h.survey = survey
		h.failed = err != nil
		if library := h.env.History; !h.failed && survey.Waiting() > 0 {
			h.job.Start(func(ctx context.Context) (coach.Survey, error) { return survey.Continue(ctx, library) })
		} else {
			h.env.Announce(ui.Join(h.headline()))
		}
	})
}

// best returns the times of the best games, or none if there is no other game to set against them.
func (h *habitsPage) best() coach.Times {
	if h.survey.Latest.Games <= h.survey.Best.Games {
		return coach.Times{}
	}
	return h.survey.Best.Times()
}

// headline returns what the page has found, and what that rests on.
func (h *habitsPage) headline() (headline, grounds string) {
	e, latest := h.env, h.survey.Latest
	grounds = e.N("coach.basis", latest.Games)
	switch {
	case h.failed:
		return e.T("coach.unreadable"), ""
	case h.job.Running():
		return e.T("coach.reviewing"), e.T("coach.progress", i18n.Args{"done": latest.Games, "all": latest.Games + h.survey.Waiting()})
	case latest.Games == 0:
		return e.T("coach.noGames"), e.T("coach.noGamesText")
	case latest.Games < coach.LeastGames:
		headline = e.N("coach.playMore", coach.LeastGames-latest.Games)
	default:
		headline = h.finding()
	}
	if h.best().Total() > 0 {
		grounds = ui.Join(grounds, e.N("coach.bestBasis", h.survey.Best.Games))
	}
	return headline, grounds
}

// finding names the cause that is furthest behind the best games, if any is.
func (h *habitsPage) finding() string {
	e, times, best := h.env, h.survey.Latest.Times(), h.best()
	var behind coach.Times
	for cause := range behind {
		behind[cause] = times[cause] - best[cause]
	}
	if cause := behind.Largest(); best.Total() > 0 && behind[cause] >= leastGain {
		return e.T("coach.furthestBehind", i18n.Args{"cause": e.T(causeMessages[cause].name), "time": tenths(e, behind[cause])})
	}
	return e.T("coach.wholeBoard", i18n.Args{"time": tenths(e, times.Total())})
}

// View builds the screen.
func (h *habitsPage) View(geom.Size) *ui.Widget {
	e, latest := h.env, h.survey.Latest
	headline, grounds := h.headline()
	head := ui.Column(4, ui.Text(headline, ui.Style{Size: 21, Bold: true}), ui.Text(grounds, ui.Style{Size: 15, Ink: ui.SoftInk}))
	// Counts that tick would be read out again and again.
	head.Readable("advice").Focusable = !h.job.Running()
	parts := []*ui.Widget{head.Pad(6, 6)}
	if latest.Games > 0 && !h.job.Running() {
		table := timesTable{caption: e.T("coach.lately"), times: latest.Times(), best: h.best(), explained: true}
		parts = append(parts, ui.Column(0, table.widget(e)).Card())
		parts = append(parts, h.tipCards()...)
	}
	page := ui.Column(ui.Gap, parts...).MaxWidth(720).Pad(12, 6)
	return ui.Column(ui.Gap, e.Header(h.Title(), nil, h.boardPicker()), ui.Scroll("habits", page).MinHeight(100).Grow())
}

// boardPicker offers the boards that have games.
func (h *habitsPage) boardPicker() *ui.Widget {
	e, boards := h.env, h.env.History.BoardsWithGames()
	if !slices.Contains(boards, h.board) {
		boards = append(boards, h.board)
	}
	var options []ui.Option[history.Board]
	for _, board := range boards {
		options = append(options, shell.Option(board, boardName(e, board)))
	}
	return listing.Picker(e.Env, "coachBoard", e.T("mines.boardKind"), h.board, h.setBoard, options...)
}

// A tip is something to do, and what it would gain in a game.
type tip struct {
	id, cost, cure string
	gain           time.Duration
	pattern        coach.Pattern // to practise
}

// tips returns the advice on habits and patterns, with the most to gain first.
func (h *habitsPage) tips() (tips []tip) {
	e, latest := h.env, h.survey.Latest
	for _, leak := range latest.Leaks() {
		words := habitMessages[leak.Habit]
		cost := e.T(words.cost, i18n.Args{"time": tenths(e, leak.Gain)})
		tips = append(tips, tip{words.id, cost, e.T(words.cure), leak.Gain, coach.NoPattern})
	}
	for _, c := range latest.Costs() {
		words := patternMessages[c.Pattern]
		cost := e.T("coach.patternCost", i18n.Args{"pattern": e.T(words.name), "time": tenths(e, c.Lost)})
		counts := e.N("coach.hesitations", c.Count, i18n.Args{"games": e.N("coach.games", c.Games)})
		tips = append(tips, tip{"cost/" + strconv.Itoa(int(c.Pattern)), cost, ui.Join(e.T(words.about), counts), c.Lost, c.Pattern})
	}
	tips = slices.DeleteFunc(tips, func(t tip) bool { return t.gain < leastGain })
	slices.SortStableFunc(tips, func(a, b tip) int { return cmp.Compare(b.gain, a.gain) })
	if latest.Needless > 0 {
		count := e.T("coach.needlessCount", i18n.Args{"needless": latest.Needless, "all": latest.Guesses})
		tips = append(tips, tip{id: "needless", cost: count, cure: e.T("coach.needlessCure"), pattern: coach.NoPattern})
	}
	return tips
}

// tipCards returns a card for each tip. The first drill that they offer is the main button.
func (h *habitsPage) tipCards() (cards []*ui.Widget) {
	e, offered := h.env, false
	for _, t := range h.tips() {
		words := ui.Column(4, ui.Text(t.cost, ui.Style{Size: 17, Bold: true}), ui.Note(t.cure))
		words.Readable(t.id).Grow()
		if !t.pattern.HasDrills() {
			cards = append(cards, ui.Column(0, words).Card())
			continue
		}
		practise := ui.Button("practise/"+strconv.Itoa(int(t.pattern)), e.T("coach.practise"), func() {
			e.openDrill(coach.Order{Pattern: t.pattern, Board: h.board})
		}).Describe(e.T(patternMessages[t.pattern].name))
		if !offered {
			practise.Primary()
		}
		offered = true
		beside := ui.Row(20, ui.Column(0, words).MinWidth(340).Grow(), ui.Column(0, ui.Spacer(), practise, ui.Spacer())).Squeezable()
		cards = append(cards, ui.Column(0, ui.Fit(beside, ui.Column(ui.Gap, words, practise))).Card())
	}
	return cards
}
