package sqlite

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"golang.org/x/text/cases"

	"minemill/game/internal/records"
	"minemill/minesweeper"
)

// Format is the version of the database that this release writes.
// docs/storage.md describes it.
const Format = 2

const tablesSQL = `
CREATE TABLE mines (
	seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, ended INTEGER, sum INTEGER,
	size TEXT, no_guess INTEGER, daily TEXT, late INTEGER, result TEXT, helped INTEGER, ranked INTEGER, imported INTEGER, player TEXT,
	ms INTEGER, bv INTEGER, solved INTEGER, clicks INTEGER, right_clicks INTEGER, double_clicks INTEGER,
	board INTEGER, marks INTEGER, standing INTEGER, speed INTEGER, efficiency INTEGER, game TEXT, replay BLOB);
CREATE TABLE morris (
	seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, ended INTEGER, sum INTEGER,
	rules TEXT, opponent TEXT, rating INTEGER, rating_after INTEGER, black INTEGER, white_name TEXT, black_name TEXT, names TEXT,
	result TEXT, reason TEXT, moves INTEGER, black_began INTEGER, hinted INTEGER, undone INTEGER, game TEXT);
CREATE TABLE learning (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, ended INTEGER, sum INTEGER, entry TEXT);
CREATE TABLE unfinished (slot TEXT PRIMARY KEY, saved INTEGER, sum INTEGER, game TEXT);
CREATE TABLE pieces (seq INTEGER PRIMARY KEY, slot TEXT, piece BLOB);
CREATE TABLE coach (id TEXT PRIMARY KEY, sum INTEGER, notes BLOB);
`

// Each index holds every column that its lists are filtered by, so that only the
// rows of the page itself are read. A far page passes over tens of thousands of
// keys, and board and marks, which repeat other columns, make each quick to test.
const indexesSQL = `
CREATE INDEX mines_by_date ON mines (board, ended DESC, seq DESC, marks, ms, bv, id, daily);
CREATE INDEX mines_by_time ON mines (board, standing, ms, seq, marks);
CREATE INDEX mines_by_bv ON mines (board, standing, bv DESC, seq, marks);
CREATE INDEX mines_by_speed ON mines (board, standing, speed DESC, seq, marks);
CREATE INDEX mines_by_efficiency ON mines (board, standing, efficiency DESC, seq, marks);
CREATE INDEX morris_by_date ON morris (rules, ended DESC, seq DESC, opponent, result, names);
CREATE INDEX morris_played_here ON morris (ended, seq) WHERE opponent != 'imported';
`

// schemaCookie is what SQLite's count of changes to the schema is set to. While
// it stands, no program has changed the schema on purpose.
const schemaCookie = 2_000_000

// finishSchema follows the tables, and any rows that they start with.
func finishSchema(ctx context.Context, q querier) error {
	_, err := q.ExecContext(ctx, indexesSQL+fmt.Sprintf("PRAGMA user_version = %d; PRAGMA schema_version = %d", Format, schemaCookie))
	return err
}

// The standings of Minesweeper games, in the order of a sorted list.
const (
	comparableWin = iota
	otherWin
	lost
	givenUp
)

// The marks of a Minesweeper game, which are added to its standing.
const (
	standingMask = 3
	importedMark = 4
	flagsMark    = 8
	lateMark     = 16
	helpedMark   = 32
)

func mark(set bool, bit int) int {
	if set {
		return bit
	}
	return 0
}

// boardKey writes a board in decimal digits: 30 × 16 with 99 mines is 30_016_00099_0.
func boardKey(b records.Board) int64 {
	return int64(b.Size.Width*1000+b.Size.Height)*1e6 + int64(b.Size.Mines*10+mark(b.NoGuess, 1))
}

func boardOf(key int64) records.Board {
	return records.Board{Size: minesweeper.Size{Width: int(key / 1e9), Height: int(key / 1e6 % 1000), Mines: int(key / 10 % 1e5)}, NoGuess: key%10 == 1}
}

// A row is an entry as the columns of its table hold it.
type row struct {
	seq, ended, sum int64
	id              records.ID
	mines           records.MinesRecord
	morris          records.MorrisRecord
	kind            string // the size of a board, or the name of the rules
	names           string
	board           int64
	marks, standing int
	speed           int64 // in millionths, as is the efficiency
	efficiency      int64
	text            string // the game, or all of an entry that is no game
	replay          []byte
}

// A table holds one kind of entry. Each begins with seq, id, ended and sum.
type table struct {
	name    string
	columns string           // the others
	fields  func(*row) []any // where each of those is in a row, as a pointer that values knows
}

var (
	minesTable = &table{"mines", `size, no_guess, daily, late, result, helped, ranked, imported, player,
		ms, bv, solved, clicks, right_clicks, double_clicks, board, marks, standing, speed, efficiency, game, replay`, func(r *row) []any {
		m := &r.mines
		return []any{
			&r.kind, &m.NoGuess, (*string)(&m.Daily), &m.Late, (*string)(&m.Result), &m.Helped, &m.Ranked, &m.Imported, &m.Player,
			&m.Ms, &m.ThreeBV, &m.Solved, &m.Clicks, &m.Right, &m.Double, &r.board, &r.marks, &r.standing, &r.speed, &r.efficiency, &r.text, &r.replay,
		}
	}}
	morrisTable = &table{"morris", `rules, opponent, rating, rating_after, black, white_name, black_name, names,
		result, reason, moves, black_began, hinted, undone, game`, func(r *row) []any {
		m := &r.morris
		return []any{
			&r.kind, (*string)(&m.Opponent), &m.Rating, &m.RatingAfter, &m.Black, &m.WhiteName, &m.BlackName, &r.names,
			(*string)(&m.Result), (*string)(&m.Reason), &m.Moves, &m.BlackBegan, &m.Hinted, &m.Undone, &r.text,
		}
	}}
	learningTable = &table{"learning", "entry", func(r *row) []any { return []any{&r.text} }}
	tables        = []*table{minesTable, morrisTable, learningTable}
)

func rowOf(e records.Entry) (*table, *row) {
	r := &row{id: e.ID(), ended: e.Ended().UnixMilli(), text: string(e.Game), replay: e.Replay}
	switch {
	case e.Mines != nil:
		r.mines, r.kind = *e.Mines, e.Mines.Size.String()
		r.speed, r.efficiency = int64(1e6*e.Mines.Stats().Speed()), int64(1e6*e.Mines.Stats().Efficiency())
		switch {
		case e.Mines.Comparable():
		case e.Mines.Result == records.Won:
			r.standing = otherWin
		case e.Mines.Result == records.Lost:
			r.standing = lost
		default:
			r.standing = givenUp
		}
		r.board = boardKey(e.Mines.Board())
		r.marks = r.standing | mark(e.Mines.Imported, importedMark) | mark(e.Mines.Right > 0, flagsMark) | mark(e.Mines.Late, lateMark) | mark(e.Mines.Helped, helpedMark)
		return minesTable, r
	case e.Morris != nil:
		r.morris, r.kind, r.names = *e.Morris, e.Morris.Rules.String(), fold(e.Morris.WhiteName+"\n"+e.Morris.BlackName)
		return morrisTable, r
	}
	r.text = string(e.JSON())
	return learningTable, r
}

func fold(text string) string { return cases.Fold().String(text) }

// entry returns what a row holds. One that makes no sense, though it passed its
// checksum, is from a later release.
func (t *table) entry(r *row) records.Entry {
	e := records.Entry{Game: []byte(r.text), Replay: r.replay}
	var err error
	switch t {
	case minesTable:
		e.Mines = &r.mines
		e.Mines.ID, e.Mines.Ended = r.id, timeOf(r.ended)
		err = e.Mines.Size.UnmarshalText([]byte(r.kind))
	case morrisTable:
		e.Morris = &r.morris
		e.Morris.ID, e.Morris.Ended = r.id, timeOf(r.ended)
		err = e.Morris.Rules.UnmarshalText([]byte(r.kind))
	default:
		e = records.Entry{}
		err = json.Unmarshal([]byte(r.text), &e)
	}
	if err != nil || e.ID() != r.id || t == learningTable && (e.Mines != nil || e.Morris != nil) {
		return records.Entry{Unknown: &records.Unknown{ID: r.id, JSON: []byte(r.text)}}
	}
	return e
}

func timeOf(millis int64) time.Time { return time.UnixMilli(millis).UTC() }

// values returns what a row's checksum is made of.
func (t *table) values(r *row) []any {
	values := append([]any{string(r.id), r.ended}, t.fields(r)...)
	for i, field := range values {
		switch f := field.(type) {
		case *string:
			values[i] = *f
		case *int:
			values[i] = int64(*f)
		case *int64:
			values[i] = *f
		case *bool:
			values[i] = *f
		case *[]byte:
			values[i] = *f
		}
	}
	return values
}

// checksum guards a row. SQLite notices damage to its own structure, but not to
// the values that it holds.
func checksum(values ...any) int64 {
	data := make([]byte, 0, 1024)
	for _, value := range values {
		switch v := value.(type) {
		case int64:
			data = binary.AppendVarint(data, v)
		case bool:
			if data = append(data, 0); v {
				data[len(data)-1] = 2 // the varint of 1
			}
		case string:
			data = append(binary.AppendVarint(data, int64(len(v))), v...)
		case []byte:
			data = append(binary.AppendVarint(data, int64(len(v))), v...)
		default:
			panic("sqlite: a value that no checksum covers")
		}
	}
	return int64(crc32.ChecksumIEEE(data))
}

// errChecksum is damage that leaves the other rows readable.
var errChecksum = fmt.Errorf("%w: a record fails its checksum", errDamaged)

// scan calls visit on each row that a query selects, with errChecksum for one
// that is damaged.
func (t *table) scan(ctx context.Context, q querier, visit func(*row, error) error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var damage error
		r := new(row)
		if rows.Scan(append([]any{&r.seq, &r.id, &r.ended, &r.sum}, t.fields(r)...)...) != nil || checksum(t.values(r)...) != r.sum {
			damage = errChecksum
		}
		if err := cmp.Or(ctx.Err(), visit(r, damage)); err != nil {
			return err
		}
	}
	return rows.Err()
}

// each calls visit on each entry that a clause selects, and stops at damage.
func (t *table) each(ctx context.Context, q querier, visit func(records.Entry) error, clause string, args ...any) error {
	return t.scan(ctx, q, func(r *row, damage error) error {
		if damage != nil {
			return damage
		}
		return visit(t.entry(r))
	}, "SELECT seq, id, ended, sum, "+t.columns+" FROM "+t.name+" "+clause, args...)
}

// A conflict says what to do with an entry whose id is there already.
type conflict string

const (
	keepOld conflict = "IGNORE"
	keepNew conflict = "REPLACE"
)

// insert adds an entry, and reports whether it did.
func insert(ctx context.Context, tx *transaction, e records.Entry, on conflict) (bool, error) {
	t, r := rowOf(e)
	values := t.values(r)
	result, err := tx.run(ctx, "INSERT OR "+string(on)+" INTO "+t.name+" (id, ended, "+t.columns+", sum) VALUES ("+strings.Repeat("?, ", len(values))+"?)",
		append(values, checksum(values...))...)
	if err != nil {
		return false, err
	}
	added, err := result.RowsAffected()
	return added > 0, err
}

// has reports whether any entry has an id.
func has(ctx context.Context, q querier, id records.ID) (found bool, err error) {
	err = q.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM mines WHERE id = ?1
		UNION ALL SELECT 1 FROM morris WHERE id = ?1 UNION ALL SELECT 1 FROM learning WHERE id = ?1)`, id).Scan(&found)
	return found, err
}
