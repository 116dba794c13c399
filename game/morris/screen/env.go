// Package screen is the screens of Nine Men's Morris: the game, the analysis
// board, setting a position up, trying a mistake again, the records, and the board of the lessons.
package screen

import (
	"minemill/game/morris/analysis"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/learn"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/morris/tables"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/shell/lesson"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Env is the world as the Morris screens see it, and the way to each of them.
type Env struct {
	*shell.Env
	History *history.History
	Tables  *tables.Tables // the solved game
	Course  *lesson.Course[learn.Task]
	store   *store.Store
	played  *session.Session // the game that was last on this window's board, or nil
	scratch *history.Game    // the last study that was left with moves and not kept, or nil
}

// NewEnv returns the screens' Env.
func NewEnv(env *shell.Env, stored *store.Store, solved *tables.Tables) *Env {
	e := &Env{Env: env, History: history.New(stored), Tables: solved, store: stored}
	e.Course = &lesson.Course[learn.Task]{
		Env: env, Progress: play.NewProgress(stored), Teacher: teacher{e},
		Puzzles:  []lesson.PuzzleKind[learn.Task]{learn.WinPuzzles(), learn.HoldPuzzles()},
		GameName: "common.morris", Name: "learn.morrisTitle", AboutOwnPuzzles: "learn.puzzle.aboutOwnMorris",
	}
	return e
}

// Prefs returns the settings of Morris.
func (e *Env) Prefs() prefs.Settings { return prefs.Of(e.Settings()) }

func (e *Env) changePrefs(edit func(*prefs.Settings)) { e.Change(settings.InSection(edit)) }

// picture returns a view on the board that the player has chosen.
func (e *Env) picture(v session.View) *ui.Widget {
	return board.Style{Board: e.Prefs().Board}.Picture(v)
}

// OpenAnalysis opens the analysis board.
func (e *Env) OpenAnalysis(subject analysis.Subject) { e.Go(newAnalysis(e, subject)) }

// OpenStudy opens the analysis board with a new study, which begins with a record's moves.
func (e *Env) OpenStudy(from morris.Record) {
	line := pgn.TreeOf(morris.Record{Start: from.Start, Moves: from.Moves})
	e.OpenAnalysis(analysis.Subject{Game: history.NewStudy(line, e.Now)})
}

// OpenSetUp opens a position to edit.
func (e *Env) OpenSetUp(p morris.Position) { e.Go(newSetUp(e, p)) }

// OpenMissed opens the player's earlier mistakes, as puzzles.
func (e *Env) OpenMissed() { e.Go(newMissed(e)) }

// Rules returns the way to the rules, which leaves the screen as it is.
func (e *Env) Rules() ui.Command { return e.Course.Rules() }

// rulesCommand is Rules for the rules that are in force.
func (e *Env) rulesCommand(rules morris.Rules) ui.Command {
	return e.Course.RulesIn(func() []lesson.Page[lesson.Section] { return e.pagesUnder(rules) })
}

// generalGroup ends every menu.
func (e *Env) generalGroup() shell.Group { return e.generalGroupWith(e.Rules()) }

func (e *Env) generalGroupWith(rules ui.Command) shell.Group {
	group := e.GeneralGroup()
	group.Items = append([]ui.Command{rules}, group.Items...)
	return group
}
