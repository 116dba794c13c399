//go:build !windows

package shell

import (
	"io/fs"
	"syscall"
)

const errDiskFull = syscall.ENOSPC

func drives() []string { return nil }

func isMarkedHidden(fs.DirEntry) bool { return false }
