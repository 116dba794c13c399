package store

import "time"

// now returns the time as it is stored.
func now() time.Time { return time.UnixMilli(time.Now().UnixMilli()).UTC() }
