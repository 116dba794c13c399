package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"

	"minemill/game/archive"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// Archive returns Minesweeper's part in importing and exporting.
func Archive() archive.Game {
	return archive.Game{Name: string(Kind), Import: importFile, Overview: overviewOf, History: historyTable}
}

func importFile(file archive.File) iter.Seq2[store.Entry, error] {
	return func(yield func(store.Entry, error) bool) {
		if file.Data == nil {
			yield(store.Entry{}, archive.ErrUnknownForm)
			return
		}
		games, several := format.Split(file.Data)
		if !several {
			yield(importReplay(file))
			return
		}
		for game, err := range games {
			var e store.Entry
			if err == nil {
				e, err = entryOfFile(game.File, file)
			}
			if err != nil && game.Name != "" {
				err = fmt.Errorf("%s: %w", game.Name, err)
			}
			if !yield(e, err) {
				return
			}
		}
	}
}

func importReplay(file archive.File) (store.Entry, error) {
	read, err := format.Read(file.Data)
	if errors.Is(err, format.ErrUnknownForm) {
		return store.Entry{}, archive.ErrUnknownForm
	}
	if err != nil {
		return store.Entry{}, err
	}
	return entryOfFile(read, file)
}

func entryOfFile(read format.File, file archive.File) (store.Entry, error) {
	if read.Replay != nil {
		if e, counts := importedEntry(*read.Replay, file.Modified); counts {
			return e, nil
		}
	}
	return store.Entry{}, archive.ErrNoGame
}

// An overview has neither the seed nor the replay of the unfinished game, as
// either would give its mines away.
type overview struct {
	Current   *string         `json:"current"`
	ElapsedMs int64           `json:"elapsedMs,omitempty"`
	Records   []boardOverview `json:"records"`
	Dailies   []play.Date     `json:"dailies"`
}

type boardOverview struct {
	Size          Size                  `json:"size"`
	NoGuess       bool                  `json:"noGuess"`
	Played        int                   `json:"played"`
	Won           int                   `json:"won"`
	BestMs        *int64                `json:"bestMs"`
	Streak        int                   `json:"streak"`
	LongestStreak int                   `json:"longestStreak"`
	Board         minesweeper.BoardKind `json:"board,omitzero"`
}

func overviewOf(s *store.Store) json.RawMessage {
	o := overview{Records: []boardOverview{}, Dailies: []play.Date{}}
	if game, ok := s.LastSaved(Kind).Game.(Game); ok {
		o.Current = new(game.Replay.Game().Position().String())
		o.ElapsedMs = game.Elapsed.Milliseconds()
	}
	sums := sumUp(store.Briefs[*Record](s, Kind), nil) // of the games played here alone
	for _, board := range sums.boards {
		t := sums.tallies[board]
		played := boardOverview{Size{board.Size}, board.Kind.NeedsNoGuess(), t.Played, t.Won, nil, t.Streak, t.LongestStreak, board.Kind}
		if t.BestGame != "" {
			played.BestMs = &t.BestMs
		}
		if t.Played > 0 {
			o.Records = append(o.Records, played)
		}
	}
	for _, date := range slices.Sorted(maps.Keys(sums.days)) {
		if sums.days[date].Won {
			o.Dailies = append(o.Dailies, date)
		}
	}
	return store.JSON(o)
}

func historyTable(s *store.Store) archive.Table {
	decimal := func(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }
	claims := claimsIn(s)
	return archive.TableOf(store.Briefs[*Record](s, Kind), func(r *Record, row *archive.Row) {
		f := r.Figures()
		row.Time("date", r.Ended)
		row.Plain("size", r.Size.String())
		row.YesOrNo("noGuess", r.NoGuess)
		row.Text("result", string(r.Result))
		row.Plain("seconds", decimal(f.Time.Seconds()))
		row.Number("3bv", f.ThreeBV)
		row.Number("solved", f.Solved)
		row.Plain("3bv/s", decimal(f.Speed()))
		row.Number("clicks", f.Clicks)
		row.Number("left", f.Left)
		row.Number("right", f.Right)
		row.Number("double", f.Double)
		row.Plain("efficiency", decimal(f.Efficiency()))
		row.Plain("daily", string(r.Daily))
		row.YesOrNo("helped", r.Helped)
		row.YesOrNo("ranked", r.Ranked)
		row.YesOrNo("imported", r.Imported)
		row.Text("player", claims.NameOf(r))
		row.Plain("board", r.BoardKind.String())
		row.Number("stage", int(r.Stage)) // 0 for any other game
	})
}
