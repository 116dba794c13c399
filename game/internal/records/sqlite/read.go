package sqlite

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"minemill/game/internal/records"
	"minemill/morris"
)

// A Reader answers questions about the records as they stood at one moment.
type Reader struct{ tx *transaction }

// Summary sums up the games played here. It leaves out the unfinished ones.
func (r Reader) Summary(ctx context.Context) (*records.Summary, error) {
	s := records.NewSummary()
	shelves, err := r.Shelves(ctx)
	for _, board := range shelves.Boards {
		m := records.MinesRecord{Size: records.Size{Size: board.Size}, NoGuess: board.NoGuess}
		var ended int64
		var marks int
		err = errors.Join(err, each(ctx, r.tx, []any{(*string)(&m.ID), &ended, &marks, &m.Ms, (*string)(&m.Daily)}, func() {
			m.Ended, m.Ranked, m.Late, m.Helped = timeOf(ended), marks&standingMask == comparableWin, marks&lateMark != 0, marks&helpedMark != 0
			if m.Result = records.Won; marks&standingMask > otherWin {
				m.Result = records.Lost // or given up, which sums the same
			}
			s.Add(records.Entry{Mines: &m})
		}, "SELECT id, ended, marks, ms, daily FROM mines"+minesWhere("date", records.MinesFilter{Board: board, Source: records.Here}, comparableWin, givenUp)+" ORDER BY ended, seq"))
	}
	add := func(e records.Entry) error { s.Add(e); return nil }
	if err == nil {
		err = morrisTable.each(ctx, r.tx, add, "WHERE opponent != 'imported' ORDER BY ended, seq")
	}
	if err == nil {
		err = learningTable.each(ctx, r.tx, add, "ORDER BY ended, seq")
	}
	return s, err
}

// Unfinished returns the unfinished games.
func (r Reader) Unfinished(ctx context.Context) (games []records.Saved, err error) {
	slots, err := loadSlots(ctx, r.tx, "")
	for _, game := range slots {
		games = append(games, game.Saved)
	}
	return games, err
}

// Stamp returns a text that changes whenever the entries do.
func (r Reader) Stamp(ctx context.Context) (stamp string, err error) {
	for _, t := range tables {
		var seq, sum int64
		err = errors.Join(err, each(ctx, r.tx, []any{&seq, &sum}, func() {}, "SELECT seq, sum FROM "+t.name+" ORDER BY seq DESC LIMIT 1"))
		stamp += fmt.Sprint(seq, sum, ";")
	}
	return stamp, err
}

// Entries calls visit on every entry: by kind, and then as they were added.
func (r Reader) Entries(ctx context.Context, visit func(records.Entry) error) error {
	for _, t := range tables {
		if err := t.each(ctx, r.tx, visit, "ORDER BY seq"); err != nil {
			return err
		}
	}
	return nil
}

// Game returns the entry of a finished game, or the zero Entry.
func (r Reader) Game(ctx context.Context, id records.ID) (found records.Entry, err error) {
	keep := func(e records.Entry) error { found = e; return nil }
	err = errors.Join(minesTable.each(ctx, r.tx, keep, "WHERE id = ?", id), morrisTable.each(ctx, r.tx, keep, "WHERE id = ?", id))
	return found, err
}

// NotPlayedHere returns entries, less each imported game that is a copy of one
// played here: it has the same moves, and the same time or about the same date.
func (r Reader) NotPlayedHere(ctx context.Context, entries []records.Entry) (fresh []records.Entry, err error) {
	const slackMs, twoDaysMs = 10, 48 * 3600 * 1000
	for _, e := range entries {
		copied := false
		compare := func(own records.Entry) error { copied = copied || e.SamePlay(own); return nil }
		switch at := e.Ended().UnixMilli(); {
		case !e.Imported():
		case e.Mines != nil:
			err = minesTable.each(ctx, r.tx, compare, `INDEXED BY mines_by_time WHERE board IN (?1, ?1 + 1) AND standing IN (0, 1, 2, 3) AND ms BETWEEN ? AND ? AND NOT marks & ?`,
				boardKey(records.Board{Size: e.Mines.Size.Size}), e.Mines.Ms-slackMs, e.Mines.Ms+slackMs, importedMark)
		default:
			err = morrisTable.each(ctx, r.tx, compare, "WHERE opponent != 'imported' AND ended BETWEEN ? AND ? AND moves = ?", at-twoDaysMs, at+twoDaysMs, e.Morris.Moves)
		}
		if err != nil {
			return nil, err
		}
		if !copied {
			fresh = append(fresh, e)
		}
	}
	return fresh, nil
}

// Verify checks the file's structure and every checksum.
func (r Reader) Verify(ctx context.Context) error {
	if err := checkStructure(ctx, r.tx, thorough); err != nil {
		return err
	}
	return r.verifyRows(ctx)
}

func (r Reader) verifyRows(ctx context.Context) error {
	if _, err := r.Unfinished(ctx); err != nil {
		return err
	}
	return r.Entries(ctx, func(records.Entry) error { return nil })
}

// Shelves returns the boards and the rules that any game has.
func (r Reader) Shelves(ctx context.Context) (s records.Shelves, err error) {
	// Each step seeks the next value in the index, and passes over its games.
	const distinct = `WITH RECURSIVE next(value) AS (SELECT min(%[1]s) FROM %[2]s
		UNION ALL SELECT (SELECT min(%[1]s) FROM %[2]s WHERE %[1]s > value) FROM next WHERE value NOT NULL)
		SELECT value FROM next WHERE value NOT NULL`
	var key int64
	err = each(ctx, r.tx, []any{&key}, func() { s.Boards = append(s.Boards, boardOf(key)) }, fmt.Sprintf(distinct, "board", "mines"))
	s.Boards = slices.DeleteFunc(s.Boards, func(b records.Board) bool { return b.Size.Check() != nil })
	var text string
	slices.SortFunc(s.Boards, records.Board.Compare)
	return s, errors.Join(err, each(ctx, r.tx, []any{&text}, func() {
		if rules, err := morris.ParseRules(text); err == nil {
			s.Rules = append(s.Rules, rules)
		}
	}, fmt.Sprintf(distinct, "rules", "morris")))
}

// minesWhere returns the clause that picks a filter's games within some
// standings, through one of the indexes. Several standings begin with the first.
func minesWhere(index string, f records.MinesFilter, first, last int) string {
	where := fmt.Sprintf(" INDEXED BY mines_by_%s WHERE board = %d", index, boardKey(f.Board))
	mask, want := mark(f.NoFlags, flagsMark)|mark(f.Source != records.Anywhere, importedMark), mark(f.Source == records.Elsewhere, importedMark)
	switch {
	case index != "date":
		where += fmt.Sprintf(" AND standing BETWEEN %d AND %d", first, last)
	case first == last:
		mask, want = mask|standingMask, want|first
	case last < givenUp:
		where += fmt.Sprintf(" AND marks & %d <= %d", standingMask, last)
	}
	if mask != 0 {
		where += fmt.Sprintf(" AND marks & %d = %d", mask, want)
	}
	return where
}

// MinesPage returns a page of the games that a filter picks.
func (r Reader) MinesPage(ctx context.Context, f records.MinesFilter, p records.Page) (page []records.MinesRecord, err error) {
	sort := [...]struct{ index, forwards, backwards string }{
		records.ByDate:       {"date", "ended DESC, seq DESC", "ended, seq"},
		records.ByTime:       {"time", "standing, ms, seq", "standing DESC, ms DESC, seq DESC"},
		records.ByThreeBV:    {"bv", "standing, bv DESC, seq", "standing DESC, bv, seq DESC"},
		records.BySpeed:      {"speed", "standing, speed DESC, seq", "standing DESC, speed, seq DESC"},
		records.ByEfficiency: {"efficiency", "standing, efficiency DESC, seq", "standing DESC, efficiency, seq DESC"},
	}[p.By]
	standings := [...][2]int{
		records.WonOrLost: {comparableWin, lost}, records.OnlyWon: {comparableWin, otherWin}, records.OnlyLost: {lost, lost},
		records.OnlyGivenUp: {givenUp, givenUp}, records.AnyResult: {comparableWin, givenUp},
	}[f.Results]
	err = r.page(ctx, minesTable, p, func(e records.Entry) { page = append(page, *e.Mines) },
		minesWhere(sort.index, f, standings[0], standings[1]), sort.forwards, sort.backwards, nil)
	return page, err
}

// page calls visit on a stretch of the entries that a clause selects. The rows
// before it are skipped in the index alone.
func (r Reader) page(ctx context.Context, t *table, p records.Page, visit func(records.Entry), clause, forwards, backwards string, args []any) error {
	if p.Reversed {
		forwards, backwards = backwards, forwards
	}
	seek := forwards
	if p.Of > 0 && p.From > p.Of/2 {
		after := p.Of - p.From - p.Len
		seek, p.From, p.Len = backwards, max(after, 0), max(p.Len+min(after, 0), 0)
	}
	return t.each(ctx, r.tx, func(e records.Entry) error {
		if e.Unknown == nil {
			visit(e)
		}
		return nil
	}, "WHERE seq IN (SELECT seq FROM "+t.name+" "+clause+" ORDER BY "+seek+" LIMIT ? OFFSET ?) ORDER BY "+forwards, append(args, p.Len, p.From)...)
}

// MinesSums sums up the games that a filter picks, whatever their results.
func (r Reader) MinesSums(ctx context.Context, f records.MinesFilter) (s records.MinesSums, err error) {
	var standing, n, imported int
	err = each(ctx, r.tx, []any{&standing, &n, &imported}, func() {
		*[...]*int{&s.Won, &s.Won, &s.Lost, &s.GivenUp}[standing] += n
		if s.Imported += imported; standing == comparableWin {
			s.Ranked, s.ImportedWins = n-imported, imported
		}
	}, "SELECT standing, count(*), sum(marks & ?1) / ?1 FROM mines"+minesWhere("time", f, comparableWin, givenUp)+" GROUP BY standing", importedMark)
	return s, err
}

// MinesWins returns the comparable wins that a filter picks, oldest first.
func (r Reader) MinesWins(ctx context.Context, f records.MinesFilter) (wins []records.Win, err error) {
	var w records.Win
	var ended, ms int64
	err = each(ctx, r.tx, []any{(*string)(&w.ID), &ended, &ms, &w.ThreeBV, &w.Imported}, func() {
		w.Ended, w.Time = timeOf(ended), time.Duration(ms)*time.Millisecond
		wins = append(wins, w)
	}, "SELECT id, ended, ms, bv, marks & ? != 0 FROM mines"+minesWhere("date", f, comparableWin, comparableWin)+" ORDER BY ended, seq", importedMark)
	return wins, err
}

func morrisWhere(f records.MorrisFilter) (where string, args []any) {
	where, args = "INDEXED BY morris_by_date WHERE rules = ?", []any{f.Rules.String()}
	and := func(applies bool, condition string, arg any) {
		if applies {
			where, args = where+" AND "+condition, append(args, arg)
		}
	}
	and(f.Opponent != "", "opponent = ?", f.Opponent)
	and(f.Result != "", "result = ?", f.Result)
	and(!f.Since.IsZero(), "ended >= ?", f.Since.UnixMilli())
	and(!f.Until.IsZero(), "ended < ?", f.Until.UnixMilli())
	and(f.Name != "", "instr(names, ?)", fold(f.Name))
	return where, args
}

// MorrisPage returns a page of the games that a filter picks, the latest first.
func (r Reader) MorrisPage(ctx context.Context, f records.MorrisFilter, p records.Page) (page []records.MorrisRecord, err error) {
	where, args := morrisWhere(f)
	err = r.page(ctx, morrisTable, p, func(e records.Entry) { page = append(page, *e.Morris) }, where, "ended DESC, seq DESC", "ended, seq", args)
	return page, err
}

// MorrisCount returns how many games a filter picks.
func (r Reader) MorrisCount(ctx context.Context, f records.MorrisFilter) (n int, err error) {
	where, args := morrisWhere(f)
	err = r.tx.QueryRowContext(ctx, "SELECT count(*) FROM morris "+where, args...).Scan(&n)
	return n, err
}

// CoachNotes returns the notes on the latest games that were won or lost, newest
// first. A limit of 0 gives all. A note that fails its checksum is as none.
func (r Reader) CoachNotes(ctx context.Context, limit int) (notes []records.CoachNote, err error) {
	if limit == 0 {
		limit = -1
	}
	var n records.CoachNote
	var sum int64
	err = each(ctx, r.tx, []any{&n.ID, &sum, &n.Notes}, func() {
		if checksum(string(n.ID), n.Notes) != sum {
			n.Notes = nil
		}
		notes = append(notes, n)
	}, `SELECT id, ifnull(coach.sum, 0), notes FROM (SELECT id, ended, seq FROM mines INDEXED BY mines_by_date WHERE marks & ? != ? ORDER BY ended DESC, seq DESC LIMIT ?)
		LEFT JOIN coach USING (id) ORDER BY ended DESC, seq DESC`, standingMask, givenUp, limit)
	return notes, err
}
