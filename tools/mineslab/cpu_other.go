//go:build !unix

package main

import "time"

// cpuTime stands in for CPU time with the clock on the wall.
func cpuTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
