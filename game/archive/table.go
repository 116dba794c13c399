package archive

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"
	"unicode"

	"minemill/game/store"
)

// A Table is a head line and then the rows, each as its cells.
type Table iter.Seq[[]string]

// A Row collects the cells of one row, and the names of their columns.
type Row struct{ names, cells []string }

// TableOf returns the table in which fill makes a row of each record.
func TableOf[R any](records []*R, fill func(*R, *Row)) Table {
	return func(yield func([]string) bool) {
		var head Row
		fill(new(R), &head)
		if !yield(head.names) {
			return
		}
		for _, record := range records {
			var row Row
			fill(record, &row)
			if !yield(row.cells) {
				return
			}
		}
	}
}

// Plain adds a cell whose text is the program's own.
func (r *Row) Plain(column, text string) {
	r.names = append(r.names, column)
	r.cells = append(r.cells, text)
}

// Text adds a cell that stays on its line and in its column. Text that does not
// begin with a letter gets an apostrophe, as a spreadsheet could take it for a
// formula, a number or the start of a quotation.
func (r *Row) Text(column, text string) {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	text = strings.Join(words, " ")
	if text != "" && strings.IndexFunc(text, unicode.IsLetter) != 0 {
		text = "'" + text
	}
	r.Plain(column, text)
}

// Number adds a whole number.
func (r *Row) Number(column string, n int) { r.Plain(column, strconv.Itoa(n)) }

// Time adds a moment, in local time.
func (r *Row) Time(column string, t time.Time) { r.Plain(column, t.Local().Format(time.DateTime)) }

// YesOrNo adds "yes" or "no".
func (r *Row) YesOrNo(column string, yes bool) {
	if yes {
		r.Plain(column, "yes")
	} else {
		r.Plain(column, "no")
	}
}

// WriteHistory writes a game's table, with tabs between the cells.
func WriteHistory(ctx context.Context, s *store.Store, game Game, w io.Writer) error {
	_ = s.Flush(ctx) // it only waits for the records to be read
	if err := s.ListError(); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for cells := range game.History(s) {
		fmt.Fprintln(out, strings.Join(cells, "\t"))
	}
	return out.Flush()
}
