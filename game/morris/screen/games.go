package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Games is the screen that lists the games of a file.
type Games struct {
	*Env
	games   []FileGame
	undated time.Time // the date of a game that gives none
}

// FileGame is one game of a file, or what is wrong with it.
type FileGame struct {
	Tree  *pgn.Tree
	Fault error
}

// OpenFile opens one game on the analysis board, and several as a list. They take
// the place of an analysis that is shown. A game with no date gets that of the file, if it has one.
func (e *Env) OpenFile(games []FileGame, modified time.Time) {
	undated := cmp.Or(modified, e.Now)
	if _, analysing := e.Top().(*Analysis); analysing {
		e.Back()
	}
	if len(games) == 1 {
		e.openFileGame(games[0].Tree, undated)
		return
	}
	e.Go(&Games{Env: e, games: games, undated: undated})
	e.Focus("game/0")
}

// Title names the screen.
func (s *Games) Title() string { return s.N("morris.games.title", len(s.games)) }

// Commands returns the screen's keys.
func (s *Games) Commands() []ui.Command { return []ui.Command{s.addCommand()} }

// View builds the widgets.
func (s *Games) View(geom.Size) *ui.Widget {
	const rowHeight = 54
	list := ui.List("games", s.Title(), len(s.games), rowHeight, s.row).MinHeight(2 * rowHeight).Grow()
	body := ui.Column(ui.Gap, ui.Column(0, list).Card().Pad(8, 8).Grow(), s.addCommand().Button("add"))
	return ui.Column(12, s.Header(s.Title(), nil), body.MaxWidth(760).Grow())
}

func (s *Games) row(i int) *ui.Widget {
	game, number := s.games[i], strconv.Itoa(i+1)+"."
	var players, about string
	ink, open := ui.PlainInk, func() { s.openFileGame(game.Tree, s.undated) }
	if game.Fault != nil {
		about, _ = s.Explain(game.Fault)
		players, ink, open = s.T("morris.games.faulty"), ui.BadInk, func() { s.Alert(players, about) }
	} else {
		players, about = s.describe(game.Tree)
	}
	words := ui.Column(0, ui.Line(players, ui.Style{Bold: true, Ink: ink}), ui.Line(about, ui.Style{Size: 13, Ink: ui.SoftInk}))
	return ui.Row(ui.Gap, ui.Note(number).MinWidth(28), words.Rest()).Pad(10, 4).Pressable("game/"+strconv.Itoa(i), open)
}

// describe returns who played a game, and its result, length, date and event.
func (s *Games) describe(tree *pgn.Tree) (players, about string) {
	name := func(side morris.Side) string { return cmp.Or(playerIn(tree, side), s.colour(side)) }
	result, moves := s.T("morris.games.unfinished"), 0
	if outcome := (morris.Outcome{Result: cmp.Or(tree.Stated, tree.Record().Outcome().Result)}); outcome.Over() {
		result, _ = s.outcome(outcome, s.colour)
	}
	if end := tree.Root().End(); end.Parent() != nil {
		moves, _ = end.Turn()
	}
	date := tree.Heading().Date
	if day, err := time.Parse("2006.01.02", date); err == nil {
		date = s.Date(day)
	}
	facts := []string{strings.TrimSuffix(result, "."), s.N("morris.games.moves", moves), date, tree.Heading().Event}
	facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
	return name(morris.White) + " – " + name(morris.Black), strings.Join(facts, " · ")
}

func (s *Games) addCommand() ui.Command {
	return ui.Command{Name: s.T("morris.games.add"), Keys: ui.Keys("a", input.PadY), Do: func() {
		var entries []store.Entry
		for _, game := range s.games {
			if game.Fault == nil {
				entries = append(entries, history.ImportEntry(game.Tree, s.undated))
			}
		}
		s.AddToRecords(s.Title(), entries)
	}}
}
