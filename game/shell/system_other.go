//go:build !windows

package shell

import "syscall"

const errDiskFull = syscall.ENOSPC

func drives() []string { return nil }
