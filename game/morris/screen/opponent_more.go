package screen

import (
	"cmp"
	"strconv"

	"minemill/game/morris/history"

	"minemill/ai"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// moreButton opens a second dialog, and says what is chosen there
// unless it is the usual.
func (d *opponentDialog) moreButton() *ui.Widget {
	button := ui.Button("rulesAndClock", d.T("morris.new.more"), func() {
		d.OpenDialog(shell.Dialog{Title: d.T("morris.new.moreTitle"), Width: 500, View: d.moreView})
	})
	var unusual string
	if d.chosen.Rules != morris.Standard {
		unusual = rulesName(d.Env, d.chosen.Rules)
	}
	if d.chosen.TimeControl != prefs.NoClock {
		unusual = ui.Join(unusual, d.clockAbout())
	}
	return ui.Column(4, button.Describe(unusual), ui.If(unusual != "", ui.Note(unusual)))
}

// moreView is the second dialog: the rules, the clock and an exact strength.
func (d *opponentDialog) moreView() *ui.Widget {
	done := ui.Button("done", d.T("morris.new.done"), d.Closing(func() { d.Focus("start") })).Primary()
	return ui.Column(12, ui.If(!d.fixedRules, d.rulesChoice()), d.clockChoice(), ui.If(d.chosen.Opponent != history.Human, d.strengthSlider()), done)
}

func (d *opponentDialog) rulesChoice() *ui.Widget {
	rules := &d.chosen.Rules
	games := ui.Choice("game", d.T("morris.new.game"), rules.Game(), func(game morris.Rules) { *rules = *rules&^rules.Game() | game },
		ui.Option[morris.Rules]{Value: morris.Standard, Label: d.T("morris.rules.standardShort")},
		ui.Option[morris.Rules]{Value: morris.Lasker, Label: d.T("morris.rules.laskerShort")},
		ui.Option[morris.Rules]{Value: morris.Twelve, Label: d.T("morris.rules.twelveShort")})
	about := d.T(ruleWords[rules.Game()].about)
	parts := []*ui.Widget{games.Describe(about).Captioned(""), ui.Note(about)}
	for i, rule := range morris.HouseRules() {
		set := func(on bool) {
			if *rules &^= rule; on {
				*rules |= rule
			}
		}
		parts = append(parts, ui.Switch("house/"+strconv.Itoa(i), d.T(ruleWords[rule].about), rules.Has(rule), set))
	}
	return ui.Column(4, parts...)
}

func (d *opponentDialog) clockChoice() *ui.Widget {
	var options []ui.Option[prefs.TimeControl]
	for _, control := range prefs.TimeControls() {
		options = append(options, ui.Option[prefs.TimeControl]{Value: control, Label: cmp.Or(string(control), d.T("morris.clock.off"))})
	}
	choice := ui.Choice("clock", d.T("morris.clock.title"), d.chosen.TimeControl, func(c prefs.TimeControl) { d.chosen.TimeControl = c }, options...)
	return ui.Column(4, choice.Describe(d.clockAbout()).Captioned(""), ui.Note(d.clockAbout()))
}

func (d *opponentDialog) clockAbout() string {
	if d.chosen.TimeControl == prefs.NoClock {
		return d.T("morris.clock.offAbout")
	}
	clock := d.chosen.TimeControl.Clock()
	return d.T("morris.clock.about", i18n.Args{
		"minutes": d.N("morris.clock.minutes", int(clock.Base.Minutes())), "seconds": d.N("morris.clock.seconds", int(clock.Increment.Seconds())),
	})
}

// strengthSlider shows where the chosen level lies on the scale. Moving it
// chooses a strength in place of a level.
func (d *opponentDialog) strengthSlider() *ui.Widget {
	strength := session.Strength(d.game())
	scale := access.Range{Min: float64(ai.MinRating), Max: float64(ai.MaxRating), Step: 50, Text: strength.String()}
	scale.Value = min(max(float64(strength), scale.Min), scale.Max)
	return ui.Slider("strength", d.T("morris.new.strength"), scale, func(value float64) {
		d.chosen.Opponent, d.chosen.Level, d.chosen.Strength = history.Rated, history.Rated, ai.Rating(value)
	}).Captioned(scale.Text)
}
