//go:build unix

package tables

import (
	"log/slog"
	"os/exec"
	"syscall"
)

// startAtLowPriority gives the process a group of its own, and lowers the group:
// on Linux, lowering a process reaches only its first thread.
func startAtLowPriority(process *exec.Cmd) error {
	const lowest = 19
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := process.Start(); err != nil {
		return err
	}
	if err := syscall.Setpriority(syscall.PRIO_PGRP, process.Process.Pid, lowest); err != nil {
		slog.Warn("the solver runs at normal priority", "error", err)
	}
	return nil
}
