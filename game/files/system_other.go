//go:build !windows

package files

import "syscall"

const errDiskFull = syscall.ENOSPC

func drives() []string { return nil }
