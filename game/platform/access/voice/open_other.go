//go:build !windows

package voice

import (
	"context"
	"runtime"
)

// Open reaches the synthesiser, starting it if need be.
func Open(ctx context.Context) (Voice, error) {
	if runtime.GOOS == "darwin" {
		return openSay(ctx)
	}
	return openDispatcher(ctx)
}
