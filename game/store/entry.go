package store

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// An ID names a game from its first move on, on every computer.
type ID string

// NewID returns an id that no other game has.
func NewID() ID { return ID(rand.Text()) }

// ContentID returns an id that follows from content alone.
func ContentID(content []byte) ID {
	sum := sha256.Sum256(content)
	return ID(base32.StdEncoding.EncodeToString(sum[:])[:26])
}

const longestID = 100

// Check refuses an id that is empty or too long.
func (id ID) Check() error {
	if id == "" || len(id) > longestID {
		return fmt.Errorf("its id is not 1 to %d bytes long", longestID)
	}
	return nil
}

// Now returns the time as it is stored: in UTC, to the millisecond.
func Now() time.Time { return Time(time.Now()) }

// Time returns t as it is stored. A time that JSON could not hold becomes the present.
func Time(t time.Time) time.Time {
	if t.UTC().Year() <= 1 || t.UTC().Year() > 9999 {
		t = time.Now()
	}
	return t.Truncate(time.Millisecond).UTC()
}

// A Kind names a kind of entry, such as "mines" or "lesson". It is the entry's key in an export.
type Kind string

// An Entry is one thing in the records. The store gives its bytes no meaning.
type Entry struct {
	Kind   Kind
	ID     ID
	Brief  []byte // JSON: all that lists and sums need
	Game   []byte // JSON: the rest, which is read when the game is opened
	Replay []byte
	// Key is what copies under another id are found by. It follows from the
	// other fields, through Table.Rebuild.
	Key string
}

func (e Entry) equal(other Entry) bool {
	return e.ID == other.ID && bytes.Equal(e.Brief, other.Brief) && e.sameGame(other)
}

func (e Entry) sameGame(other Entry) bool {
	return bytes.Equal(e.Game, other.Game) && bytes.Equal(e.Replay, other.Replay)
}

// A Brief is a decoded Entry.Brief. It never changes, so goroutines may share it.
type Brief interface {
	// Identity returns the entry's id, and when the entry was made.
	Identity() (ID, time.Time)
}

// NewEntry returns an entry that has only a brief.
func NewEntry(kind Kind, brief Brief) Entry {
	id, _ := brief.Identity()
	return Entry{Kind: kind, ID: id, Brief: JSON(brief)}
}

// JSON encodes a value of a type that JSON can always hold.
func JSON[T any](value T) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic("store: " + err.Error())
	}
	return text
}

// A Table tells the store how to treat one kind of entry. Only Kind and NewBrief must be set.
type Table struct {
	Kind Kind
	// NewBrief returns a pointer to decode a brief into.
	NewBrief func() Brief
	// Erasable entries go when the player erases the records.
	Erasable bool
	// Check refuses an entry from an export that no play could have led to, and
	// returns any other as it is to be stored.
	Check func(Entry) (Entry, error)
	// Rebuild works out all that follows from the payload of an entry that is migrated or
	// repaired: its Key, and whatever its brief lacks.
	Rebuild func(Entry) Entry
	// Copies returns the stored entries that are the same game as met. If there are
	// none, it returns met under a free id. Unless it is set, ids alone decide.
	Copies func(met Entry, find Finder) (Entry, []Entry, error)
	// Merge returns one entry for two copies. Unless it is set, kept stays.
	Merge func(kept, met Entry) Entry
	// ReadUnfinished reads what Unfinished.Encode wrote, with its pieces joined.
	ReadUnfinished func(game, replay []byte) (Unfinished, error)
}

// A Finder looks up stored entries.
type Finder interface {
	ByID(ID) ([]Entry, error)
	// ByKey returns those whose Key starts with prefix.
	ByKey(prefix string) ([]Entry, error)
}

// Tables is all the kinds of entry that this release knows. An entry of any other
// kind is from a later release: it is kept as it is, and counts for nothing.
type Tables []Table

func (ts Tables) of(kind Kind) Table {
	for _, t := range ts {
		if t.Kind == kind {
			return t
		}
	}
	return Table{}
}

var errUnknownKind = errors.New("it is neither a game, a lesson nor a puzzle")

func (ts Tables) brief(e Entry) (Brief, error) {
	t := ts.of(e.Kind)
	if t.NewBrief == nil {
		return nil, errUnknownKind
	}
	brief := t.NewBrief()
	return brief, json.Unmarshal(e.Brief, brief)
}

// Knows reports whether an entry makes sense to this release.
func (ts Tables) Knows(e Entry) bool {
	_, err := ts.brief(e)
	return err == nil
}

func (ts Tables) merge(kept, met Entry) Entry {
	merge := ts.of(met.Kind).Merge
	if merge == nil || kept.Kind != met.Kind || kept.equal(met) {
		return kept
	}
	return merge(kept, met)
}

func (ts Tables) rebuild(e Entry) Entry {
	if rebuild := ts.of(e.Kind).Rebuild; rebuild != nil {
		return rebuild(e)
	}
	return e
}

// ExportLine returns the entry as a line of an export, with any replay inside its game.
func (e Entry) ExportLine() []byte {
	line := fmt.Appendf(nil, "{%s:%s", JSON(e.Kind), e.Brief)
	switch {
	case len(e.Replay) > 0:
		line = fmt.Appendf(line, `,"game":%s,"replay":%s}`, bytes.TrimSuffix(e.Game, []byte("}")), JSON(e.Replay))
	case len(e.Game) > 0:
		line = fmt.Appendf(line, `,"game":%s`, e.Game)
	}
	return append(line, '}')
}

// splitLine takes an export's line apart, and leaves the id unset. Of several
// keys it takes the one that this release knows.
func (ts Tables) splitLine(line []byte) (Entry, error) {
	var parts map[Kind]json.RawMessage
	if json.Unmarshal(line, &parts) != nil {
		return Entry{}, errUnknownKind
	}
	e := Entry{Game: parts["game"]}
	delete(parts, "game")
	for kind, brief := range parts {
		if ts.of(kind).NewBrief == nil && len(parts) > 1 {
			continue
		}
		if e.Kind != "" {
			return Entry{}, errors.New("it is two kinds of record at once")
		}
		e.Kind, e.Brief = kind, brief
	}
	return e, nil
}

// ParseLine reads what Entry.ExportLine wrote, and refuses what no play could have led to.
func (ts Tables) ParseLine(line []byte) (Entry, error) {
	e, err := ts.parseLine(line)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return e, fmt.Errorf("%q cannot be a JSON %s", field, wrong.Value)
	}
	return e, err
}

func (ts Tables) parseLine(line []byte) (Entry, error) {
	e, err := ts.splitLine(line)
	if err != nil {
		return e, err
	}
	brief, err := ts.brief(e)
	if err != nil {
		return e, err
	}
	id, ended := brief.Identity()
	if ended.IsZero() {
		return e, errors.New("it does not say when it ended")
	}
	if err := id.Check(); err != nil {
		return e, err
	}
	if check := ts.of(e.Kind).Check; check != nil {
		return check(e)
	}
	e.ID, e.Game = id, nil
	e.Brief, err = json.Marshal(brief)
	return e, err
}
