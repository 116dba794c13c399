package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"minemill/game/play"
	"minemill/game/store"
)

// Kind is that of a Morris game's entry.
const Kind store.Kind = "morris"

// Tables tells the store how to keep Morris games, and the player's mistakes.
func Tables() store.Tables {
	games := store.Table{
		Kind:           Kind,
		NewBrief:       func() store.Brief { return new(Record) },
		Erasable:       true,
		Check:          check,
		Rebuild:        rebuild,
		Copies:         copies,
		Merge:          mergeEntries,
		ReadUnfinished: func(game, _ []byte) (store.Unfinished, error) { return readGame(game) },
	}
	return store.Tables{games, missedTable()}
}

func (g Game) entry() store.Entry { return g.entryWithKey(g.key()) }

func (g Game) entryWithKey(key string) store.Entry {
	g.Redo, g.Pending, g.Changes = nil, nil, 0
	e := store.NewEntry(Kind, new(g.Record()))
	e.Game = g.encode()
	e.Key = key
	return e
}

func readEntry(e store.Entry) (Game, Record, error) {
	var r Record
	if err := json.Unmarshal(e.Brief, &r); err != nil {
		return Game{}, r, err
	}
	g, err := readGame(e.Game)
	g.Ended, g.Outcome, g.Study = r.Ended, r.Outcome(), r.IsStudy()
	return g, r, err
}

func check(e store.Entry) (store.Entry, error) {
	if len(e.Game) == 0 {
		return e, errors.New("it has no game")
	}
	g, stated, err := readEntry(e)
	if err != nil {
		return e, err
	}
	if _, err := g.decode(); err != nil && len(g.Notes) > 0 {
		return e, err
	}
	g.Ended = store.Time(g.Ended)
	actual := g.Record()
	// Earlier releases did not state these.
	stated.Ended, stated.BlackBegan, stated.Study = actual.Ended, actual.BlackBegan, actual.Study
	stated.Corrections, stated.Feats = actual.Corrections, actual.Feats
	switch {
	case !slices.Contains(reasons, stated.Reason):
		return e, fmt.Errorf("%.40q is no reason for a game to end", stated.Reason)
	case g.Opponent != Imported && (actual.Reason == "" || actual.Result == play.GivenUp):
		return e, errors.New("it does not say how it ended")
	case actual != stated:
		return e, errors.New("its figures are not those of its game")
	}
	if g.HasNotes() && !g.Study && !slices.Equal(g.asFile().Record().Moves, g.Moves) {
		g = g.withNotes(g.notes()) // release 1.1.0 let notes run on in the main line
	}
	return g.withTitle().entry(), nil
}

// withTitle returns an imported game with the Title that earlier releases did not store.
func (g Game) withTitle() Game {
	if g.Opponent == Imported {
		g.Title = g.title()
	}
	return g
}

// RecordOf returns an empty record for an entry of another kind, or of a later release.
func RecordOf(e store.Entry) (r Record) {
	if e.Kind != Kind || json.Unmarshal(e.Brief, &r) != nil {
		return Record{}
	}
	return r
}

func rebuild(e store.Entry) store.Entry {
	g, stated, err := readEntry(e)
	switch {
	case err != nil: // it is from a later release, and is known by its id alone
	case g.withTitle().Title != g.Title, g.feats() != stated.Feats:
		return g.withTitle().entry()
	default:
		e.Key = g.key()
	}
	return e
}
