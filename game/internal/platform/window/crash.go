package window

import (
	"fmt"
	"runtime/debug"
	"strings"

	"minemill/game/internal/store"
)

// crash is a panic that has been caught, so that the games can be saved.
type crash struct {
	cause string
	stack []byte
}

func (c *crash) Error() string {
	line, _, _ := strings.Cut(c.cause, "\n")
	return "stopped on a fault of its own (" + line + ")"
}

// guard calls f, and returns its panic as an error.
func guard(f func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &crash{fmt.Sprint(cause), debug.Stack()}
		}
	}()
	f()
	return nil
}

// report writes the log, and returns the line to end on.
func (c *crash) report(dirs store.Dirs) error {
	path, err := store.WriteCrashLog(dirs, c.cause, c.stack)
	if err != nil {
		return fmt.Errorf("%w, and could not write a log: %w", c, err)
	}
	return fmt.Errorf("%w; the log is %s", c, path)
}
