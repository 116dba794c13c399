package board

import (
	"time"

	"minemill/game/morris/session"
	"minemill/morris"
)

const (
	slideTime = 200 * time.Millisecond
	landTime  = 420 * time.Millisecond
	fadeTime  = 320 * time.Millisecond
	takeTime  = 800 * time.Millisecond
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
	// taken is the piece that leaves for its captor's side, if the last change took one.
	taken      morris.Points
	captor     morris.Side
	takenSince time.Time
	// carried is where a dragged piece was let go: it lands there, and does not slide.
	carried morris.Points
}

func (m *motion) see(v session.View, now time.Time) {
	if !m.begun {
		*m = motion{begun: true, before: v.Pieces, after: v.Pieces, mill: v.Mill, ending: v.Ending}
	}
	if v.Pieces != m.after {
		m.before, m.after, m.since = m.after, v.Pieces, now
		m.seeTaking(v)
		if side, ok := v.SideOn(m.carried.First()); m.carried != 0 && ok {
			m.before[side] = v.Pieces[side] &^ m.carried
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

// seeTaking lets a taken piece wait for the move that takes it.
func (m *motion) seeTaking(v session.View) {
	m.taken = 0
	if !isMove(v.Last) {
		return
	}
	m.captor, _ = v.SideOn(v.Last.To)
	gone, _, _ := m.change(m.captor.Other())
	m.taken, m.takenSince = gone&v.Last.Take.Set(), m.since
	if _, come, _ := m.change(m.captor); come != 0 {
		m.takenSince = m.since.Add(slideTime)
	}
}

// change returns the points that a side has left and those it has come to, and
// whether that is one piece sliding.
func (m *motion) change(side morris.Side) (gone, come morris.Points, slides bool) {
	gone, come = m.before[side]&^m.after[side], m.after[side]&^m.before[side]
	return gone, come, gone.Count() == 1 && come.Count() == 1
}
