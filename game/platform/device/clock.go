package device

import "time"

// maxDelay is the longest that an event is believed to have waited.
const maxDelay = time.Minute

// clock turns the stamps of X11 and Windows, which count milliseconds from no
// known moment and wrap around, into times.
type clock struct {
	stamp uint32
	at    time.Time // when the stamp was made
}

// time returns when an event happened that is received now. A stamp that cannot
// be right sets the clock, which so comes to go by the least delayed event.
func (c *clock) time(stamp uint32, now time.Time) time.Time {
	if stamp == 0 { // made up by another program
		return now
	}
	age := now.Sub(c.at.Add(time.Duration(int32(stamp-c.stamp)) * time.Millisecond))
	if age < 0 || age > maxDelay {
		age = 0
	}
	// Counting back from now keeps the date right after the computer has slept.
	c.stamp, c.at = stamp, now.Add(-age)
	return c.at
}
