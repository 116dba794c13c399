package format

import (
	"slices"
	"time"

	"minemill/minesweeper"
)

// allMoves returns the moves that set up a replay's starting position, and then its own.
func allMoves(r minesweeper.Replay) []minesweeper.Move {
	moves := r.SetUp()
	for i := range r.Len() {
		moves = append(moves, r.Move(i))
	}
	return moves
}

func usesMarks(moves []minesweeper.Move) bool {
	return slices.ContainsFunc(moves, func(m minesweeper.Move) bool { return m.Action == minesweeper.Mark })
}

// eventsOf returns what the mouse does to make some moves along a replay's path. The
// first of the moves, setUp in number, come before the path.
func eventsOf(r minesweeper.Replay, moves []minesweeper.Move, setUp int) []event {
	w := eventWriter{
		moves:  moves,
		reader: player{game: minesweeper.NewGameOn(r.Layout()), marks: usesMarks(moves)},
		trial:  minesweeper.NewGameOn(r.Layout()),
	}
	w.writeClicksUpTo(setUp)
	w.writePath(r)
	w.writeClicksUpTo(len(moves))
	return w.events
}

// eventWriter writes the events of a replay file. A game's moves need not follow from
// its path by the files' rules, as keys, fingers and flag mode make moves too. So the path
// is taken a gesture at a time, from a press until all buttons are up. A gesture that
// makes the moves that were made is written as it is. Of any other only the movement is
// written, with a plain click for each move.
type eventWriter struct {
	events  []event
	moves   []minesweeper.Move
	reader  player            // plays what is written, as a reader will
	trial   *minesweeper.Game // where a gesture is tried before it is written
	pointer event             // the latest event of the path, if its kind is set
}

// maxMovements is how many movements of the pointer fit a file that can be read
// again, with room to spare for the clicks. A longer path is thinned evenly.
const maxMovements = 300_000

func (w *eventWriter) writePath(r minesweeper.Replay) {
	left := 0
	for range r.Path() {
		left++
	}
	every := left/maxMovements + 1
	var gesture []event
	var held minesweeper.Buttons
	for p := range r.Path() {
		left--
		if p.Held == held && left%every != 0 {
			continue
		}
		e := event{at: p.At, x: int16(p.X * minesweeper.CellPixels), y: int16(p.Y * minesweeper.CellPixels)}
		gesture = appendSample(gesture, held, p.Held, e)
		held = p.Held
		if held == 0 || left == 0 {
			w.writeGesture(gesture)
			gesture = gesture[:0]
		}
	}
}

// nextMove returns the first move that game has not had, if any is left.
func (w *eventWriter) nextMove(game *minesweeper.Game) (minesweeper.Move, bool) {
	if game.Clicks() == len(w.moves) {
		return minesweeper.Move{}, false
	}
	return w.moves[game.Clicks()], true
}

func (w *eventWriter) writeGesture(gesture []event) {
	w.writeClicksBefore(gesture[0].at)
	if move, ok := w.nextMove(w.reader.game); ok && move.Action == minesweeper.Chord {
		leftToMiddle(gesture)
	}
	if !w.makesItsMoves(gesture) {
		w.writeWithoutButtons(gesture)
		return
	}
	for _, e := range gesture {
		w.pointer = e
		w.write(e)
	}
}

// leftToMiddle turns a click of the left button alone into one of the middle button.
// Other programs would take a chord by the left button for a wasted click.
func leftToMiddle(gesture []event) {
	if slices.ContainsFunc(gesture, func(e event) bool { return e.kind.button()&^minesweeper.LeftButton != 0 }) {
		return
	}
	for i, e := range gesture {
		switch e.kind {
		case leftDown:
			gesture[i].kind = middleDown
		case leftUp:
			gesture[i].kind = middleUp
		}
	}
}

// makesItsMoves reports whether a reader would take a gesture for just the moves
// that were made while it lasted.
func (w *eventWriter) makesItsMoves(gesture []event) bool {
	for w.trial.Clicks() < w.reader.game.Clicks() {
		w.trial.Play(w.moves[w.trial.Clicks()])
	}
	trial := w.reader
	trial.game = w.trial
	for _, e := range gesture {
		want, wanted := w.nextMove(w.trial)
		if wanted && want.At < e.at {
			return false
		}
		trial.marks = want.Action == minesweeper.Mark
		move, moved := trial.click(e)
		if !moved {
			continue
		}
		if !wanted || move != want {
			return false
		}
		w.trial.Play(move)
	}
	// A button that is never released would spoil any click after it.
	return trial.mouse.Held() == 0 || w.trial.Clicks() == len(w.moves)
}

// writeWithoutButtons writes where the pointer went during a gesture, and a click for each move.
func (w *eventWriter) writeWithoutButtons(gesture []event) {
	for _, e := range gesture {
		w.writeClicksBefore(e.at)
		if w.pointer.kind == noEvent || e.x != w.pointer.x || e.y != w.pointer.y {
			w.write(e.as(movement))
		}
		w.pointer = e
		w.writeClicksWhile(func(move minesweeper.Move) bool { return move.At == e.at && move.Cell == e.cell() })
	}
	w.writeClicksUpTo(w.trial.Clicks())
}

func (w *eventWriter) writeClicksBefore(at time.Duration) {
	w.writeClicksWhile(func(move minesweeper.Move) bool { return move.At < at })
}

func (w *eventWriter) writeClicksUpTo(count int) {
	w.writeClicksWhile(func(minesweeper.Move) bool { return w.reader.game.Clicks() < count })
}

// writeClicksWhile writes a press and a release for each move that is due. The click is
// at the pointer, or for a cell that the pointer is not in, in the middle of the cell.
func (w *eventWriter) writeClicksWhile(due func(minesweeper.Move) bool) {
	for _, move := range w.moves[w.reader.game.Clicks():] {
		if !due(move) {
			return
		}
		e := eventIn(move.At, noEvent, move.Cell)
		if w.pointer.kind != noEvent && w.pointer.cell() == move.Cell {
			e.x, e.y = w.pointer.x, w.pointer.y
		}
		press, release := clickFor(move.Action)
		w.write(e.as(press))
		w.write(e.as(release))
	}
}

func clickFor(action minesweeper.Action) (press, release eventKind) {
	switch action {
	case minesweeper.Open:
		return leftDown, leftUp
	case minesweeper.Chord:
		return middleDown, middleUp
	}
	return rightDown, rightUp
}

// write writes an event. Before one of the right button, it switches question
// marks on or off as the next move needs.
func (w *eventWriter) write(e event) {
	if next, ok := w.nextMove(w.reader.game); ok && e.kind.button() == minesweeper.RightButton {
		if next.Action == minesweeper.Flag && w.reader.marks || next.Action == minesweeper.Mark && !w.reader.marks {
			w.write(e.as(toggleMarks))
		}
	}
	w.events = append(w.events, e)
	w.reader.handle(e)
}
