package session

import (
	"context"
	"time"

	"minemill/game/internal/records"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// worthKeeping is how long a game must have run for New game to ask first.
const worthKeeping = 30 * time.Second

// WorthAsking reports whether a new game would throw away one that the player
// has put time into.
func (m *Session) WorthAsking() bool {
	if m.kept != nil {
		return m.kept.Elapsed > worthKeeping
	}
	return m.game.Status() == minesweeper.Playing && m.Elapsed() > worthKeeping
}

// New gives up the unfinished game and begins another, whose kind is
// remembered as the player's choice.
func (m *Session) New(board records.Board) {
	settings := m.store.Settings()
	settings.MinesSize.Size, settings.NoGuess = board.Size, board.NoGuess
	m.store.SetSettings(settings)
	m.replace(m.fresh(board))
}

func (m *Session) fresh(board records.Board) records.MinesGame {
	game, err := minesweeper.NewGame(board.Size)
	if err != nil {
		game, _ = minesweeper.NewGame(minesweeper.Beginner())
	}
	fresh := records.MinesGame{
		ID: records.NewID(), Replay: game.Replay(), NoGuess: board.NoGuess, Focus: game.Size().Middle(),
		Seed: m.seeds.Seed(), Seeded: m.seeds.Fixed != nil,
	}
	if m.game != nil && m.game.Size() == game.Size() {
		fresh.Focus = m.meta.Focus
	}
	return fresh
}

// OnDaily reports whether the game is today's daily board, still to be finished.
func (m *Session) OnDaily() bool {
	return m.meta.Daily == records.DateOf(m.now()) && !m.game.Status().Over()
}

// Daily gives up the unfinished game and begins today's board. Once that has
// been won it is only practice.
func (m *Session) Daily() {
	layout, start := solver.Daily(m.now().Date())
	today := records.DateOf(m.now())
	m.replace(records.MinesGame{
		ID: records.NewID(), Replay: minesweeper.NewGameOn(layout).Replay(), NoGuess: true,
		Daily: today, Marked: true, Start: start, Focus: start, Practice: m.store.DailyDone(today),
	})
}

func (m *Session) replace(next records.MinesGame) {
	if m.kept != nil {
		m.store.EndMines(*m.kept)
	} else if m.game.Status() == minesweeper.Playing {
		m.store.EndMines(m.Saved())
	}
	m.kept = nil
	m.load(next)
	m.save()
}

// Practise plays on from a game, outside the records. An unfinished game of the
// player's own is left in the store as it is.
func (m *Session) Practise(from minesweeper.Replay) {
	if m.kept == nil && !m.meta.Practice && m.game.Status() == minesweeper.Playing {
		m.save()
		m.kept = new(m.Saved())
	}
	next := records.MinesGame{ID: records.NewID(), Replay: from, Elapsed: from.Duration(), Practice: true, Focus: from.Size().Middle()}
	if from.Len() > 0 {
		next.Focus = from.Move(from.Len() - 1).Cell
	} else if start, ok := anOpening(from.Layout()); ok {
		next.Marked, next.Start, next.Focus = true, start, start
	}
	m.load(next)
	m.save()
}

// anOpening returns the empty cell nearest the middle.
func anOpening(layout *minesweeper.Layout) (best minesweeper.Cell, found bool) {
	middle := layout.Size().Middle()
	for c := range layout.Size().Cells() {
		if layout.Face(c) == 0 && (!found || c.Distance(middle) < best.Distance(middle)) {
			best, found = c, true
		}
	}
	return best, found
}

// Again plays the finished board once more, for practice, with the cell that it
// was begun on marked.
func (m *Session) Again() {
	replay, noGuess := m.game.Replay(), m.meta.NoGuess
	m.Practise(minesweeper.NewGameOn(replay.Layout()).Replay())
	for i, game := 0, replay.After(0); i < replay.Len() && game.Status() == minesweeper.Ready; i++ {
		if move := replay.Move(i); len(game.Play(move).Opened) > 0 {
			m.meta.Marked, m.meta.Start, m.meta.Focus = true, move.Cell, move.Cell
		}
	}
	m.meta.NoGuess = noGuess
	m.save()
}

// TakeBack goes on from before the click that lost the game, for practice.
func (m *Session) TakeBack() {
	replay, before := m.game.Replay(), m.meta
	m.Practise(replay.After(replay.Len() - 1).Replay())
	m.meta.NoGuess, m.meta.Focus = before.NoGuess, before.Focus
	m.save()
}

// ResumePosition returns a game that shows a position from a file, on mines
// that fit it, which follow from the seed. It may take as long as the solver's patience.
func ResumePosition(file minesweeper.File, seed uint64) (minesweeper.Replay, error) {
	game, err := patiently(func(ctx context.Context) (*minesweeper.Game, error) {
		return solver.Resume(ctx, *file.Position, file.Mines, seed)
	})(context.Background())
	if err != nil {
		return minesweeper.Replay{}, err
	}
	return game.Replay(), nil
}
