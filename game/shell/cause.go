package shell

import (
	"errors"
	"io/fs"
	"syscall"

	"minemill/i18n"
)

// Cause says in the player's language why a file could not be read or written.
// For a rare cause it passes on the system's own words.
func Cause(e *Env, err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return e.T("file.missing")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return e.T("file.forbidden")
	case errors.Is(err, syscall.EISDIR):
		return e.T("file.isFolder")
	case errors.Is(err, errDiskFull):
		return e.T("file.diskFull")
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	return e.T("file.otherCause", i18n.Args{"cause": printable(err.Error())})
}
