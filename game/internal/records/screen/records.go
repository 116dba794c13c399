// Package screen is the Records screen: the history of both games, with their
// sums and plots, and the import and export of records.
package screen

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/internal/records"
	"minemill/game/learn/lesson"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
)

// wideRoom is the width from which lists are tables, and sums stand beside their plots.
const wideRoom = 780

// Scene is the records screen.
type Scene struct {
	env      *scene.Env
	game     lesson.Game
	mines    *minesPage
	morris   *morrisPage
	revision uint64
}

// A page is one game's part of the screen.
type page interface {
	// load reads the records anew, and update takes in what has been read.
	load()
	update() (changed bool)
	view(wide bool) *ui.Widget
	close()
}

// New returns the screen, at the game that was played last.
func New(env *scene.Env) *Scene {
	s := &Scene{env: env, revision: env.Store.Revision()}
	s.show(env.Store.LastPlayed())
	env.Focus("game")
	return s
}

// show starts afresh, at a kind of game.
func (s *Scene) show(kind records.Played) {
	if s.mines != nil {
		s.Close()
	}
	if chosen := s.env.Settings(); kind.Board == (records.Board{}) {
		kind.Board = records.Board{Size: chosen.MinesSize.Size, NoGuess: chosen.NoGuess}
	}
	s.mines, s.morris = newMinesPage(s.env, kind.Board), newMorrisPage(s.env, kind.Rules)
	if kind.Morris {
		s.choose(lesson.Morris)
	} else {
		s.choose(lesson.Mines)
	}
}

func (s *Scene) choose(game lesson.Game) {
	s.game = game
	s.page().load()
}

func (s *Scene) page() page {
	if s.game == lesson.Morris {
		return s.morris
	}
	return s.mines
}

// Title names the screen.
func (s *Scene) Title() string { return s.env.T("common.records") }

// Commands returns the screen's keys.
func (s *Scene) Commands() []ui.Command {
	return []ui.Command{s.coach(), s.importing(), s.exporting()}
}

func (s *Scene) coach() ui.Command {
	return ui.Command{Name: s.env.T("coach.title"), Keys: ui.Keys("c"), Do: func() { s.env.Go(route.MinesCoach{}) }}
}

func (s *Scene) importing() ui.Command {
	return ui.Command{Name: s.env.T("records.import"), Keys: ui.Keys(input.Ctrl("i")), Do: func() { chooseImport(s.env, s.show) }}
}

func (s *Scene) exporting() ui.Command {
	return ui.Command{Name: s.env.T("records.export"), Keys: ui.Keys(input.Ctrl("e")), Do: func() { Export(s.env) }}
}

// Close stops all reading.
func (s *Scene) Close() {
	s.mines.close()
	s.morris.close()
}

// Update follows the records, which an import or another window may change.
func (s *Scene) Update() bool {
	if revision := s.env.Store.Revision(); revision != s.revision {
		s.revision = revision
		s.page().load()
	}
	return s.page().update()
}

// View shows one game's records at a time.
func (s *Scene) View(room geom.Size) *ui.Widget {
	e, wide := s.env, room.W >= wideRoom
	tabs := ui.Choice("game", e.T("records.game"), s.game, s.choose,
		ui.Option[lesson.Game]{Value: lesson.Mines, Label: e.T("common.minesweeper")},
		ui.Option[lesson.Game]{Value: lesson.Morris, Label: e.T("common.morris")})
	more := e.MoreMenu(func() []scene.Group { return []scene.Group{{Items: s.Commands()}} })
	actions := []*ui.Widget{ui.Button("more", more.Name, more.Do).Icon(ui.IconMore)}
	if wide {
		actions = []*ui.Widget{s.importing().Button("import").Prompt(), s.exporting().Button("export").Prompt()}
	}
	return ui.Column(12, e.Header(s.Title(), tabs.MinWidth(min(room.W, 300)).MaxWidth(380), actions...), s.page().view(wide).Grow())
}
