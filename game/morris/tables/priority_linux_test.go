package tables

import (
	"os/exec"
	"syscall"
	"testing"
)

func TestTheSolverHasTheLowestPriority(t *testing.T) {
	process := exec.CommandContext(t.Context(), "sleep", "60")
	if err := startAtLowPriority(process); err != nil {
		t.Fatal(err)
	}
	// The system call answers 20 less the niceness.
	if got, err := syscall.Getpriority(syscall.PRIO_PROCESS, process.Process.Pid); err != nil || got != 1 {
		t.Errorf("got the niceness %d (%v), want 19", 20-got, err)
	}
}
