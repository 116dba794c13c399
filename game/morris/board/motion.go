package board

import (
	"time"

	"minemill/game/morris/session"
	"minemill/morris"
)

const (
	slideTime = 200 * time.Millisecond
	takeTime  = 320 * time.Millisecond
	millTime  = 350 * time.Millisecond
)

// motion animates the board by comparing what it is asked to paint with what it
// painted last. A move, Undo and a step through a review thus need no telling.
type motion struct {
	begun         bool
	before, after [2]morris.Points
	since         time.Time
	mill          morris.Points
	millSince     time.Time
	ending        session.Ending
	endedSince    time.Time
	// carried is where a dragged piece was let go: it is there already.
	carried morris.Points
}

func (m *motion) see(v session.View, now time.Time) {
	if !m.begun {
		*m = motion{begun: true, before: v.Pieces, after: v.Pieces, mill: v.Mill, ending: v.Ending}
	}
	if v.Pieces != m.after {
		m.before, m.after, m.since = m.after, v.Pieces, now
		if v.Pieces[morris.White]&m.carried != 0 {
			m.before[morris.White] = v.Pieces[morris.White]
		} else if v.Pieces[morris.Black]&m.carried != 0 {
			m.before[morris.Black] = v.Pieces[morris.Black]
		}
	}
	m.carried = 0
	if v.Mill != m.mill {
		m.mill, m.millSince = v.Mill, now
	}
	if v.Ending != m.ending {
		m.ending, m.endedSince = v.Ending, now
	}
}

// change returns the points that a side has left and those it has come to, and
// whether that is one piece sliding.
func (m *motion) change(side morris.Side) (gone, come morris.Points, slides bool) {
	gone, come = m.before[side]&^m.after[side], m.after[side]&^m.before[side]
	return gone, come, gone.Count() == 1 && come.Count() == 1
}
