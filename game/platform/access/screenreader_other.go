//go:build !linux && !windows && !darwin

package access

import "context"

// serveScreenReader returns at once: no reader is known on this system.
func (b *Bridge) serveScreenReader(context.Context, Options) {}
