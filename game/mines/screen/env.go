package screen

import (
	"slices"

	"minemill/game/mines/coach"
	"minemill/game/mines/history"
	"minemill/game/mines/learn"
	"minemill/game/mines/prefs"
	"minemill/game/mines/session"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/shell/lesson"
	"minemill/game/store"
	"minemill/minesweeper"
)

// Env is the world as the Minesweeper screens see it, and the way to each of them.
type Env struct {
	*shell.Env
	History *history.History
	Course  *lesson.Course[learn.Task]

	tournamentClock session.TournamentClock
	glimpsed        playedOut // the unfinished game, for Home
}

// NewEnv returns the screens' Env.
func NewEnv(env *shell.Env, stored *store.Store) *Env {
	e := &Env{Env: env, History: history.New(stored)}
	e.Course = &lesson.Course[learn.Task]{
		Env: env, Progress: play.NewProgress(stored), Teacher: teacher{e},
		Puzzles:  []lesson.PuzzleKind[learn.Task]{learn.SafeCellPuzzles()},
		GameName: "common.minesweeper", Name: "learn.minesTitle", AboutOwnPuzzles: "learn.puzzle.aboutOwnMines",
	}
	return e
}

// Prefs returns the settings of Minesweeper.
func (e *Env) Prefs() prefs.Settings { return prefs.Of(e.Settings()) }

func (e *Env) changePrefs(edit func(*prefs.Settings)) { e.Change(settings.InSection(edit)) }

// OpenBoard opens the board, with the unfinished game or else a new one.
func (e *Env) OpenBoard() {
	e.GoHome()
	e.Go(newScene(e))
}

// OpenPractice opens the board with a game to go on from, outside the records.
func (e *Env) OpenPractice(from minesweeper.Replay) {
	e.GoHome()
	e.markCopied(from)
	s := newScene(e)
	e.Go(s)
	s.act(func() { s.play.Practise(from) })
}

// WatchFile opens a game from a file to watch.
func (e *Env) WatchFile(game minesweeper.Replay) {
	e.GoHome()
	e.markCopied(game)
	e.OpenReplay(ViewingOfFile(game))
}

// markCopied counts it as help if a game that is being opened shows the mines of an unfinished one.
func (e *Env) markCopied(opened minesweeper.Replay) {
	if session.MarkCopied(e.History, e.Today(), opened) {
		e.Toast(e.T("mines.copyOpened"))
	}
}

// OpenReplay opens a game to watch.
func (e *Env) OpenReplay(viewing Viewing) { e.Go(newReplay(e, viewing)) }

// OpenCoach opens the coach's page at the board of the player's latest game, or else
// at the one chosen.
func (e *Env) OpenCoach() {
	claims := e.History.Claims()
	for _, r := range slices.Backward(e.History.Records()) {
		if claims.IsMine(r) {
			e.OpenCoachAt(r.Board())
			return
		}
	}
	e.OpenCoachAt(e.Prefs().Board())
}

// OpenCoachAt opens the page that shows where the player's time goes on a board.
func (e *Env) OpenCoachAt(board history.Board) { e.Go(newHabitsPage(e, board)) }

func (e *Env) openDrill(order coach.Order) { e.Go(newDrillPage(e, order)) }
