//go:build !linux

package window

// watchExposure has nothing to do where the system keeps every window's picture.
func watchExposure(func()) {}
