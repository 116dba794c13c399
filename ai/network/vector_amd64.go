//go:build !purego

package network

import "golang.org/x/sys/cpu"

func hasVectors() bool { return cpu.X86.HasAVX2 }

//go:noescape
func forwardVector(first *[Rows][Wide]int8, rows []uint16, h *Head, out *[Outputs]int32)
