package archive

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
)

// MinesHistory writes a head line, and then a line for each game of Minesweeper,
// oldest first, with tabs between the values.
func MinesHistory(ctx context.Context, from Store, w io.Writer) error {
	const head = "date size noGuess result seconds 3bv solved 3bv/s clicks left right double efficiency daily helped ranked imported player"
	return history(ctx, from, w, head, func(e records.Entry) []string {
		r := e.Mines
		if r == nil {
			return nil
		}
		return []string{
			r.Size.String(), yesOrNo(r.NoGuess), text(string(r.Result)), decimal(r.Time().Seconds()), strconv.Itoa(r.ThreeBV), strconv.Itoa(r.Solved),
			decimal(r.Stats().Speed()), strconv.Itoa(r.Clicks), strconv.Itoa(r.Clicks - r.Right - r.Double), strconv.Itoa(r.Right), strconv.Itoa(r.Double),
			decimal(r.Stats().Efficiency()), string(r.Daily), yesOrNo(r.Helped), yesOrNo(r.Ranked), yesOrNo(r.Imported), text(r.Player),
		}
	})
}

// MorrisHistory is MinesHistory for Morris.
func MorrisHistory(ctx context.Context, from Store, w io.Writer) error {
	const head = "date rules opponent rating side white black result outcome reason moves hinted undone ratingAfter imported"
	return history(ctx, from, w, head, func(e records.Entry) []string {
		r := e.Morris
		if r == nil {
			return nil
		}
		result := text(string(r.Result))
		if r.Result == records.GivenUp {
			result = "unfinished"
		}
		return []string{
			r.Rules.String(), text(string(r.Opponent)), rating(r.Rating), strings.ToLower(r.Side().String()), text(r.WhiteName), text(r.BlackName),
			result, r.Outcome().Result.String(), text(string(r.Reason)), strconv.Itoa(r.FullMoves()),
			yesOrNo(r.Hinted), yesOrNo(r.Undone), rating(r.RatingAfter), yesOrNo(e.Imported()),
		}
	})
}

// history writes the date and then the values of each entry that has any.
func history(ctx context.Context, from Store, w io.Writer, head string, values func(records.Entry) []string) error {
	type line struct {
		ended time.Time
		text  string
	}
	var lines []line
	err := from.Read(ctx, func(r sqlite.Reader) error {
		lines = nil
		return r.Entries(ctx, func(e records.Entry) error {
			if v := values(e); v != nil {
				lines = append(lines, line{e.Ended(), strings.Join(v, "\t")})
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.ended.Compare(b.ended) })
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, strings.ReplaceAll(head, " ", "\t"))
	for _, l := range lines {
		fmt.Fprintf(out, "%s\t%s\n", l.ended.Local().Format(time.DateTime), l.text)
	}
	return out.Flush()
}

// text keeps a name on its line and in its column. One that does not begin with a
// letter gets an apostrophe, as a spreadsheet could take it for a formula, a
// number or the start of a quotation.
func text(name string) string {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if name != "" && strings.IndexFunc(name, unicode.IsLetter) != 0 {
		return "'" + name
	}
	return name
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }

func rating(r int) string {
	if r == 0 {
		return ""
	}
	return strconv.Itoa(r)
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
