package screen

import (
	"fmt"
	"testing"
	"time"

	"minemill/game/morris/history"
)

// BenchmarkRecordsPage searches 100,000 games for a name, which is the slowest filter.
func BenchmarkRecordsPage(b *testing.B) {
	records := make([]*history.Record, 100_000)
	for i := range records {
		records[i] = &history.Record{Facts: history.Facts{WhiteName: fmt.Sprint("Åse ", i%97), BlackName: "Ib", Title: "Club night"}}
	}
	for b.Loop() {
		recordsQuery{search: "åse 5"}.filter(time.Now()).Pick(records)
	}
}
