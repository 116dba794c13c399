package records

import (
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/minesweeper"
	"minemill/morris"
	"minemill/morris/pgn"
)

// contentID returns the id of an imported game. It follows from what makes the
// game the same game, so that none is added twice.
func contentID(content []byte) ID {
	sum := sha256.Sum256(content)
	return ID(base32.StdEncoding.EncodeToString(sum[:])[:26])
}

// ImportedMines returns the entry of a replay from a file, unless no cell was
// opened in it. The same board, start time and clicks are the same game. One
// that does not say when it was played ended at undated.
func ImportedMines(replay minesweeper.Replay, undated time.Time) (_ Entry, begun bool) {
	content, ended := minesPlay(replay), undated
	if origin := replay.Origin(); origin.Started.IsZero() {
		content = binary.AppendVarint(content, replay.Duration().Milliseconds())
	} else {
		content, ended = binary.AppendVarint(content, origin.Started.Unix()), origin.StartedIn(time.Local).Add(replay.Duration())
	}
	game := MinesGame{ID: contentID(content), Replay: replay, Elapsed: replay.Duration(), Imported: true}
	rec, begun := game.Record(storable(ended))
	return MinesEntry(rec, game), begun
}

// minesPlay returns a replay's board and clicks, without their times.
func minesPlay(replay minesweeper.Replay) []byte {
	size := replay.Size()
	data := []byte(size.String())
	if layout := replay.Layout(); layout != nil {
		for _, mine := range layout.Mines() {
			data = binary.AppendUvarint(data, uint64(size.Index(mine)))
		}
	}
	for i := range replay.Len() {
		move := replay.Move(i)
		// A file does not tell a flag from the question mark that may follow it.
		data = append(binary.AppendUvarint(data, uint64(size.Index(move.Cell))), byte(min(move.Action, minesweeper.Flag)))
	}
	return data
}

// MorrisID returns the id of a game from a file. The same moves under the same
// names, event and date are the same game, whatever its comments.
func MorrisID(tree *pgn.Tree) ID {
	played := tree.Record()
	facts := []string{played.Start.Rules().String(), played.Start.String(), MoveList(played.Moves).String()}
	for _, name := range []string{"White", "Black", "Event", "Round", "Date", "Time"} {
		facts = append(facts, trimmedTag(tree, name))
	}
	return contentID(fmt.Appendf(nil, "%q", facts))
}

func trimmedTag(tree *pgn.Tree, name string) string { return strings.Trim(tree.Tag(name), "? ") }

// ImportedMorris returns a game from a file, as it is kept. One that does not say
// when it was played ended at undated.
func ImportedMorris(tree *pgn.Tree, undated time.Time) (MorrisGame, MorrisRecord) {
	played := tree.Record()
	game := MorrisGame{
		ID: MorrisID(tree), Start: played.Start, Moves: played.Moves, PGN: tree.PGN(),
		Opponent: Imported, White: trimmedTag(tree, "White"), Black: trimmedTag(tree, "Black"),
	}
	outcome := played.Outcome()
	if played.Stated != morris.Unfinished && played.Stated != outcome.Result {
		outcome = morris.Outcome{Result: played.Stated}
	}
	return game, game.Record(storable(pgnTime(tree.Tag("Date"), tree.Tag("Time"), undated)), outcome)
}

// pgnTime reads PGN's date and time of day. An unknown month or day counts as the
// first, and an unknown time of day as noon.
func pgnTime(date, clock string, undated time.Time) time.Time {
	date = strings.NewReplacer(".??", ".1", "-", ".", "/", ".").Replace(strings.TrimSpace(date))
	for _, clock := range []string{clock, "12:00:00"} {
		if t, err := time.ParseInLocation("2006.1.2 15:04:05", date+" "+clock, time.Local); err == nil {
			return t
		}
	}
	return undated
}

// storable returns a time as it is stored. One that JSON could not hold becomes the present.
func storable(t time.Time) time.Time {
	if t = t.Truncate(time.Millisecond).UTC(); t.Year() <= 1 || t.Year() > 9999 {
		return Now()
	}
	return t
}

// SamePlay reports whether two entries are games with the same start and moves.
func (e Entry) SamePlay(other Entry) bool {
	if e.Mines != nil {
		a, errA := ReadMines(e.Game, e.Replay)
		b, errB := ReadMines(other.Game, other.Replay)
		return errA == nil && errB == nil && slices.Equal(minesPlay(a.Replay), minesPlay(b.Replay))
	}
	a, errA := ReadMorris(e.Game)
	b, errB := ReadMorris(other.Game)
	return errA == nil && errB == nil && a.Start == b.Start && slices.Equal(a.Moves, b.Moves)
}
