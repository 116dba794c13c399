package tables

import (
	"os/exec"
	"testing"

	"golang.org/x/sys/windows"
)

func TestTheSolverHasTheLowestPriority(t *testing.T) {
	process := exec.CommandContext(t.Context(), "cmd") // It waits for its input.
	if _, err := process.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	if err := startAtLowPriority(process); err != nil {
		t.Fatal(err)
	}
	handle, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(process.Process.Pid))
	if err != nil {
		t.Fatal(err)
	}
	defer windows.CloseHandle(handle) //nolint:errcheck // The test is over.
	if class, err := windows.GetPriorityClass(handle); err != nil || class != windows.IDLE_PRIORITY_CLASS {
		t.Errorf("got the class %#x (%v)", class, err)
	}
}
