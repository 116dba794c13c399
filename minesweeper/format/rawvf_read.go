package format

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/minesweeper"
)

// rawvfIDs are the names of the events.
var rawvfIDs = [...]string{
	movement: "mv",
	leftDown: "lc", leftUp: "lr",
	rightDown: "rc", rightUp: "rr",
	middleDown: "mc", middleUp: "mr",
	shiftLeftDown: "sc", toggleMarks: "mt",
}

// rawvfKeys is what the "Key: value" lines above a RAWVF board say.
type rawvfKeys struct {
	recognised                    bool // some key shows that this is RAWVF
	size                          minesweeper.Size
	hasWidth, hasHeight, hasMines bool
	cellSide                      int
	marks                         bool
	superClick                    bool
	setUp                         int // the first clicks, which only set up the starting position
	origin                        minesweeper.Origin
	version                       string // of the program
	hardLogic                     bool
}

// read takes in the current line, if it is a key that matters.
func (k *rawvfKeys) read(in *lines) error {
	key, value, _ := strings.Cut(in.text, ":")
	value = strings.TrimSpace(value)
	number := func(to *int) error {
		n, ok := parseNumber(value)
		if !ok && k.recognised {
			return in.fault(BadHead)
		}
		*to = n
		k.recognised = k.recognised || ok
		return nil
	}
	switch strings.ToLower(strings.TrimSpace(key)) {
	case "rawvf_version":
		k.recognised = true
	case "width":
		k.hasWidth = true
		return number(&k.size.Width)
	case "height":
		k.hasHeight = true
		return number(&k.size.Height)
	case "mines":
		k.hasMines = true
		return number(&k.size.Mines)
	case "squaresize":
		return number(&k.cellSide)
	case "marks", "questionmarks":
		k.marks = strings.EqualFold(value, "on")
	case "superclick":
		k.superClick = strings.EqualFold(value, "on")
	case "setupclicks":
		k.setUp, _ = parseNumber(value)
	case "player":
		k.origin.Player = cleanName(value)
	case "program":
		k.origin.Program = value
	case "version":
		k.version = value
	case "mode":
		k.origin.Mode = parseMode(value)
	case "boardkind":
		k.hardLogic = strings.EqualFold(value, minesweeper.HardLogic.String())
	case "timestamp":
		k.origin.Started, k.origin.WallClock = parseTimestamp(value)
	}
	return nil
}

// originOf returns the origin of the replay under these keys.
func (k *rawvfKeys) originOf(replay minesweeper.Replay) minesweeper.Origin {
	origin := k.origin
	origin.Program = cleanName(origin.Program + " " + k.version)
	// Minemill 1 gave no version, and called all its games Classic.
	if origin.Program == minesweeper.OwnProgram && origin.Mode == minesweeper.TournamentMode {
		origin.Mode = minesweeper.OrdinaryMode
	}
	if k.hardLogic {
		origin.Mode = hardMode(origin.Mode)
	}
	if len(replay.SetUp()) > 0 {
		origin.Mode = withSetUp(origin.Mode)
	}
	return origin
}

// wallClockLayout is a date and a time with no zone.
const wallClockLayout = "2006-01-02T15:04:05.999"

// parseTimestamp reads a date in any of the forms that RAWVF's writers use. It
// returns the zero time for another.
func parseTimestamp(text string) (started time.Time, wallClock bool) {
	if count, err := strconv.ParseInt(text, 10, 64); err == nil {
		const lastSecond = 253402300799 // of the year 9999
		switch {
		case count <= lastSecond:
			return time.Unix(count, 0), false
		case count/1000 <= lastSecond:
			return time.UnixMilli(count), false
		}
		return time.UnixMicro(count), false
	}
	iso := strings.Replace(strings.ToUpper(text), " ", "T", 1)
	if t, err := time.Parse(time.RFC3339, iso); err == nil {
		return t, false
	}
	if t, err := time.Parse(wallClockLayout, iso); err == nil {
		return t, true
	}
	return arbiterDate(text), true
}

func (k *rawvfKeys) hasSize() bool { return k.hasWidth && k.hasHeight && k.hasMines }

// startsBoard reports whether a line is "Board:", or the first row where that is left out.
func (k *rawvfKeys) startsBoard(line string) bool {
	return strings.EqualFold(line, "board:") || k.hasSize() && strings.Trim(line, rawvfLetters+" ") == ""
}

// readRAWVF reads all from the start of the board on.
func readRAWVF(in *lines, keys rawvfKeys) (File, error) {
	if !keys.recognised {
		return File{}, ErrUnknownForm
	}
	if !keys.hasSize() {
		return File{}, in.fault(BadHead)
	}
	if err := keys.size.Check(); err != nil {
		return File{}, err
	}
	if strings.HasSuffix(in.text, ":") && !in.next() {
		return File{}, in.endedAfter(0, keys.size.Height)
	}
	layout, err := readMines(in, keys.size, rawvfLetters)
	if err != nil {
		return File{}, err
	}
	game := minesweeper.NewGameOn(layout)
	if err := playEvents(in, keys, game); err != nil {
		return File{}, err
	}
	replay := game.Replay()
	replay = replay.WithOrigin(keys.originOf(replay))
	return File{Layout: layout, Replay: &replay}, nil
}

// playEvents plays the lines after the board, up to the end of the game.
func playEvents(in *lines, keys rawvfKeys, game *minesweeper.Game) error {
	p := player{game: game, marks: keys.marks, superClick: keys.superClick}
	cellSide := cmp.Or(max(keys.cellSide, 0), minesweeper.CellPixels)
	mouseSeen := false
	beforeStart := false // the notes have a time below 0, and the mouse has done nothing yet
	timeAlone := false   // the line holds only a time, which is that of the notes below it
	for first := true; !game.Status().Over() && in.next(); first = false {
		if first && strings.Trim(in.text, rawvfLetters) == "" && len(in.text) == keys.size.Width {
			return in.fault(ExtraRow)
		}
		word, rest := cutWord(in.text)
		at, timed := parseSeconds(word)
		timeAlone = timed && rest == ""
		e, ok := parseEvent(at, rest, cellSide)
		switch {
		case !ok, e.kind != noEvent && !timed, e.kind == noEvent && timed && cutOff(rest):
			return in.fault(BadEvent)
		case e.kind != noEvent:
			if !mouseSeen {
				game.StartHere()
			}
			mouseSeen = true
			beforeStart = false
			p.handle(e)
		case timed:
			beforeStart = at < 0 && !mouseSeen
		default:
			rest = in.text
		}
		if beforeStart {
			setUpFromNote(game, rest)
		}
		if keys.setUp > 0 && game.Clicks() == keys.setUp {
			game.StartHere()
			keys.setUp = 0
		}
	}
	if !mouseSeen {
		game.StartHere()
	}
	if timeAlone && in.err == nil {
		return in.fault(BadEvent)
	}
	return in.err
}

// cutOff reports whether what follows a time is too short to be an event or a note.
func cutOff(text string) bool {
	id, _ := cutWord(text)
	return text != "" && len(id) < 2
}

// setUpFromNote plays a note "numberN COL ROW" or "flag COL ROW", for the starting position.
func setUpFromNote(game *minesweeper.Game, note string) {
	word, place := cutWord(strings.ToLower(note))
	col, row, placed := parsePair(place)
	move := minesweeper.Move{Cell: minesweeper.Cell{Row: row - 1, Col: col - 1}}
	switch {
	case strings.HasPrefix(word, "number"):
		move.Action = minesweeper.Open
	case word == "flag":
		move.Action = minesweeper.Flag
	default:
		return
	}
	if placed && game.Size().Contains(move.Cell) && game.Face(move.Cell) == minesweeper.Covered {
		game.Play(move)
	}
}

// parseEvent reads what follows a line's time: "ID [COL ROW] (X Y) [(STATE)]", or a
// note on the board, which is no event.
func parseEvent(at time.Duration, text string, cellSide int) (event, bool) {
	id, place := cutWord(text)
	kind := eventKind(max(slices.Index(rawvfIDs[:], strings.ToLower(id)), 0))
	e := event{at: at, kind: kind}
	if kind == noEvent || kind == toggleMarks {
		return e, true
	}
	return parsePlace(e, place, cellSide)
}

// cutWord returns the text up to a space or a bracket, and the rest.
func cutWord(text string) (word, rest string) {
	if i := strings.IndexAny(text, " ("); i >= 0 {
		return text[:i], strings.TrimLeft(text[i:], " ")
	}
	return text, ""
}

func parseSeconds(text string) (time.Duration, bool) {
	const longest = 1e9
	if text == "" || !strings.ContainsAny(text[:1], "+-.0123456789") {
		return 0, false
	}
	seconds, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.Abs(seconds) > longest {
		return 0, false
	}
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond, true
}

// parsePlace puts an event at "[COL ROW] (X Y)". The pixels count where there are
// any, as only they can tell that the mouse has left the board.
func parsePlace(e event, text string, cellSide int) (event, bool) {
	cellText, pixelText, bracket := strings.Cut(text, "(")
	if !bracket {
		col, row, ok := parsePair(cellText)
		near := func(n int) int { return min(max(n, 0), minesweeper.MaxSide+1) - 1 }
		return eventIn(e.at, e.kind, minesweeper.Cell{Row: near(row), Col: near(col)}), ok
	}
	pixelText, _, closed := strings.Cut(pixelText, ")")
	x, y, ok := parsePair(pixelText)
	return eventAt(e.at, e.kind, x, y, min(cellSide, maxPixel)), ok && closed
}

func parsePair(text string) (first, second int, ok bool) {
	firstText, secondText := cutWord(strings.TrimSpace(text))
	first, firstOK := parseNumber(firstText)
	second, secondOK := parseNumber(secondText)
	return first, second, firstOK && secondOK
}
