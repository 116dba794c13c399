package format

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"minemill/internal/version"
	"minemill/minesweeper"
)

// RAWVF returns a replay as a RAWVF file, with its origin and the path of the
// pointer. An origin with no program gets this one and its version. It fails if no mines have been laid.
func RAWVF(r minesweeper.Replay) ([]byte, error) {
	if r.Layout() == nil {
		return nil, errors.New("a game with no mines laid cannot be written as RAWVF")
	}
	moves := allMoves(r)
	text := rawvfHead(r, usesMarks(moves))
	for _, e := range eventsOf(r, moves, len(r.SetUp())) {
		text = fmt.Appendf(text, "%.3f %s ", e.at.Seconds(), rawvfIDs[e.kind])
		if c := e.cell(); r.Size().Contains(c) {
			text = fmt.Appendf(text, "%d %d ", c.Col+1, c.Row+1)
		}
		text = fmt.Appendf(text, "(%d %d)\n", e.x, e.y)
	}
	return text, nil
}

func rawvfHead(r minesweeper.Replay, marks bool) []byte {
	var text []byte
	key := func(name string, value string) { text = fmt.Appendf(text, "%s: %s\n", name, value) }
	origin, size := r.Origin(), r.Size()
	program, mode := cleanName(origin.Program), writtenMode(r)
	key("RawVF_Version", "Rev5")
	key("Program", cmp.Or(program, minesweeper.OwnProgram))
	// With no version, Classic would be read as an ordinary game: see [rawvfKeys.originOf].
	if program == "" || program == minesweeper.OwnProgram && mode == minesweeper.TournamentMode {
		key("Version", version.Number)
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
	key("Mode", modeWords[plainMode(mode)])
	if plainMode(mode) != mode {
		key("BoardKind", minesweeper.HardLogic.String())
	}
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
