package shell

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/windows"
)

func TestAFolderThatWindowsHidesIsNotListed(t *testing.T) {
	folder := t.TempDir()
	shown, hidden := filepath.Join(folder, "Games"), filepath.Join(folder, "My Music")
	err := errors.Join(os.Mkdir(shown, 0o700), os.Mkdir(hidden, 0o700),
		windows.SetFileAttributes(windows.StringToUTF16Ptr(hidden), windows.FILE_ATTRIBUTE_HIDDEN))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := list(folder); err != nil || len(got) != 1 || got[0].path != shown {
		t.Errorf("got %v, %v", got, err)
	}
}
