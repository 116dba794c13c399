package tables

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

func startAtLowPriority(process *exec.Cmd) error {
	process.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.IDLE_PRIORITY_CLASS | windows.CREATE_NO_WINDOW}
	return process.Start()
}
