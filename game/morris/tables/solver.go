package tables

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"syscall"

	"minemill/ai/tablebase"
	"minemill/game/platform/desktop"
)

// Solver fills a place with tables, and reports its progress, until ctx ends.
type Solver func(ctx context.Context, place Place, report func(tablebase.Progress)) error

// InThisProcess is a Solver that takes all cores.
func InThisProcess(ctx context.Context, place Place, report func(tablebase.Progress)) error {
	return tablebase.NewSolver(place.Dir, place.Pieces).Solve(ctx, report)
}

// solverVariable holds the Place, for the process that InBackground starts.
const solverVariable = "MINEMILL_SOLVER"

// message is a line from that process. The last one has Ended set.
type message struct {
	Progress tablebase.Progress
	Ended    bool
	Busy     bool
	Errno    syscall.Errno
	Failure  string
}

func endMessage(err error) message {
	m := message{Ended: true, Busy: errors.Is(err, tablebase.ErrBusy)}
	if err != nil {
		m.Failure = err.Error()
		m.Errno, _ = errors.AsType[syscall.Errno](err)
	}
	return m
}

func (m message) err(place Place) error {
	switch {
	case m.Busy:
		return tablebase.ErrBusy
	case m.Errno != 0:
		return &fs.PathError{Op: "solve", Path: place.Dir, Err: m.Errno}
	case m.Failure != "":
		return errors.New(m.Failure)
	}
	return nil
}

// InBackground is a Solver that runs this program again, at the lowest priority.
// Go has no priority for goroutines, so only a process of its own leaves the
// window as quick as ever. Its memory is also all given back when it ends.
func InBackground(ctx context.Context, place Place, report func(tablebase.Progress)) error {
	return inOwnProcess(ctx, place, report, startAtLowPriority)
}

func inOwnProcess(ctx context.Context, place Place, report func(tablebase.Progress), start func(*exec.Cmd) error) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	order, err := json.Marshal(place)
	if err != nil {
		return err
	}
	process := exec.CommandContext(ctx, self, "morris", "solve")
	process.Env = append(os.Environ(), solverVariable+"="+string(order))
	// The solver stops when its input closes, so it never outlives the window.
	if _, err := process.StdinPipe(); err != nil {
		return err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := start(process); err != nil {
		return err
	}
	var last message
	for lines := json.NewDecoder(output); lines.Decode(&last) == nil && !last.Ended; {
		report(last.Progress)
	}
	err = process.Wait()
	return cmp.Or(ctx.Err(), err, last.err(place))
}

// ServeAsSolver reports whether InBackground started this process. If so, the
// call returns once the solving has ended.
func ServeAsSolver() bool {
	var place Place
	if json.Unmarshal([]byte(os.Getenv(solverVariable)), &place) != nil {
		return false
	}
	desktop.EndBusyCursor()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		stop()
	}()
	// A line that cannot be written has no window left to read it.
	lines := json.NewEncoder(os.Stdout)
	err := InThisProcess(ctx, place, func(p tablebase.Progress) { _ = lines.Encode(message{Progress: p}) })
	_ = lines.Encode(endMessage(err))
	return true
}
