//go:build !linux && !windows && !darwin

package device

import "errors"

func openSystemSource(string, *queue) (source, error) { return nil, errors.ErrUnsupported }
