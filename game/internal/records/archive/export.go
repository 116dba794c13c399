package archive

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/settings"
	"minemill/morris"
)

// An overview is the part of an export that is meant to be read. The entries
// follow it under the key "earned".
type overview struct {
	Version  int                    `json:"minemill"`
	Mines    minesOverview          `json:"mines"`
	Morris   morrisOverview         `json:"morris"`
	Lessons  []string               `json:"lessons"`
	Puzzles  map[string]map[int]int `json:"puzzles"`
	Settings settings.Settings      `json:"settings"`
}

// A minesOverview has neither the seed nor the replay of the unfinished game,
// as either would give its mines away.
type minesOverview struct {
	Current   *string        `json:"current"`
	ElapsedMs int64          `json:"elapsedMs,omitempty"`
	Records   []boardRecord  `json:"records"`
	Dailies   []records.Date `json:"dailies"`
}

type boardRecord struct {
	Size          records.Size `json:"size"`
	NoGuess       bool         `json:"noGuess"`
	Played        int          `json:"played"`
	Won           int          `json:"won"`
	BestMs        *int64       `json:"bestMs"`
	Streak        int          `json:"streak"`
	LongestStreak int          `json:"longestStreak"`
}

// In a morrisOverview, Current and Records are of the standard rules and the
// named opponents alone.
type morrisOverview struct {
	Current *string          `json:"current"`
	Start   string           `json:"start,omitempty"`
	Game    json.RawMessage  `json:"game,omitempty"`
	Records []opponentRecord `json:"records"`
	Other   []opponentRecord `json:"otherRecords,omitempty"`
}

type opponentRecord struct {
	Rules    morris.Rules     `json:"rules,omitzero"`
	Opponent records.Opponent `json:"opponent"`
	records.Score
}

func minesOverviewOf(s *records.Summary) minesOverview {
	o := minesOverview{Records: []boardRecord{}, Dailies: []records.Date{}}
	var current records.Saved // the game on the board, which may be a daily one
	for _, game := range s.Saved {
		if game.Mines != nil && game.At.After(current.At) {
			current = game
		}
	}
	if game := current.Mines; game != nil {
		o.Current, o.ElapsedMs = new(game.Replay.Game().Position().String()), game.Elapsed.Milliseconds()
	}
	for _, board := range s.Boards() {
		t := s.Tallies[board]
		rec := boardRecord{records.Size{Size: board.Size}, board.NoGuess, t.Played, t.Won, nil, t.Streak, t.LongestStreak}
		if t.BestGame != "" {
			rec.BestMs = &t.BestMs
		}
		o.Records = append(o.Records, rec)
	}
	for _, date := range slices.Sorted(maps.Keys(s.Days)) {
		if s.Days[date].Won {
			o.Dailies = append(o.Dailies, date)
		}
	}
	return o
}

func morrisOverviewOf(s *records.Summary) morrisOverview {
	o, named := morrisOverview{Records: []opponentRecord{}}, records.Opponents()
	if game := s.Saved[records.MorrisSlot].Morris; game != nil {
		if o.Game = game.JSON(); game.Start.Rules() == morris.Standard && slices.Contains(named, game.Opponent) {
			o.Current = new(records.MoveList(game.Moves).String())
		}
		if o.Current != nil && game.Start != morris.Start() {
			o.Start = game.Start.String()
		}
	}
	for _, board := range slices.SortedFunc(maps.Keys(s.Scores), func(a, b records.Scoreboard) int {
		return cmp.Or(cmp.Compare(a.Rules, b.Rules), slices.Index(named, a.Opponent)-slices.Index(named, b.Opponent), cmp.Compare(a.Opponent, b.Opponent))
	}) {
		switch rec := (opponentRecord{board.Rules, board.Opponent, s.Scores[board]}); {
		case board.First != board.Second:
		case board.Rules == morris.Standard && slices.Contains(named, board.Opponent):
			o.Records = append(o.Records, rec)
		default:
			o.Other = append(o.Other, rec)
		}
	}
	return o
}

// Export writes all that is stored as JSON, as it stood at one moment: the
// overview indented, and then a line for each entry, so that they need never
// all be in memory.
func Export(ctx context.Context, from Store, w io.Writer) error {
	out, stored := bufio.NewWriter(w), false
	err := from.Read(ctx, func(r sqlite.Reader) error {
		// Damage must be found before the first byte is out.
		if err := r.Verify(ctx); err != nil {
			return err
		}
		summary, err := r.Summary(ctx)
		if err != nil {
			return err
		}
		games, err := r.Unfinished(ctx)
		if err != nil {
			return err
		}
		for _, game := range games {
			summary.Apply(records.Change{Save: &game})
		}
		stored = true
		return writeExport(out, from.Settings(), summary, func(visit func(records.Entry) error) error { return r.Entries(ctx, visit) })
	})
	if err == nil && !stored {
		err = writeExport(out, from.Settings(), records.NewSummary(), func(func(records.Entry) error) error { return nil })
	}
	return err
}

func writeExport(out *bufio.Writer, chosen settings.Settings, sum *records.Summary, entries func(visit func(records.Entry) error) error) error {
	text, err := json.MarshalIndent(overview{
		sqlite.Format, minesOverviewOf(sum), morrisOverviewOf(sum), append([]string{}, sum.Lessons...), sum.Puzzles, chosen,
	}, "", "  ")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s,\n  \"earned\": [", text[:len(text)-len("\n}")])
	var unknown []byte
	comma := ""
	err = entries(func(e records.Entry) (err error) {
		if e.Unknown != nil {
			unknown = fmt.Appendf(unknown, ",\n    %s", e.JSON())
		} else {
			_, err = fmt.Fprintf(out, "%s\n    %s", comma, e.JSON())
			comma = ","
		}
		return err
	})
	if err != nil {
		return err
	}
	if unknown != nil {
		fmt.Fprintf(out, "\n  ],\n  \"unknown\": [%s", unknown[len(","):])
	}
	fmt.Fprint(out, "\n  ]\n}\n")
	return out.Flush()
}
