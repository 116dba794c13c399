//go:build !linux

package sound

// hushDriver has nothing to do: only ALSA prints of its own accord.
func hushDriver() {}
