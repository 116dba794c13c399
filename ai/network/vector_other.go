//go:build !amd64 || purego

package network

func hasVectors() bool { return false }

func forwardVector(*[Rows][Wide]int8, []uint16, *Head, *[Outputs]int32) {
	panic("this processor has no vector path")
}
