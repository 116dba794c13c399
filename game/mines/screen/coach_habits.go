package screen

import (
	"context"
	"strconv"
	"time"

	"minemill/game/geom"
	"minemill/game/mines/coach"
	"minemill/game/play/job"
	"minemill/game/ui"
	"minemill/i18n"
)

// The spans of history that the coach's page offers, as a number of games.
const (
	latestGames = 100
	allGames    = 0
)

// habitsPage names the patterns that cost the player the most time.
type habitsPage struct {
	env    *Env
	span   int
	job    job.Job[coach.Survey]
	survey coach.Survey
	failed bool
}

func newHabitsPage(e *Env) *habitsPage {
	h := &habitsPage{env: e}
	h.setSpan(latestGames)
	return h
}

func (h *habitsPage) setSpan(span int) {
	library := h.env.History
	h.span = span
	h.survey = coach.Survey{}
	h.job.Start(func(ctx context.Context) (coach.Survey, error) { return coach.StartSurvey(ctx, library, span) })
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
		if library := h.env.History; survey.Waiting() > 0 {
			h.job.Start(func(ctx context.Context) (coach.Survey, error) { return survey.Continue(ctx, library) })
		} else {
			h.env.Announce(ui.Join(h.advice()))
		}
	})
}

// advice returns the page's headline, and the counts that it rests on.
func (h *habitsPage) advice() (headline, grounds string) {
	e, s := h.env, h.survey
	switch costs := s.Costs(); {
	case h.failed:
		return e.T("coach.unreadable"), ""
	case h.job.Running():
		return e.T("coach.reviewing"), e.T("coach.progress", i18n.Args{"done": s.Games, "all": s.Games + s.Waiting()})
	case s.Games == 0:
		return e.T("coach.noGames"), e.T("coach.noGamesText")
	case len(costs) > 0 && costs[0].Enough():
		return e.T("coach.costliest", i18n.Args{"pattern": e.T(patternMessages[costs[0].Pattern].name)}), e.N("coach.basis", s.Games)
	}
	needed := e.T("coach.tooFewText", i18n.Args{"count": coach.LeastCount, "games": coach.LeastGames})
	return e.N("coach.playMore", max(1, coach.LeastGames-s.Games)), needed + " " + e.N("coach.basis", s.Games)
}

// View builds the screen.
func (h *habitsPage) View(geom.Size) *ui.Widget {
	e, s := h.env, h.survey
	headline, grounds := h.advice()
	head := ui.Column(4, ui.Text(headline, ui.Style{Size: 21, Bold: true}), ui.Text(grounds, ui.Style{Size: 15, Ink: ui.SoftInk}))
	// Counts that tick would be read out again and again.
	head.Readable("advice").Focusable = !h.job.Running()
	parts := []*ui.Widget{head.Pad(6, 6)}
	costs := s.Costs()
	var most time.Duration
	for _, cost := range costs {
		most = max(most, cost.Lost)
	}
	for i, cost := range costs {
		parts = append(parts, h.costCard(cost, float64(cost.Lost)/float64(most), i == 0 && cost.Enough()))
	}
	if s.Clicks > 0 {
		parts = append(parts, ui.Tiles(ui.Gap,
			ui.Stat(e.T("coach.needlessShare"), e.T("coach.progress", i18n.Args{"done": s.Needless, "all": s.Guesses}), 20),
			ui.Stat(e.T("coach.wastedShare"), e.Text.Percent(float64(s.Wasted)/float64(s.Clicks), 0), 20),
		).Card().Readable("clicks"))
	}
	span := ui.Choice("span", e.T("coach.span"), h.span, h.setSpan,
		ui.Option[int]{Value: latestGames, Label: e.T("coach.latest", i18n.Args{"n": latestGames})},
		ui.Option[int]{Value: allGames, Label: e.T("coach.all")})
	page := ui.Column(ui.Gap, parts...).MaxWidth(720).Pad(12, 6)
	return ui.Column(ui.Gap, e.Header(h.Title(), span), ui.Scroll("habits", page).MinHeight(100).Grow())
}

// costCard returns a pattern's counts, with a bar for its share of the highest cost.
func (h *habitsPage) costCard(cost coach.Cost, share float64, advised bool) *ui.Widget {
	e, id := h.env, strconv.Itoa(int(cost.Pattern))
	name := e.T(patternMessages[cost.Pattern].name)
	lost := e.T("coach.perGame", i18n.Args{"time": e.WithUnit(e.Seconds(cost.Lost / time.Duration(h.survey.Games)))})
	counts := e.N("coach.hesitations", cost.Count, i18n.Args{"games": e.N("coach.games", cost.Games)})
	ink := ui.AccentInk
	if !cost.Enough() {
		counts = ui.Join(counts, e.T("coach.tooFewOfThese"))
		ink = ui.SoftInk
	}
	heading := ui.Flow(ui.Gap, ui.Text(name, ui.Style{Size: 17, Bold: true}).Grow(), ui.Text(lost, ui.Style{Size: 15, Bold: true}))
	words := ui.Column(5, heading, ui.Progress(ink, share), ui.Note(counts))
	words.Readable("cost/" + id).Grow()
	practise := ui.Button("practise/"+id, e.T("coach.practise"), func() { e.openDrill(drillOrder{Pattern: cost.Pattern}) }).Describe(name)
	if advised {
		practise.Primary()
	}
	return ui.Column(0, ui.Fit(ui.Row(20, words.MinWidth(340), practise), ui.Column(ui.Gap, words, practise))).Card()
}
