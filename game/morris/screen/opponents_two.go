package screen

import (
	"cmp"
	"strconv"
	"strings"

	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

func (s *opponents) openTwoPlayers() {
	s.OpenDialog(shell.Dialog{Title: s.T("morris.level.human"), Width: 500, View: s.twoPlayersView})
}

// twoPlayersView asks for the players' names, and for any handicap.
func (s *opponents) twoPlayersView() *ui.Widget {
	field := func(id, label string, name *string) *ui.Widget {
		return s.Field(id, s.T(label), *name, prefs.LongestName, func(typed string) { *name = typed })
	}
	names := ui.Tiles(ui.Gap,
		field("whiteName", "morris.new.whiteName", &s.chosen.WhiteName),
		field("blackName", "morris.new.blackName", &s.chosen.BlackName))
	score, unusual := s.score(s.game(history.Human)), s.unusualRules()
	about := ui.Column(0, ui.Note(s.T("morris.about.human")), ui.If(score != "", ui.Note(score))).Readable("about")
	rules := ui.Column(4, s.rulesButton(history.Human), ui.If(unusual != "", ui.Note(unusual)))
	start := ui.Command{Name: s.T("morris.new.start"), Keys: ui.Keys(input.PadStart), Do: s.Closing(func() { s.begin(history.Human) })}
	actions := ui.Tiles(ui.Gap, s.CancelButton(), start.Button("start").Primary())
	view := ui.Column(12, names, about, ui.If(!s.fromPosition, s.handicapChoice()), rules, actions)
	view.Handle = func(_ *ui.Widget, a input.Action) bool { return ui.Run([]ui.Command{start}, a) }
	return view
}

// handicapChoice asks who starts with fewer pieces, and then how many fewer.
func (s *opponents) handicapChoice() *ui.Widget {
	chosen := s.chosen.Handicap
	set := func(h prefs.Handicap) { s.chosen.Handicap = h }
	player := func(side morris.Side, name string) ui.Option[prefs.Handicap] {
		return shell.Option(prefs.NewHandicap(side, max(chosen.Pieces(), 1)), cmp.Or(strings.TrimSpace(name), s.colour(side)))
	}
	who := ui.Choice("handicap", s.T("morris.handicap.who"), chosen, set,
		shell.Option(prefs.NoHandicap, s.T("morris.handicap.nobody")),
		player(morris.White, s.chosen.WhiteName), player(morris.Black, s.chosen.BlackName)).Captioned("")
	if chosen == prefs.NoHandicap {
		return who
	}
	var counts []ui.Option[prefs.Handicap]
	for pieces := 1; pieces <= prefs.LargestHandicap; pieces++ {
		counts = append(counts, shell.Option(prefs.NewHandicap(chosen.Side(), pieces), s.N("morris.handicap.fewer", pieces)))
	}
	note := s.T("morris.handicap.uncounted")
	return ui.Column(6, who, ui.Choice("fewer", s.T("morris.handicap.howMany"), chosen, set, counts...).Describe(note), ui.Note(note))
}

// scoreOfTwo returns a score that is counted for the first of two names.
func (e *Env) scoreOfTwo(first, second string, score history.Score) string {
	return e.T("morris.moves.scoreOfTwo", i18n.Args{
		"white": first, "won": strconv.Itoa(score.Won), "drawn": strconv.Itoa(score.Drawn), "black": second, "lost": strconv.Itoa(score.Lost),
	})
}
