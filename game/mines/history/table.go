package history

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
)

// Kind is that of a Minesweeper game's entry.
const Kind store.Kind = "mines"

// Tables tells the store how to keep Minesweeper games.
func Tables() store.Tables {
	return store.Tables{claimsTable(), {
		Kind:           Kind,
		NewBrief:       func() store.Brief { return new(Record) },
		Erasable:       true,
		Check:          check,
		Rebuild:        rebuild,
		Copies:         copies,
		Merge:          merge,
		ReadUnfinished: func(header, replay []byte) (store.Unfinished, error) { return readGame(header, replay) },
	}}
}

func entryOf(r Record, g Game) store.Entry {
	e := store.NewEntry(Kind, &r)
	e.Game = g.header()
	e.Replay, _ = g.Replay.MarshalBinary() // it fails only for a size that no game has
	e.Key = r.key()
	return e
}

// RecordOf returns an empty record for an entry of another kind, or of a later release.
func RecordOf(e store.Entry) (r Record) {
	if e.Kind != Kind || json.Unmarshal(e.Brief, &r) != nil {
		return Record{}
	}
	return r
}

// rebuild gives the brief of an earlier release its kind of board, its path and its third star.
func rebuild(e store.Entry) store.Entry {
	stated := RecordOf(e)
	r := stated
	if r.NoGuess && r.BoardKind == minesweeper.Ordinary {
		r.BoardKind = minesweeper.NoGuess
	}
	if r.ID != "" && r.Path == 0 && len(e.Replay) > 0 {
		if game, err := readGame(e.Game, e.Replay); err == nil {
			r.BoardKind = game.BoardKind
			r.Path = game.pathLength()
			r.Flawless = r.Result == play.Won && game.flawlessWin()
		}
	}
	if r != stated {
		e.Brief = store.JSON(r)
	}
	e.Key = r.key()
	return e
}

func check(e store.Entry) (store.Entry, error) {
	if len(e.Game) == 0 {
		return e, errors.New("it has no game")
	}
	game, err := readGame(e.Game, nil)
	if err != nil {
		return e, err
	}
	stated := RecordOf(e)
	stated.Ended = store.Time(stated.Ended)
	actual, _ := game.Record(stated.Ended)
	// Earlier releases did not state these, and any win may go unranked.
	stated.BoardKind, stated.Path = actual.BoardKind, actual.Path
	stated.Right, stated.Double = actual.Right, actual.Double
	stated.Flawless = actual.Flawless
	actual.Ranked = actual.Ranked && stated.Ranked
	if actual != stated {
		return e, errors.New("its figures are not those of its game")
	}
	return entryOf(actual, game), nil
}

// key is the same for a game that was played here and for its file, but for the last word.
func (r Record) key() string {
	return fmt.Sprintf("%s %d %d %d imported=%t", r.Size, r.ThreeBV, r.Solved, r.Clicks, r.Imported)
}

// copies knows a game by its id, and the file of a game played here by its clicks and its time.
func copies(met store.Entry, find store.Finder) (store.Entry, []store.Entry, error) {
	found, err := find.ByID(met.ID)
	if err != nil || len(found) > 0 {
		return met, found, err
	}
	twin := RecordOf(met)
	twin.Imported = !twin.Imported
	found, err = find.ByKey(twin.key())
	return met, slices.DeleteFunc(found, func(kept store.Entry) bool { return !samePlay(kept, met) }), err
}

func samePlay(a, b store.Entry) bool {
	const slack = 10 * time.Millisecond // a file may round to hundredths
	first, errFirst := readGame(a.Game, a.Replay)
	second, errSecond := readGame(b.Game, b.Replay)
	return errFirst == nil && errSecond == nil &&
		(first.Replay.Duration()-second.Replay.Duration()).Abs() <= slack &&
		slices.Equal(boardAndClicks(first.Replay), boardAndClicks(second.Replay))
}

// merge keeps the game that was played here over its file, and of two files the one
// that says more of its mode.
func merge(kept, met store.Entry) store.Entry {
	if weight(met) > weight(kept) {
		return met
	}
	return kept
}

func weight(e store.Entry) int {
	game, err := readGame(e.Game, e.Replay)
	switch {
	case err != nil:
		return 5 // from a later release
	case !game.Imported:
		return 4
	case game.Helped:
		return 3
	case game.BoardKind.NeedsNoGuess():
		return 2
	case game.Replay.Origin().Mode != minesweeper.UnstatedMode:
		return 1
	}
	return 0
}

// importedEntry returns the entry of a replay from a file, which counts if a cell was
// opened. The same board, start time and clicks get the same id. A replay that does
// not say when it was played ended at undated.
func importedEntry(replay minesweeper.Replay, undated time.Time) (e store.Entry, counts bool) {
	origin := replay.Origin()
	moment, ended := replay.Duration().Milliseconds(), undated
	if !origin.Started.IsZero() {
		moment, ended = origin.Started.Unix(), origin.StartedIn(time.Local).Add(replay.Duration())
	}
	facts := Facts{
		ID:        store.ContentID(binary.AppendVarint(boardAndClicks(replay), moment)),
		BoardKind: origin.BoardKind(),
		Helped:    origin.Mode.Helped(),
		Imported:  true,
	}
	return Game{Facts: facts, Replay: replay, Elapsed: replay.Duration()}.Entry(store.Time(ended))
}

// boardAndClicks is what the ids of imported games are made of, so it must never change.
func boardAndClicks(replay minesweeper.Replay) []byte {
	size := replay.Size()
	data := []byte(size.String())
	if layout := replay.Layout(); layout != nil {
		for _, mine := range layout.Mines() {
			data = binary.AppendUvarint(data, uint64(size.Index(mine)))
		}
	}
	for i := range replay.Len() {
		move := replay.Move(i)
		data = binary.AppendUvarint(data, uint64(size.Index(move.Cell)))
		// A file does not tell a flag from the question mark that may follow it.
		data = append(data, byte(min(move.Action, minesweeper.Flag)))
	}
	return data
}
