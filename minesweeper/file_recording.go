package minesweeper

import (
	"errors"
	"strings"
	"time"
	"unicode"

	"minemill/minesweeper/internal/replayfile"
)

// clockSlack is how far a file's stated time may be from that of its events, and
// still be taken. Programs stamp the first release a little after their clock starts.
const clockSlack = 100 * time.Millisecond

// readRecording reads an AVF, RMV, MVF or EVF replay, and plays it.
func readRecording(data []byte) (File, error) {
	rec, err := replayfile.Decode(data)
	if fault, ok := errors.AsType[*replayfile.Error](err); ok {
		faults := [...]FileFault{replayfile.Damaged: Damaged, replayfile.UnknownVersion: UnknownVersion, replayfile.UnknownMode: UnknownMode}
		return File{}, &FileError{Fault: faults[fault.Fault], Form: fault.Format, Got: fault.Value}
	} else if err != nil {
		return File{}, ErrUnknownForm
	}
	layout, err := layoutFrom(rec.Width, rec.Height, rec.Mines)
	if err != nil {
		return File{}, err
	}
	game := playRecording(layout, rec, 0)
	if lead := rec.StatedTime - game.Elapsed(); lead != 0 && lead.Abs() <= clockSlack && rec.StatedTime > 0 && game.status.Over() {
		game = playRecording(layout, rec, lead)
	}
	replay := game.Replay().WithOrigin(Origin{cleanName(rec.Player), cleanName(rec.Program), rec.Started, rec.WallClock, UnstatedMode})
	return File{Layout: layout, Replay: &replay}, nil
}

func layoutFrom(width, height int, mines []replayfile.Cell) (*Layout, error) {
	cells := make([]Cell, len(mines))
	for i, c := range mines {
		cells[i] = Cell(c)
	}
	return NewLayout(width, height, cells)
}

func playRecording(layout *Layout, rec replayfile.Recording, lead time.Duration) *Game {
	m := mouse{game: NewGameOn(layout), marks: rec.Marks, lead: lead}
	m.game.path.steps = make([]byte, 0, 5*len(rec.Events)/2)
	for _, c := range rec.EarlyFlags {
		m.handle(eventIn(0, replayfile.RightDown, Cell(c)))
		m.handle(eventIn(0, replayfile.RightUp, Cell(c)))
	}
	for _, e := range rec.Events {
		if m.game.status.Over() {
			break
		}
		m.handle(eventAt(e.At, e.Kind, int(e.X), int(e.Y), rec.CellSize))
	}
	return m.game
}

// maxName is the number of letters that are kept of a player's or a program's name.
const maxName = 100

// cleanName returns a name as one short line of UTF-8.
func cleanName(name string) string {
	gap := func(letter rune) bool { return unicode.IsControl(letter) || unicode.IsSpace(letter) }
	letters := []rune(strings.Join(strings.FieldsFunc(plain(name), gap), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), maxName)]))
}
