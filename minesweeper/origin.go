package minesweeper

import "time"

// Origin is what a replay's file says of who played it, when, with which
// program and in which mode. What it does not say is left zero.
type Origin struct {
	Player, Program string
	// Started is when the game began, to the millisecond, in UTC.
	Started time.Time
	// WallClock is set if the file names no time zone. Started then holds what
	// the player's clock showed, as though that were UTC.
	WallClock bool
	Mode      Mode
}

// StartedIn returns when the game began, for a player who lives in zone.
func (o Origin) StartedIn(zone *time.Location) time.Time {
	t := o.Started
	if !o.WallClock {
		return t.In(zone)
	}
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), zone)
}

// Origin returns where the replay comes from.
func (r Replay) Origin() Origin { return r.origin }

// WithOrigin returns the same replay with another origin. A start outside the
// years 1970 to 9999 counts as unknown.
func (r Replay) WithOrigin(o Origin) Replay {
	if ms := o.Started.UnixMilli(); ms > 0 && ms <= lastStart {
		o.Started = time.UnixMilli(ms).UTC()
	} else {
		o.Started, o.WallClock = time.Time{}, false
	}
	r.origin = o
	return r
}

// lastStart is the end of the year 9999, in milliseconds since 1970.
const lastStart int64 = 253402300799999
