package screen

import (
	"fmt"
	"testing"
	"time"

	"minemill/game/mines/history"
	"minemill/game/storetest"
	"minemill/minesweeper"
)

// BenchmarkRecordsPage works out the list and the sums of one board among 100,000
// games, in each order. Any page of that list then shows at once.
func BenchmarkRecordsPage(b *testing.B) {
	var records []*history.Record
	for _, e := range storetest.History(minesweeper.Expert(), 100_000) {
		if record := history.RecordOf(e); record.ID != "" {
			records = append(records, &record)
		}
	}
	for by := range byRQP + 1 {
		b.Run(fmt.Sprint("by", by), func(b *testing.B) {
			q := recordsQuery{Filter: history.Filter{Board: records[0].Board()}, by: by}
			for b.Loop() {
				q.answer(records, nil, time.Now())
			}
		})
	}
}
