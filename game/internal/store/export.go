package store

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"minemill/game/internal/records"
	"minemill/game/internal/settings"
	"minemill/morris"
)

// An overview is the part of an export that is meant to be read. The records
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

type morrisOverview struct {
	Current *string             `json:"current"`
	Start   string              `json:"start,omitempty"`
	Game    *records.MorrisGame `json:"game,omitempty"`
	Records []opponentRecord    `json:"records"`
}

type opponentRecord struct {
	Opponent records.Opponent `json:"opponent"`
	records.Score
}

func (c contents) overview(settings settings.Settings) overview {
	o := overview{
		Version:  formatVersion,
		Mines:    minesOverview{Records: []boardRecord{}, Dailies: append([]records.Date{}, c.Dailies...)},
		Morris:   morrisOverview{Records: []opponentRecord{}, Game: c.morris},
		Lessons:  append([]string{}, c.Lessons...),
		Puzzles:  c.Puzzles,
		Settings: settings,
	}
	if o.Puzzles == nil {
		o.Puzzles = map[string]map[int]int{}
	}
	if c.mines != nil {
		o.Mines.Current = new(c.mines.Replay.Game().Position().String())
		o.Mines.ElapsedMs = c.mines.Elapsed.Milliseconds()
	}
	if c.morris != nil {
		o.Morris.Current = new(records.MoveList(c.morris.Moves).String())
		if c.morris.Start != morris.Start() {
			o.Morris.Start = c.morris.Start.String()
		}
	}
	for _, board := range c.boards() {
		t := c.Tallies[board]
		rec := boardRecord{records.Size{Size: board.Size}, board.NoGuess, t.Played, t.Won, nil, t.Streak, t.LongestStreak}
		if t.BestGame != "" {
			rec.BestMs = &t.BestMs
		}
		o.Mines.Records = append(o.Mines.Records, rec)
	}
	for _, opponent := range records.Opponents() {
		if score, played := c.Scores[opponent]; played {
			o.Morris.Records = append(o.Morris.Records, opponentRecord{opponent, score})
		}
	}
	return o
}

// Export writes all that is stored as JSON, as it stood at one moment.
func (s *Store) Export(ctx context.Context, w io.Writer) error {
	// What cannot be written is not stored, and has had its notice.
	_ = s.Flush(ctx)
	out := bufio.NewWriter(w)
	var writeErr error
	err := s.read(ctx, func(q querier) error {
		// Damage must be found before the first byte is out.
		if err := verify(ctx, q); err != nil {
			return err
		}
		writeErr = s.export(ctx, q, out)
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = writeExport(out, contents{summary: &summary{}}.overview(s.Settings()), func(func(record) error) error { return nil })
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.dirs.database(), err)
	}
	return cmp.Or(writeErr, out.Flush())
}

func (s *Store) export(ctx context.Context, q querier, out *bufio.Writer) error {
	c, err := loadContents(ctx, q)
	if err != nil {
		return err
	}
	return writeExport(out, c.overview(s.Settings()), func(emit func(record) error) error {
		return scanRows(ctx, q, func(r row) error {
			rec, err := r.record()
			if err != nil {
				return err
			}
			return emit(rec)
		}, "ORDER BY seq")
	})
}

// writeExport writes the overview indented, and then a line for each record, so
// that they need never all be in memory.
func writeExport(out *bufio.Writer, o overview, records func(emit func(record) error) error) error {
	text, err := json.MarshalIndent(o, "", "  ")
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s,\n  \"earned\": [", text[:len(text)-len("\n}")])
	comma := ""
	err = records(func(rec record) error {
		line, err := json.Marshal(rec)
		if err == nil {
			_, err = fmt.Fprintf(out, "%s\n    %s", comma, line)
		}
		comma = ","
		return err
	})
	if err != nil {
		return err
	}
	_, err = out.WriteString("\n  ]\n}\n")
	return err
}
