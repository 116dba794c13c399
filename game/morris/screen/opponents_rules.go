package screen

import (
	"cmp"
	"slices"
	"strconv"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// rulesButton opens a dialog with the rules, the clock and, against the computer, an exact strength.
func (s *opponents) rulesButton(opponent history.Opponent) *ui.Widget {
	view := func() *ui.Widget {
		done := ui.Button("done", s.T("morris.new.done"), s.Closing(func() { s.Focus("start") })).Primary()
		rules := s.rulesChoice(s.chosen.Rules, func(rules morris.Rules) { s.chosen.Rules = rules })
		return ui.Column(12, ui.If(!s.fromPosition, rules), s.clockChoice(), ui.If(opponent.IsComputer(), s.strengthSlider()), done)
	}
	open := func() { s.OpenDialog(shell.Dialog{Title: s.T("morris.new.moreTitle"), Width: 500, View: view}) }
	return ui.Button("rulesAndClock", s.T("morris.new.more"), open).Describe(s.unusualRules())
}

// unusualRules says what is chosen of rules and clock, or is "" if that is the usual.
func (s *opponents) unusualRules() (unusual string) {
	if s.chosen.Rules != morris.Standard {
		unusual = rulesName(s.Env, s.chosen.Rules)
	}
	if s.chosen.TimeControl != prefs.NoClock {
		unusual = listing.Dotted(unusual, s.clockAbout())
	}
	return unusual
}

// rulesChoice chooses a game and its house rules.
func (e *Env) rulesChoice(rules morris.Rules, set func(morris.Rules)) *ui.Widget {
	games := ui.Choice("game", e.T("morris.new.game"), rules.Game(), func(game morris.Rules) { set(rules&^rules.Game() | game) },
		ui.Option[morris.Rules]{Value: morris.Standard, Label: e.T("morris.rules.standardShort")},
		ui.Option[morris.Rules]{Value: morris.Lasker, Label: e.T("morris.rules.laskerShort")},
		ui.Option[morris.Rules]{Value: morris.Twelve, Label: e.T("morris.rules.twelveShort")})
	about := e.T(ruleWords[rules.Game()].about)
	parts := []*ui.Widget{games.Describe(about).Captioned(""), ui.Note(about)}
	for i, rule := range morris.HouseRules() {
		flip := func(bool) { set(rules ^ rule) }
		parts = append(parts, ui.Switch("house/"+strconv.Itoa(i), e.T(ruleWords[rule].about), rules.Has(rule), flip))
	}
	return ui.Column(4, parts...)
}

// clockChoice offers the usual clocks, and with a clock any other minutes and seconds.
func (s *opponents) clockChoice() *ui.Widget {
	chosen, controls := s.chosen.TimeControl, prefs.TimeControls()
	if !slices.Contains(controls, chosen) {
		controls = append(controls, chosen)
	}
	var options []ui.Option[prefs.TimeControl]
	for _, control := range controls {
		options = append(options, ui.Option[prefs.TimeControl]{Value: control, Label: cmp.Or(string(control), s.T("morris.clock.off"))})
	}
	set := func(c prefs.TimeControl) { s.chosen.TimeControl = c }
	choice := ui.Choice("clock", s.T("morris.clock.title"), chosen, set, options...).Describe(s.clockAbout()).Captioned("")
	if chosen == prefs.NoClock {
		return ui.Column(4, choice, ui.Note(s.clockAbout()))
	}
	minutes, seconds := chosen.Parts()
	return ui.Column(ui.Gap, choice,
		countSlider("minutes", s.T("morris.study.minutes"), minutes, 1, 120, func(n int) { set(prefs.NewTimeControl(n, seconds)) }),
		countSlider("increment", s.T("morris.study.increment"), seconds, 0, 60, func(n int) { set(prefs.NewTimeControl(minutes, n)) }))
}

// countSlider chooses a whole number. It stretches to a value that is past most.
func countSlider(id, label string, value, least, most int, set func(int)) *ui.Widget {
	scale := access.Range{Min: float64(least), Max: float64(max(most, value)), Step: 1, Value: float64(value), Text: strconv.Itoa(value)}
	return ui.Slider(id, label, scale, func(n float64) { set(int(n)) }).Captioned(scale.Text)
}

func (s *opponents) clockAbout() string {
	if s.chosen.TimeControl == prefs.NoClock {
		return s.T("morris.clock.offAbout")
	}
	clock := s.chosen.TimeControl.Clock()
	return s.T("morris.clock.about", i18n.Args{
		"minutes": s.N("morris.clock.minutes", int(clock.Base.Minutes())),
		"seconds": s.N("morris.clock.seconds", int(clock.Increment.Seconds())),
	})
}

// strengthSlider shows where the chosen level lies on the scale. Moving it
// chooses a strength in place of a level.
func (s *opponents) strengthSlider() *ui.Widget {
	strength := s.game(s.chosen.Opponent).Strength()
	scale := access.Range{Min: float64(ai.MinRating), Max: float64(ai.MaxRating), Step: 50, Text: strength.String()}
	scale.Value = min(max(float64(strength), scale.Min), scale.Max)
	return ui.Slider("strength", s.T("morris.new.strength"), scale, func(value float64) {
		s.chosen.Opponent = history.Rated
		s.chosen.Strength = ai.Rating(value)
	}).Captioned(scale.Text)
}
