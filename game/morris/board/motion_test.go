package board

import (
	"testing"
	"time"

	"minemill/game/morris/session"
	"minemill/morris"
	"minemill/morris/pgn"
)

func TestOnlyATakenPieceLeavesForItsCaptor(t *testing.T) {
	record, err := pgn.ReadRecord([]byte("a1 d6 d1 f4 g1xf4"))
	if err != nil {
		t.Fatal(err)
	}
	after := func(n int) session.View { return session.ViewAfter(record.Positions()[n-1], record.Moves[n-1]) }
	var m motion
	m.see(after(4), time.Time{})
	m.see(after(5), time.Time{})
	if m.taken != record.Moves[4].Take.Set() || m.captor != morris.White {
		t.Errorf("%v leaves for %v", m.taken, m.captor)
	}
	m.see(after(3), time.Time{})
	if m.taken != 0 {
		t.Errorf("after a step back, %v leaves", m.taken)
	}
}
