package input

import (
	"math"
	"slices"
	"time"
)

const (
	// A stick must pass stickOn to count and fall below stickOff to stop, so that one
	// resting near the limit does not flutter. Below stickFull it does not speed up.
	stickOn, stickOff, stickFull = 0.55, 0.35, 0.8
	// A stick is aslant from when its lesser axis is this share of the greater, until it falls below the second share.
	aslantOn, aslantOff = 0.65, 0.5
	// recoil is how long a stick that is let go may swing to the other side.
	recoil = 60 * time.Millisecond
)

// stepPauses are the times between the steps of a held direction. The last goes on.
var stepPauses = [...]time.Duration{
	250 * time.Millisecond, 100 * time.Millisecond, 80 * time.Millisecond, 65 * time.Millisecond,
	55 * time.Millisecond, 45 * time.Millisecond, 40 * time.Millisecond,
}

// gentlePause is the shortest time between the steps of a stick that is not tilted in full.
const gentlePause = 140 * time.Millisecond

// steering turns the D-pad and the left stick into steps. Each axis has its own pace.
type steering struct {
	across, down axis
	leadsDown    bool // the vertical axis is the one that counts where only one does
}

// steps returns the steps that are due.
func (s *steering) steps(pad Pad, now time.Time) (steps []Action) {
	across, down, gentle := s.heading(pad, now)
	for _, a := range []struct {
		axis  *axis
		key   Key
		leads bool
	}{{&s.across, across, !s.leadsDown}, {&s.down, down, s.leadsDown}} {
		if due := a.axis.hold(a.key, gentle, now); due {
			steps = append(steps, Action{Key: a.key, Repeat: a.axis.steps > 1, Aslant: !a.leads})
		}
	}
	return steps
}

// heading returns the direction that is held on each axis, and notes which of them leads.
func (s *steering) heading(pad Pad, now time.Time) (across, down Key, gentle bool) {
	across, down = heldOf(pad.Down, PadLeft, PadRight), heldOf(pad.Down, PadUp, PadDown)
	if across != "" || down != "" {
		// The button that was pressed last leads.
		if down != s.down.key || across == "" {
			s.leadsDown = down != ""
		} else if across != s.across.key {
			s.leadsDown = false
		}
		return across, down, false
	}
	x, y := pad.Left.X, pad.Left.Y
	if s.across.key == "" && s.down.key == "" || min(math.Abs(x), math.Abs(y)) < aslantOff*max(math.Abs(x), math.Abs(y)) {
		s.leadsDown = math.Abs(y) > math.Abs(x)
	}
	across, down = s.across.tilted(x, y, PadLeft, PadRight, now), s.down.tilted(y, x, PadUp, PadDown, now)
	if (across == "") != (down == "") {
		s.leadsDown = down != ""
	}
	return across, down, pad.Left.Len() < stickFull
}

// heldOf returns the one of two opposite buttons that is down, if either is.
func heldOf(down []Key, back, forward Key) Key {
	switch {
	case slices.Contains(down, back):
		return back
	case slices.Contains(down, forward):
		return forward
	}
	return ""
}

// axis repeats a direction for as long as it is held.
type axis struct {
	key     Key // that is held, if any
	steps   int // since it was pressed
	stepped time.Time

	tilt     Key // the way that the stick last leant
	tiltedAt time.Time
}

// tilted returns the direction that a stick stands for on this axis, given its tilt along it and across it.
func (a *axis) tilted(along, aside float64, back, forward Key, now time.Time) Key {
	key := forward
	if along < 0 {
		key = back
	}
	limit, share := stickOn, aslantOn
	if key == a.key {
		limit, share = stickOff, aslantOff
	}
	recoils := key != a.tilt && now.Sub(a.tiltedAt) < recoil
	if math.Hypot(along, aside) < limit || math.Abs(along) < share*math.Abs(aside) || recoils {
		return ""
	}
	a.tilt = key
	a.tiltedAt = now
	return key
}

// hold reports whether a step is due with a key held, which may be none. There is at most
// one in a tick, so that a slow frame never carries the focus further than the player has seen.
func (a *axis) hold(key Key, gentle bool, now time.Time) (due bool) {
	if key != a.key {
		a.key = key
		a.steps = 0
	}
	if key == "" {
		return false
	}
	if a.steps == 0 {
		a.steps = 1
		a.stepped = now
		return true
	}
	pause := stepPauses[min(a.steps, len(stepPauses))-1]
	if gentle {
		pause = max(pause, gentlePause)
	}
	late := now.Sub(a.stepped) - pause
	if late < 0 {
		return false
	}
	a.steps++
	if gentle {
		a.steps = 2
	}
	// Counting from when the step was due keeps the pace the same at any rate of frames.
	a.stepped = now.Add(-min(late, pause/2))
	return true
}
