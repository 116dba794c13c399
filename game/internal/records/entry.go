package records

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// An Entry is one thing in the records, in the form that it is stored and
// exported in. All sums follow from the entries, so two collections merge by
// their ids alone. Exactly one of the pointers is set.
type Entry struct {
	Mines  *MinesRecord  `json:"mines,omitempty"`
	Morris *MorrisRecord `json:"morris,omitempty"`
	Lesson *Lesson       `json:"lesson,omitempty"`
	Puzzle *Puzzle       `json:"puzzle,omitempty"`
	Missed *Missed       `json:"missed,omitempty"`
	// Unknown is an entry of a later release, which is kept as it is.
	Unknown *Unknown `json:"-"`

	// Game and Replay are what ReadMines or ReadMorris reads.
	Game   json.RawMessage `json:"game,omitempty"`
	Replay []byte          `json:"-"`
}

// Unknown is the id and the JSON of an entry that makes no sense to this release.
type Unknown struct {
	ID   ID
	JSON []byte
}

// MinesEntry returns the entry of a game that has passed Check.
func MinesEntry(rec MinesRecord, game MinesGame) Entry {
	replay, _ := game.Replay.MarshalBinary() // it fails only for a size that Check refuses
	return Entry{Mines: &rec, Game: game.Header(), Replay: replay}
}

// MorrisEntry returns the entry of a game that has passed Check.
func MorrisEntry(rec MorrisRecord, game MorrisGame) Entry {
	game.Redo, game.Taking, game.Changes = nil, false, 0
	return Entry{Morris: &rec, Game: game.JSON()}
}

// ID returns the entry's id, which is empty if it is of no kind.
func (e Entry) ID() ID {
	id, _ := e.identity()
	return id
}

// Ended returns when the entry was made.
func (e Entry) Ended() time.Time {
	_, ended := e.identity()
	return *ended
}

// Imported reports whether the entry is a game that was played elsewhere.
func (e Entry) Imported() bool {
	return e.Mines != nil && e.Mines.Imported || e.Morris != nil && e.Morris.Opponent == Imported
}

func (e Entry) identity() (ID, *time.Time) {
	switch {
	case e.Mines != nil:
		return e.Mines.ID, &e.Mines.Ended
	case e.Morris != nil:
		return e.Morris.ID, &e.Morris.Ended
	case e.Lesson != nil:
		return "lesson:" + ID(e.Lesson.Lesson), &e.Lesson.Ended
	case e.Puzzle != nil:
		return e.Puzzle.ID, &e.Puzzle.Ended
	case e.Missed != nil:
		return e.Missed.ID, &e.Missed.Ended
	case e.Unknown != nil:
		return e.Unknown.ID, new(time.Time)
	}
	return "", new(time.Time)
}

// JSON returns the entry as a line of an export, with any replay inside its game.
func (e Entry) JSON() []byte {
	if e.Unknown != nil {
		return e.Unknown.JSON
	}
	text := mustMarshal(e)
	if len(e.Replay) > 0 {
		text = append(text[:len(text)-len("}}")], `,"replay":"`...)
		text = append(base64.StdEncoding.AppendEncode(text, e.Replay), `"}}`...)
	}
	return text
}

// ParseEntry reads what JSON wrote, and refuses what no play could have led to:
// a game is played through, and must give its figures.
func ParseEntry(text []byte) (e Entry, err error) {
	if err = json.Unmarshal(text, &e); err == nil {
		e, err = e.checked()
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%q cannot be a JSON %s", wrong.Field[strings.LastIndex(wrong.Field, ".")+1:], wrong.Value)
	}
	return e, err
}

var errFigures = errors.New("its figures are not those of its game")

func (e Entry) checked() (Entry, error) {
	id, ended := e.identity()
	*ended = ended.UTC().Truncate(time.Millisecond)
	switch kinds := count(e.Mines != nil, e.Morris != nil, e.Lesson != nil, e.Puzzle != nil, e.Missed != nil); {
	case kinds == 0:
		return e, errors.New("it is neither a game, a lesson nor a puzzle")
	case kinds > 1:
		return e, errors.New("it is two kinds of record at once")
	case ended.Year() < 1 || ended.Year() > 9999 || ended.IsZero():
		return e, errors.New("it does not say when it ended")
	case e.Lesson != nil:
		return Entry{Lesson: e.Lesson}, checkName("lesson", e.Lesson.Lesson)
	case e.Puzzle != nil:
		return Entry{Puzzle: e.Puzzle}, errors.Join(id.check(), checkName("kind", e.Puzzle.Kind))
	case e.Missed != nil:
		return Entry{Missed: e.Missed}, id.check()
	case len(e.Game) == 0:
		return e, errors.New("it has no game")
	case e.Mines != nil:
		return e.checkedMines()
	}
	return e.checkedMorris()
}

func (e Entry) checkedMines() (Entry, error) {
	game, err := ReadMines(e.Game, nil)
	if err != nil {
		return e, err
	}
	stated := *e.Mines
	rec, _ := game.Record(stated.Ended)
	// Format 1 did not count the kinds of click, and any win may go unranked.
	stated.Right, stated.Double, rec.Ranked = rec.Right, rec.Double, rec.Ranked && stated.Ranked
	if rec != stated {
		return e, errFigures
	}
	return MinesEntry(rec, game), nil
}

func (e Entry) checkedMorris() (Entry, error) {
	game, err := ReadMorris(e.Game)
	if err != nil {
		return e, err
	}
	stated := *e.Morris
	rec := game.Record(stated.Ended, stated.Outcome())
	stated.BlackBegan = rec.BlackBegan
	switch {
	case !slices.Contains(reasons(), stated.Reason):
		return e, fmt.Errorf("%.40q is no reason for a game to end", stated.Reason)
	case rec.Opponent != Imported && (rec.Reason == "" || rec.Result == GivenUp):
		return e, errors.New("it does not say how it ended")
	case rec != stated:
		return e, errFigures
	}
	return MorrisEntry(rec, game), nil
}

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// mustMarshal is for this package's own types, which JSON can always hold.
func mustMarshal[T any](value T) []byte {
	text, err := json.Marshal(value)
	if err != nil {
		panic("records: " + err.Error())
	}
	return text
}
