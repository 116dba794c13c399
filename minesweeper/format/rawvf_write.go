package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/minesweeper"
)

// RAWVF returns a replay as a RAWVF file, with its origin and the path of the
// pointer. It fails if no mines have been laid.
func RAWVF(r minesweeper.Replay) ([]byte, error) {
	layout := r.Layout()
	if layout == nil {
		return nil, errors.New("a game with no mines laid cannot be written as RAWVF")
	}
	moves := r.SetUp()
	setUp := len(moves)
	for i := range r.Len() {
		moves = append(moves, r.Move(i))
	}
	marks := slices.ContainsFunc(moves, func(m minesweeper.Move) bool { return m.Action == minesweeper.Mark })
	w := eventWriter{
		text:   rawvfHead(r, marks),
		moves:  moves,
		reader: player{game: minesweeper.NewGameOn(layout), marks: marks},
		trial:  minesweeper.NewGameOn(layout),
	}
	w.writeClicksUpTo(setUp)
	w.writePath(r)
	w.writeClicksUpTo(len(moves))
	return w.text, nil
}

// ownProgram is the program of a replay that names no other.
const ownProgram = "Minemill"

func rawvfHead(r minesweeper.Replay, marks bool) []byte {
	var text []byte
	key := func(name string, value string) { text = fmt.Appendf(text, "%s: %s\n", name, value) }
	origin, size := r.Origin(), r.Size()
	program := cmp.Or(cleanName(origin.Program), ownProgram)
	mode := origin.Mode
	if len(r.SetUp()) > 0 {
		mode = withSetUp(mode)
	}
	key("RawVF_Version", "Rev5")
	key("Program", program)
	if program == ownProgram && mode == minesweeper.TournamentMode {
		key("Version", "2") // see [rawvfKeys.originOf]
	}
	if player := cleanName(origin.Player); player != "" {
		key("Player", player)
	}
	if origin.WallClock {
		key("Timestamp", origin.Started.Format(wallClockLayout))
	} else if !origin.Started.IsZero() {
		key("Timestamp", origin.Started.Format(time.RFC3339Nano))
	}
	key("Level", rawvfLevel(size))
	key("Width", strconv.Itoa(size.Width))
	key("Height", strconv.Itoa(size.Height))
	key("Mines", strconv.Itoa(size.Mines))
	if marks {
		key("Marks", "On")
	} else {
		key("Marks", "Off")
	}
	if setUp := len(r.SetUp()); setUp > 0 {
		key("SetUpClicks", strconv.Itoa(setUp))
	}
	key("Time", fmt.Sprintf("%.3f", r.Duration().Seconds()))
	key("BBBV", strconv.Itoa(r.Layout().ThreeBV()))
	key("Mode", modeWords[cmp.Or(mode, minesweeper.TournamentMode)])
	_, rows, _ := strings.Cut(r.Layout().String(), "\n")
	return fmt.Appendf(text, "Board:\n%s\nEvents:\n", strings.ReplaceAll(rows, ".", "0"))
}

// rawvfLevel names a size as RAWVF does, where Beginner is 8 × 8.
func rawvfLevel(size minesweeper.Size) string {
	switch size {
	case minesweeper.ClassicBeginner():
		return "Beginner"
	case minesweeper.Intermediate():
		return "Intermediate"
	case minesweeper.Expert():
		return "Expert"
	}
	return "Custom"
}

// eventWriter writes the events of a RAWVF file. A game's moves need not follow from
// its path by RAWVF's rules, as keys, fingers and flag mode make moves too. So the path
// is taken a gesture at a time, from a press until all buttons are up. A gesture that
// makes the moves that were made is written as it is. Of any other only the movement is
// written, with a plain click for each move.
type eventWriter struct {
	text    []byte
	moves   []minesweeper.Move
	reader  player            // plays what is written, as a reader will
	trial   *minesweeper.Game // where a gesture is tried before it is written
	pointer event             // the latest event of the path, if its kind is set
}

// maxRAWVFMoves is how many movements of the pointer fit a file that can be read
// again, with room to spare for the clicks. A longer path is thinned evenly.
const maxRAWVFMoves = 300_000

func (w *eventWriter) writePath(r minesweeper.Replay) {
	left := 0
	for range r.Path() {
		left++
	}
	every := left/maxRAWVFMoves + 1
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
	w.text = fmt.Appendf(w.text, "%.3f %s ", e.at.Seconds(), rawvfIDs[e.kind])
	if c := e.cell(); w.reader.game.Size().Contains(c) {
		w.text = fmt.Appendf(w.text, "%d %d ", c.Col+1, c.Row+1)
	}
	w.text = fmt.Appendf(w.text, "(%d %d)\n", e.x, e.y)
	w.reader.handle(e)
}
