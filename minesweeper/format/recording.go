package format

import (
	"errors"
	"strings"
	"time"
	"unicode"

	"minemill/minesweeper"
)

// recording is what a binary replay of another program holds.
type recording struct {
	size       minesweeper.Size
	mines      []minesweeper.Cell
	cellSide   int                // in the file's pixels
	marks      bool               // a right click on a flag makes a question mark
	earlyFlags []minesweeper.Cell // set before the first event
	events     []event
	// statedTime is how long the file says that the game took, or 0 if it does
	// not say, or is not to be trusted.
	statedTime time.Duration
	origin     minesweeper.Origin // with the names in the writer's own encoding
	unfair     bool               // the writer does not call the game fair, which it says of wins alone
}

// readRecording reads an AVF, RMV, MVF or EVF replay, and plays it.
func readRecording(data []byte) (File, error) {
	// Those with a signature come first, and the loosest test last.
	decoders := []func(*recording, []byte) error{
		(*recording).decodeRMV, (*recording).decodeMVF, (*recording).decodeAVF, (*recording).decodeEVF, (*recording).decodeOldMVF,
	}
	for _, decode := range decoders {
		r := recording{cellSide: minesweeper.CellPixels, origin: minesweeper.Origin{Mode: minesweeper.TournamentMode}}
		err := decode(&r, data)
		if err == nil {
			return r.file()
		}
		if !errors.Is(err, ErrUnknownForm) {
			return File{}, err
		}
	}
	return File{}, ErrUnknownForm
}

// event returns an event at a time and a place as the file gives them.
func (r *recording) event(kind eventKind, millis int64, x, y int) event {
	return eventAt(time.Duration(millis)*time.Millisecond, kind, x, y, r.cellSide)
}

func (r *recording) add(kind eventKind, millis int64, x, y int) {
	r.events = append(r.events, r.event(kind, millis, x, y))
}

func (r *recording) addSample(was, now minesweeper.Buttons, millis int64, x, y int) {
	r.events = appendSample(r.events, was, now, r.event(movement, millis, x, y))
}

// clockSlack is how far a file's stated time may be from that of its events, and
// still be taken. Programs stamp the first release a little after their clock starts.
const clockSlack = 100 * time.Millisecond

func (r *recording) file() (File, error) {
	layout, err := minesweeper.NewLayout(r.size.Width, r.size.Height, r.mines)
	if err != nil {
		return File{}, err
	}
	game := r.play(layout, 0)
	lead := r.statedTime - game.Elapsed()
	if lead != 0 && lead.Abs() <= clockSlack && r.statedTime > 0 && game.Status().Over() {
		game = r.play(layout, lead)
	}
	origin := r.origin
	origin.Player = cleanName(origin.Player)
	origin.Program = cleanName(origin.Program)
	if r.unfair && game.Status() == minesweeper.Won {
		origin.Mode = origin.Mode.WithHelp()
	}
	replay := game.Replay().WithOrigin(origin)
	return File{Layout: layout, Replay: &replay}, nil
}

func (r *recording) play(layout *minesweeper.Layout, lead time.Duration) *minesweeper.Game {
	p := player{game: minesweeper.NewGameOn(layout), marks: r.marks, lead: lead}
	for _, c := range r.earlyFlags {
		p.handle(eventIn(0, rightDown, c))
		p.handle(eventIn(0, rightUp, c))
	}
	for _, e := range r.events {
		if p.game.Status().Over() {
			break
		}
		p.handle(e)
	}
	return p.game
}

// maxName is the number of letters that are kept of a player's or a program's name.
const maxName = 100

// cleanName returns a name as one short line of UTF-8.
func cleanName(name string) string {
	gap := func(letter rune) bool { return unicode.IsControl(letter) || unicode.IsSpace(letter) }
	letters := []rune(strings.Join(strings.FieldsFunc(plain(name), gap), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), maxName)]))
}

// withoutCopyright returns a program's name and version.
func withoutCopyright(text string) string {
	text, _, _ = strings.Cut(text, " Copyright")
	text, _, _ = strings.Cut(text, " (c)")
	return strings.TrimSuffix(text, ".")
}

// date returns a time in UTC, or the zero time if there is no such day.
func date(year, month, day, hour, minute, second, millis int) time.Time {
	t := time.Date(year, time.Month(month), day, hour, minute, second, millis*int(time.Millisecond), time.UTC)
	if int(t.Month()) != month || t.Day() != day {
		return time.Time{}
	}
	return t
}
