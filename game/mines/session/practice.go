package session

import (
	"context"
	"errors"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
)

// Practise plays on from a game, outside the records. An unfinished game of the
// player's own stays saved.
func (s *Session) Practise(from minesweeper.Replay) {
	s.saveIfTouched()
	s.beginPractice(practiceFrom(from))
}

func practiceFrom(from minesweeper.Replay) history.Game {
	from = from.WithOrigin(minesweeper.Origin{}) // whoever played it so far, the practice is the player's own
	game := history.Game{Replay: from, Elapsed: from.Duration(), Practice: true, Focus: from.Size().Middle()}
	game.ID = store.NewID()
	if from.Len() > 0 {
		game.Focus = from.Move(from.Len() - 1).Cell
	} else if start, ok := middleOpening(from.Layout()); ok && !game.Begun() {
		markStart(&game, start)
	}
	return game
}

// markStart shows a cell as the one to open first, and puts the focus there.
func markStart(game *history.Game, start minesweeper.Cell) {
	game.Marked = true
	game.Start = start
	game.Focus = start
}

// beginPractice takes the place of a saved game that has nothing to lose.
func (s *Session) beginPractice(game history.Game) {
	if own, ok := s.history.Unfinished(); ok && !game.IsTask() && (own.Practice || !own.Begun()) {
		s.history.End(own)
	}
	s.begin(game)
}

// middleOpening returns the empty cell nearest the middle.
func middleOpening(layout *minesweeper.Layout) (best minesweeper.Cell, found bool) {
	middle := layout.Size().Middle()
	for c := range layout.Size().Cells() {
		if layout.Face(c) == 0 && (!found || c.Distance(middle) < best.Distance(middle)) {
			best, found = c, true
		}
	}
	return best, found
}

// Again plays the finished board once more from its start, with the cell that it
// was begun on marked. That is practice, but for a daily board not yet won.
func (s *Session) Again() {
	if s.meta.Daily != "" {
		s.begin(s.freshDaily(s.meta.Daily))
		return
	}
	replay := s.game.Replay()
	next := practiceFrom(replay.After(0).Replay())
	next.BoardKind = s.meta.BoardKind
	if move, ok := firstOpening(replay); ok {
		markStart(&next, move.Cell)
	}
	s.beginPractice(next)
}

// firstOpening returns the move that started the clock. A game that began from a
// position has none.
func firstOpening(replay minesweeper.Replay) (minesweeper.Move, bool) {
	game := replay.After(0)
	for i := 0; i < replay.Len() && game.Status() == minesweeper.Ready; i++ {
		if move := replay.Move(i); len(game.Play(move).Opened) > 0 {
			return move, true
		}
	}
	return minesweeper.Move{}, false
}

// TakeBack goes on from before the click that lost the game. That is practice, but on a
// stage, or a daily board not yet won, it is another try, which counts as helped.
func (s *Session) TakeBack() {
	replay := s.game.Replay()
	next := practiceFrom(replay.After(replay.Len() - 1).Replay())
	next.BoardKind = s.meta.BoardKind
	next.Daily = s.meta.Daily
	next.Stage = s.meta.Stage
	next.Focus = s.meta.Focus
	if s.Next() == SameDaily || s.Next() == SameStage {
		next.Practice = false
		next.Helped = true
		next.Late = s.meta.Late
	}
	s.beginPractice(next)
}

// ResumePosition returns a game that starts from a position in a file, on mines
// that fit it, which follow from the seed. It may take as long as solverTimeout.
func ResumePosition(file format.File, seed uint64) (minesweeper.Replay, error) {
	ctx, cancel := context.WithTimeout(context.Background(), solverTimeout)
	defer cancel()
	game, err := solver.Resume(ctx, *file.Position, file.Mines, seed)
	if errors.Is(err, solver.ErrTooHard) {
		err = solver.ErrTooHard // without the cause, which means nothing to a player
	}
	if err != nil {
		return minesweeper.Replay{}, err
	}
	game.StartHere()
	return game.Replay(), nil
}

// MarkCopied marks as helped the player's own unfinished game, today's daily board
// or a stage, if a game that is being opened is a copy of it: the copy can be studied,
// or handed to the solver, while the clock stands. It reports whether it did.
func MarkCopied(stored *history.History, today play.Date, opened minesweeper.Replay) (marked bool) {
	mark := func(game history.Game, ok bool) {
		if ok && !game.Practice && !game.Helped && game.Begun() && isCopy(opened, game.Replay) {
			game.Helped = true
			marked = true
			stored.Save(game)
		}
	}
	mark(stored.Unfinished())
	mark(stored.SavedDaily(today))
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		mark(stored.SavedStage(stage))
	}
	return marked
}

// isCopy reports whether a game has the mines of the original, or starts from
// numbers that are all the original's. A lone number could agree by chance.
func isCopy(opened, original minesweeper.Replay) bool {
	size, layout := original.Size(), original.Layout()
	if opened.Size().Width != size.Width || opened.Size().Height != size.Height || opened.Layout() == nil {
		return false
	}
	start, sameMines, agreeing := opened.After(0), true, 0
	for c := range size.Cells() {
		sameMines = sameMines && opened.Layout().IsMine(c) == layout.IsMine(c)
		if face := start.Face(c); face.IsOpen() {
			if face != layout.Face(c) {
				return false
			}
			agreeing++
		}
	}
	return sameMines || agreeing >= smallestOpening
}

// smallestOpening is how many cells a first opening in a corner shows.
const smallestOpening = 4
