package input

import "time"

// The pace of a held key.
const (
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

// repeater repeats the key that was pressed last for as long as it is held.
type repeater struct {
	key  Key
	next time.Time
}

func (r *repeater) start(key Key, now time.Time) { *r = repeater{key, now.Add(repeatDelay)} }

func (r *repeater) stop() { r.key = "" }

// due reports whether it is time for another repeat.
func (r *repeater) due(now time.Time) bool {
	if r.key == "" || now.Before(r.next) {
		return false
	}
	r.next = now.Add(repeatInterval)
	return true
}
