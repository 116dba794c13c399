package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// levels returns the computer's levels, weakest first.
func levels() []history.Opponent {
	return []history.Opponent{history.Easy, history.Medium, history.Hard, history.Master}
}

// opponentDialog asks whom to play, and with which colour. Only when the game is
// to start, and may, do the answers become the settings that start reads.
type opponentDialog struct {
	*Env
	chosen     prefs.Settings
	whiteLabel string
	fixedRules bool // the game goes on from a position, which has its rules
	// confirm asks, if need be, before the unfinished game is thrown away.
	confirm func(do func())
	start   func()
}

func (d *opponentDialog) open(title string) {
	if d.chosen.Opponent != history.Human {
		d.chosen.Level = d.chosen.Opponent
	}
	d.OpenDialog(shell.Dialog{Title: title, Width: 500, View: d.view})
}

func (d *opponentDialog) view() *ui.Widget {
	alone := d.chosen.Opponent != history.Human
	setAlone := func(alone bool) {
		d.chosen.Opponent = history.Human
		if alone {
			d.chosen.Opponent = d.chosen.Level
		}
	}
	against := ui.Choice("against", d.T("morris.new.opponent"), alone, setAlone,
		ui.Option[bool]{Value: true, Label: d.T("morris.name.computer")},
		ui.Option[bool]{Value: false, Label: opponentName(d.Env, history.Human)})
	score := d.score(d.game())
	about := ui.Column(0, ui.Note(d.about()), ui.If(score != "", ui.Note(score))).Readable("about")
	actions := ui.Tiles(ui.Gap,
		ui.Button("cancel", d.T("common.cancel"), d.CloseDialog),
		ui.Button("start", d.T("morris.new.start"), d.Closing(func() { d.confirm(d.begin) })).Primary())
	if alone {
		return ui.Column(14, against.Captioned(""), d.levelChoice(), about, d.sideChoice(), d.moreButton(), actions)
	}
	return ui.Column(14, against.Captioned(""), d.nameFields(), about, d.moreButton(), actions)
}

// game returns the game that the present choices would start.
func (d *opponentDialog) game() history.Game { return session.Fresh(d.History, d.chosen, 0) }

func (d *opponentDialog) levelChoice() *ui.Widget {
	var options []ui.Option[history.Opponent]
	for _, level := range append(levels(), history.MyLevel) {
		options = append(options, ui.Option[history.Opponent]{Value: level, Label: opponentName(d.Env, level)})
	}
	if d.chosen.Level == history.Rated {
		options = append(options, ui.Option[history.Opponent]{Value: history.Rated, Label: d.chosen.Strength.String()})
	}
	set := func(level history.Opponent) { d.chosen.Opponent, d.chosen.Level = level, level }
	return ui.Choice("level", d.T("morris.new.level"), d.chosen.Level, set, options...).Captioned("")
}

func (d *opponentDialog) sideChoice() *ui.Widget {
	return ui.Choice("starts", d.T("morris.new.side"), d.chosen.ComputerStarts, func(on bool) { d.chosen.ComputerStarts = on },
		ui.Option[bool]{Value: false, Label: d.whiteLabel}, ui.Option[bool]{Value: true, Label: d.colour(morris.Black)}).Captioned("")
}

func (d *opponentDialog) nameFields() *ui.Widget {
	field := func(id, label string, name *string) *ui.Widget {
		return d.Field(id, d.T(label), *name, prefs.LongestName, func(typed string) { *name = typed })
	}
	return ui.Tiles(ui.Gap,
		field("whiteName", "morris.new.whiteName", &d.chosen.WhiteName),
		field("blackName", "morris.new.blackName", &d.chosen.BlackName))
}

func (d *opponentDialog) about() string {
	strength := i18n.Args{"rating": d.game().Strength().String()}
	about := d.T(opponentWords[d.chosen.Opponent].about, strength)
	if !slices.Contains(levels(), d.chosen.Opponent) || !d.History.HasPlayed() { // a number on the scale tells a newcomer nothing
		return about
	}
	return ui.Join(about, d.T("morris.about.strength", strength))
}

func (d *opponentDialog) begin() {
	d.chosen.WhiteName, d.chosen.BlackName = strings.TrimSpace(d.chosen.WhiteName), strings.TrimSpace(d.chosen.BlackName)
	d.chosen.OpponentChosen = true
	if d.fixedRules {
		d.chosen.Rules = d.Prefs().Rules
	}
	d.changePrefs(func(s *prefs.Settings) { *s = d.chosen })
	d.start()
}

// chooseOpponent asks about a new game.
func (s *Play) chooseOpponent(title string) {
	d := opponentDialog{Env: s.Env, chosen: s.Prefs(), whiteLabel: s.T("morris.new.whiteStarts"), confirm: s.discard, start: s.start}
	d.open(title)
}

// discard asks first, if do would throw away the game on the board and it is worth keeping.
func (s *Play) discard(do func()) {
	if s.game.UnfinishedElsewhere() {
		s.confirmReplacing(do)
		return
	}
	s.Discard(session.WorthKeeping(s.History), s.T("morris.new.discard"), do)
}

// confirmReplacing asks before do drops a game from another window, however short.
func (s *Play) confirmReplacing(do func()) {
	s.Confirm(s.T("morris.new.replace"), s.T("morris.new.discardElsewhere"), s.T("common.cancel"), s.T("morris.new.replaceYes"), do)
}

// playOn starts a practice game from the end of a record. It suggests a side.
func (e *Env) playOn(record morris.Record, side morris.Side) {
	d := opponentDialog{Env: e, chosen: e.Prefs(), whiteLabel: e.colour(morris.White), confirm: e.replace, fixedRules: true}
	d.chosen.Rules = record.Start.Rules()
	d.chosen.ComputerStarts = side == morris.Black
	d.start = func() { e.openPractice(record) }
	d.open(e.T("morris.do.playOn"))
}

// replace is discard for a screen that does not show the unfinished game. It
// always asks about a game that another window may be playing.
func (e *Env) replace(do func()) {
	saved, unfinished := e.History.Unfinished()
	playedHere := e.played != nil && !e.played.UnfinishedElsewhere()
	mayBeElsewhere := unfinished && saved.Begun() && !playedHere
	worthAsking := session.WorthKeeping(e.History) && e.Settings().AskToDiscard
	if !mayBeElsewhere && !worthAsking {
		do()
		return
	}
	e.Confirm(e.T("morris.new.replace"), e.T("morris.new.discard"), e.T("common.cancel"), e.T("morris.new.replaceYes"), do)
}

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
	strength := ui.If(d.chosen.Opponent != history.Human, d.strengthSlider())
	rules := d.rulesChoice(d.chosen.Rules, func(rules morris.Rules) { d.chosen.Rules = rules })
	return ui.Column(12, ui.If(!d.fixedRules, rules), d.clockChoice(), strength, done)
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
func (d *opponentDialog) clockChoice() *ui.Widget {
	chosen, controls := d.chosen.TimeControl, prefs.TimeControls()
	if !slices.Contains(controls, chosen) {
		controls = append(controls, chosen)
	}
	var options []ui.Option[prefs.TimeControl]
	for _, control := range controls {
		options = append(options, ui.Option[prefs.TimeControl]{Value: control, Label: cmp.Or(string(control), d.T("morris.clock.off"))})
	}
	set := func(c prefs.TimeControl) { d.chosen.TimeControl = c }
	choice := ui.Choice("clock", d.T("morris.clock.title"), chosen, set, options...).Describe(d.clockAbout()).Captioned("")
	if chosen == prefs.NoClock {
		return ui.Column(4, choice, ui.Note(d.clockAbout()))
	}
	minutes, seconds := chosen.Parts()
	return ui.Column(ui.Gap, choice,
		countSlider("minutes", d.T("morris.study.minutes"), minutes, 1, 120, func(n int) { set(prefs.NewTimeControl(n, seconds)) }),
		countSlider("increment", d.T("morris.study.increment"), seconds, 0, 60, func(n int) { set(prefs.NewTimeControl(minutes, n)) }))
}

// countSlider chooses a whole number. It stretches to a value that is past most.
func countSlider(id, label string, value, least, most int, set func(int)) *ui.Widget {
	scale := access.Range{Min: float64(least), Max: float64(max(most, value)), Step: 1, Value: float64(value), Text: strconv.Itoa(value)}
	return ui.Slider(id, label, scale, func(n float64) { set(int(n)) }).Captioned(scale.Text)
}

func (d *opponentDialog) clockAbout() string {
	if d.chosen.TimeControl == prefs.NoClock {
		return d.T("morris.clock.offAbout")
	}
	clock := d.chosen.TimeControl.Clock()
	return d.T("morris.clock.about", i18n.Args{
		"minutes": d.N("morris.clock.minutes", int(clock.Base.Minutes())),
		"seconds": d.N("morris.clock.seconds", int(clock.Increment.Seconds())),
	})
}

// strengthSlider shows where the chosen level lies on the scale. Moving it
// chooses a strength in place of a level.
func (d *opponentDialog) strengthSlider() *ui.Widget {
	strength := d.game().Strength()
	scale := access.Range{Min: float64(ai.MinRating), Max: float64(ai.MaxRating), Step: 50, Text: strength.String()}
	scale.Value = min(max(float64(strength), scale.Min), scale.Max)
	return ui.Slider("strength", d.T("morris.new.strength"), scale, func(value float64) {
		d.chosen.Opponent, d.chosen.Level, d.chosen.Strength = history.Rated, history.Rated, ai.Rating(value)
	}).Captioned(scale.Text)
}
