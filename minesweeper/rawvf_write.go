package minesweeper

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"minemill/minesweeper/internal/replayfile"
)

// RAWVF returns the replay as a RAWVF file, with the path of the pointer and its
// origin. A move that the mouse did not make becomes a press and a release in the
// middle of its cell. It fails if no mines have been laid.
func (r Replay) RAWVF() ([]byte, error) {
	if r.layout == nil {
		return nil, errors.New("a game with no mines laid cannot be written as RAWVF")
	}
	marks := slices.ContainsFunc(slices.Concat(r.given, r.moves), func(m Move) bool { return m.Action == Mark })
	events, superClick := r.rawvfEvents(marks, false), false
	if events.invented > 0 {
		if other := r.rawvfEvents(marks, true); other.faithful && other.invented < events.invented {
			events, superClick = other, true
		}
	}
	return append(r.rawvfHead(marks, superClick), events.text...), nil
}

func (r Replay) rawvfHead(marks, superClick bool) []byte {
	text := fmt.Appendf(nil, "RawVF_Version: Rev5\nProgram: %s\n", cmp.Or(cleanName(r.origin.Program), "Minemill"))
	if player := cleanName(r.origin.Player); player != "" {
		text = fmt.Appendf(text, "Player: %s\n", player)
	}
	if started := r.origin.Started; r.origin.WallClock {
		text = fmt.Appendf(text, "Timestamp: %s\n", started.Format(wallClockLayout))
	} else if !started.IsZero() {
		text = fmt.Appendf(text, "Timestamp: %s\n", started.Format(time.RFC3339Nano))
	}
	text = fmt.Appendf(text, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\nMarks: %s\n",
		rawvfLevel(r.size), r.size.Width, r.size.Height, r.size.Mines, map[bool]string{false: "Off", true: "On"}[marks])
	if superClick {
		text = append(text, "SuperClick: On\n"...)
	}
	if len(r.given) > 0 {
		text = fmt.Appendf(text, "SetUpClicks: %d\n", len(r.given))
	}
	return fmt.Appendf(text, "Time: %.3f\nBBBV: %d\nMode: Classic\nBoard:%s\nEvents:\n",
		r.Duration().Seconds(), r.layout.ThreeBV(), r.layout.drawRows('0'))
}

// rawvfLevel names a size as RAWVF does, where Beginner is 8 × 8.
func rawvfLevel(size Size) string {
	switch size {
	case classicBeginner:
		return "Beginner"
	case Intermediate():
		return "Intermediate"
	case Expert():
		return "Expert"
	}
	return "Custom"
}

// eventWriter writes the events of a RAWVF file. A game's moves need not follow
// from its path by RAWVF's rules, as keys, fingers and flag mode make moves too.
// So it plays what it writes as a reader would, and holds that to the moves.
type eventWriter struct {
	text     []byte
	reader   mouse
	due      []Move // those not yet written
	invented int    // the moves that the path did not make
	faithful bool   // a reader will find just the moves
}

// maxRAWVFMoves is how many movements of the pointer fit a file that can be read
// again, with room to spare for the clicks. A longer path is thinned evenly.
const maxRAWVFMoves = 300_000

func (r Replay) rawvfEvents(marks, superClick bool) *eventWriter {
	w := &eventWriter{reader: mouse{game: NewGameOn(r.layout), marks: marks, superClick: superClick}, due: r.given, faithful: true}
	w.inventUpTo(0)
	w.due = r.moves
	count := 0
	for range r.path.samples() {
		count++
	}
	every := count/maxRAWVFMoves + 1
	var held Buttons
	for s := range r.path.samples() {
		e := event{time.Duration(s.ms) * time.Millisecond, replayfile.Move, s.x, s.y}
		w.inventUpTo(e.at - 1)
		if count--; s.held == held && count%every == 0 {
			w.write(e)
		}
		for _, b := range mouseButtons {
			if e.kind = b.down; s.held&^held&b.button != 0 {
				w.writeEdge(e)
			}
		}
		for _, b := range mouseButtons {
			if e.kind = b.up; held&^s.held&b.button != 0 && w.reader.holds(b.button) {
				w.writeEdge(e)
			}
		}
		held = s.held
	}
	w.inventUpTo(r.Duration())
	return w
}

var mouseButtons = [...]struct {
	button   Buttons
	down, up replayfile.Kind
}{
	{LeftButton, replayfile.LeftDown, replayfile.LeftUp},
	{RightButton, replayfile.RightDown, replayfile.RightUp},
	{MiddleButton, replayfile.MiddleDown, replayfile.MiddleUp},
}

// writeEdge writes a press or a release. If it would make another move than the
// one that is due, it is written off the board, where it makes none.
func (w *eventWriter) writeEdge(e event) {
	w.matchMarks(e.at)
	trial := w.reader
	if move, moved := trial.interpret(e); !moved {
		w.write(e)
	} else if len(w.due) > 0 && move == w.due[0] {
		w.write(e)
		w.due = w.due[1:]
	} else {
		w.write(eventIn(e.at, e.kind, offBoard))
		w.write(event{e.at, replayfile.Move, e.x, e.y})
	}
}

// inventUpTo writes a click for each move that is due by some time.
func (w *eventWriter) inventUpTo(at time.Duration) {
	for ; len(w.due) > 0 && w.due[0].At <= at; w.due = w.due[1:] {
		move := w.due[0]
		for _, b := range mouseButtons {
			if w.reader.holds(b.button) {
				w.write(eventIn(move.At, b.up, offBoard))
			}
		}
		w.matchMarks(move.At)
		w.invented++
		w.faithful = w.faithful && (move.Action != Open || !w.reader.superClick || !w.reader.isNumber(move.Cell))
		b := mouseButtons[[...]int{Open: 0, Flag: 1, Mark: 1, Chord: 2}[move.Action]]
		w.write(eventIn(move.At, b.down, move.Cell))
		w.write(eventIn(move.At, b.up, move.Cell))
	}
}

// matchMarks switches question marks on or off, as the move that is due needs.
func (w *eventWriter) matchMarks(at time.Duration) {
	if len(w.due) > 0 && w.due[0].Action >= Flag && w.due[0].Action != w.reader.marking() {
		w.write(eventIn(at, replayfile.ToggleMarks, w.due[0].Cell))
	}
}

func (w *eventWriter) write(e event) {
	w.text = fmt.Appendf(w.text, "%.3f %s ", e.at.Seconds(), rawvfIDs[e.kind])
	if c := e.cell(); w.reader.game.size.Contains(c) {
		w.text = fmt.Appendf(w.text, "%d %d ", c.Col+1, c.Row+1)
	}
	w.text = fmt.Appendf(w.text, "(%d %d)\n", e.x, e.y)
	w.reader.handle(e)
}
