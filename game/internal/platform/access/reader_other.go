//go:build !linux && !windows && !darwin

package access

import "context"

// serveReader returns at once: no reader is known on this system.
func (b *Bridge) serveReader(context.Context, Options) {}
