package history

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"minemill/game/store"
	"minemill/morris"
)

const missedKind store.Kind = "missed"

func missedTable() store.Table {
	return store.Table{Kind: missedKind, NewBrief: func() store.Brief { return new(Missed) }, Merge: mergeMissed}
}

// Missed is a position in which the player went wrong. It comes back as a puzzle.
type Missed struct {
	ID     store.ID  `json:"id"`
	Ended  time.Time `json:"ended"`          // when it was missed
	Tried  time.Time `json:"tried,omitzero"` // when it was last solved
	Due    time.Time `json:"due"`
	Streak int       `json:"streak,omitempty"` // how often in a row it has been solved since
	Learnt bool      `json:"learnt,omitempty"` // it comes back no more

	Position morris.Position `json:"-"`
	Played   morris.Move     `json:"-"`
	Better   morris.Move     `json:"-"`
}

// NewMissed returns a position that has just been missed. The same position
// always has the same id.
func NewMissed(p morris.Position, played, better morris.Move, now, due time.Time) Missed {
	id := store.ID("missed:" + p.Rules().String() + ":" + p.String())
	return Missed{ID: id, Ended: store.Time(now), Due: due, Position: p, Played: played, Better: better}
}

// Identity is part of store.Brief.
func (m *Missed) Identity() (store.ID, time.Time) { return m.ID, m.Ended }

type plainMissed Missed

// missedJSON adds the stored form of the fields that have none of their own.
type missedJSON struct {
	plainMissed
	Rules        morris.Rules `json:"rules,omitzero"`
	PositionText string       `json:"position"`
	Moves        MoveList     `json:"moves"` // the one played, and the better one
}

// MarshalJSON returns the stored form.
func (m *Missed) MarshalJSON() ([]byte, error) {
	stored := missedJSON{plainMissed(*m), m.Position.Rules(), m.Position.String(), MoveList{m.Played, m.Better}}
	stored.Due, stored.Tried = m.Due.UTC(), m.Tried.UTC()
	return json.Marshal(stored)
}

// UnmarshalJSON reads the stored form, and checks its moves.
func (m *Missed) UnmarshalJSON(data []byte) error {
	var stored missedJSON
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	p, err := stored.Rules.ParsePosition(stored.PositionText)
	if err != nil {
		return err
	}
	if len(stored.Moves) != 2 {
		return errors.New("a missed position has two moves")
	}
	*m = Missed(stored.plainMissed)
	m.Position, m.Played, m.Better = p, stored.Moves[0], stored.Moves[1]
	return errors.Join(p.Check(m.Played), p.Check(m.Better))
}

// lastSeen returns when the player last missed or solved the position, as far as is known.
func (m *Missed) lastSeen() time.Time {
	times := []time.Time{m.Ended, m.Tried}
	if m.Learnt {
		times = append(times, m.Due)
	}
	return slices.MaxFunc(times, time.Time.Compare)
}

// mergeMissed keeps the copy that the player saw last, and else the one that has come further.
func mergeMissed(kept, met store.Entry) store.Entry {
	var a, b Missed
	if json.Unmarshal(kept.Brief, &a) != nil || json.Unmarshal(met.Brief, &b) != nil {
		return kept
	}
	order := cmp.Or(
		a.lastSeen().Compare(b.lastSeen()),
		a.Streak-b.Streak,
		a.Due.Compare(b.Due),
		slices.Compare(store.JSON(&a), store.JSON(&b)))
	if order < 0 {
		return met
	}
	return kept
}

// SaveMissed keeps a missed position, unless a copy has been seen later.
func (h *History) SaveMissed(m Missed) { h.store.Add(store.NewEntry(missedKind, &m)) }

// Missed returns the missed positions that are not yet learnt, the first due first.
func (h *History) Missed() (missed []Missed) {
	for _, m := range store.Briefs[*Missed](h.store, missedKind) {
		if !m.Learnt {
			missed = append(missed, *m)
		}
	}
	slices.SortFunc(missed, func(a, b Missed) int { return cmp.Or(a.Due.Compare(b.Due), cmp.Compare(a.ID, b.ID)) })
	return missed
}
