package history

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/game/archive"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Archive returns Morris's part in importing and exporting.
func Archive() archive.Game {
	everyGame := func(ctx context.Context, s *store.Store, w io.Writer) error { return New(s).WritePGN(ctx, w, nil) }
	return archive.Game{
		Name: string(Kind), Import: importFile, Overview: overviewOf, History: historyTable,
		Exports: map[string]archive.Exporter{"pgn": everyGame},
	}
}

// ImportEntry returns the entry of a game from a file.
func ImportEntry(tree *pgn.Tree, undated time.Time) store.Entry {
	game := FromFile(tree, undated)
	return game.entryWithKey(game.fileKey(tree))
}

// mostStrays is how far into a file the first real record is looked for.
const mostStrays = 20

func importFile(file archive.File) iter.Seq2[store.Entry, error] {
	type game struct {
		tree *pgn.Tree
		err  error
	}
	return func(yield func(store.Entry, error) bool) {
		var held []game // until the file has shown that it is a Morris record
		isRecord := false
		for tree, err := range pgn.Read(file.Stream) {
			held = append(held, game{tree, err})
			isRecord = isRecord || !isStray(tree, err, file)
			if !isRecord && len(held) < mostStrays {
				continue
			}
			if !isRecord {
				break
			}
			for _, g := range held {
				if !yieldGame(g.tree, g.err, file, yield) {
					return
				}
			}
			held = held[:0]
		}
		if !isRecord {
			yield(store.Entry{}, archive.ErrUnknownForm)
		}
	}
}

// isStray reports whether a game, or its fault, may be any text that is no Morris record.
func isStray(tree *pgn.Tree, err error, file archive.File) bool {
	if !file.Found {
		return errors.Is(err, pgn.ErrNotRecord) && !errors.Is(err, pgn.ErrChess)
	}
	if fault, ok := errors.AsType[*pgn.RecordError](err); ok && fault.Bare {
		return true
	}
	return errors.Is(err, pgn.ErrNotRecord) || err == nil && tree.Bare
}

func yieldGame(tree *pgn.Tree, err error, file archive.File, yield func(store.Entry, error) bool) bool {
	if err != nil {
		return yield(store.Entry{}, err)
	}
	for _, warning := range tree.Warnings {
		if !yield(store.Entry{}, archive.Warning{Err: warning}) {
			return false
		}
	}
	return yield(ImportEntry(tree, file.Modified), nil)
}

// WritePGN writes games with their notes, as one file: those of some records, or
// with nil, every game and study.
func (h *History) WritePGN(ctx context.Context, w io.Writer, only []*Record) error {
	if err := h.store.Verify(ctx); err != nil {
		return err
	}
	wanted := map[store.ID]bool{}
	for _, r := range only {
		wanted[r.ID] = true
	}
	out := bufio.NewWriter(w)
	err := h.store.Entries(ctx, func(e store.Entry) error {
		if e.Kind != Kind || only != nil && !wanted[e.ID] {
			return nil
		}
		game, _, err := readEntry(e)
		if err != nil {
			return fmt.Errorf("the game %s: %w", e.ID, err)
		}
		_, err = fmt.Fprintln(out, game.Tree().PGN())
		return err
	})
	return cmp.Or(err, out.Flush())
}

// In an overview, Current and Records are of the standard rules and the named
// opponents alone.
type overview struct {
	Current *string         `json:"current"`
	Start   string          `json:"start,omitempty"`
	Game    json.RawMessage `json:"game,omitempty"`
	Records []scoreOverview `json:"records"`
	Other   []scoreOverview `json:"otherRecords,omitempty"`
}

type scoreOverview struct {
	Rules    morris.Rules `json:"rules,omitzero"`
	Opponent Opponent     `json:"opponent"`
	Score
}

func overviewOf(s *store.Store) json.RawMessage {
	h, named := New(s), Opponents()
	isPlain := func(rules morris.Rules, opponent Opponent) bool {
		return rules == morris.Standard && slices.Contains(named, opponent)
	}
	o := overview{Records: []scoreOverview{}}
	if game, ok := h.Unfinished(); ok {
		o.Game = game.encode()
		if isPlain(game.Start.Rules(), game.Opponent) {
			o.Current = new(game.Moves.String())
		}
		if o.Current != nil && game.Start != morris.Standard.Start() {
			o.Start = game.Start.String()
		}
	}
	scores := h.sums.Get().exactScores
	inOrder := func(a, b scoreboard) int {
		byLevel := slices.Index(named, a.opponent) - slices.Index(named, b.opponent)
		return cmp.Or(cmp.Compare(a.rules, b.rules), byLevel, cmp.Compare(a.opponent, b.opponent))
	}
	for _, board := range slices.SortedFunc(maps.Keys(scores), inOrder) {
		score := scoreOverview{board.rules, board.opponent, scores[board]}
		if isPlain(board.rules, board.opponent) {
			o.Records = append(o.Records, score)
		} else {
			o.Other = append(o.Other, score)
		}
	}
	return store.JSON(o)
}

func historyTable(s *store.Store) archive.Table {
	rating := func(r int) string {
		if r == 0 {
			return ""
		}
		return strconv.Itoa(r)
	}
	h, ratingAfter := New(s), map[store.ID]int{}
	for _, game := range morris.Games() {
		for _, r := range h.Ratings(game) {
			ratingAfter[r.Game] = r.Value
		}
	}
	return archive.TableOf(h.Records(), func(r *Record, row *archive.Row) {
		result := string(r.Result)
		if r.Result == play.GivenUp {
			result = "unfinished"
		}
		row.Time("date", r.Date())
		row.Plain("rules", r.Rules.String())
		row.Text("opponent", string(r.Opponent))
		row.Plain("rating", rating(r.Rating))
		row.Plain("side", strings.ToLower(r.Side().String()))
		row.Text("white", r.Heading().White)
		row.Text("black", r.Heading().Black)
		row.Text("result", result)
		row.Plain("outcome", r.Outcome().Result.String())
		row.Text("reason", string(r.Reason))
		row.Number("moves", r.FullMoves())
		row.YesOrNo("hinted", r.Hinted)
		row.YesOrNo("undone", r.Undone)
		row.Plain("ratingAfter", rating(ratingAfter[r.ID]))
		row.YesOrNo("imported", r.Opponent == Imported)
	})
}
