package sqlite

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFileIsToldFromTheOneThatTakesItsName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "records.db")
	ok(t, os.WriteFile(path, nil, 0o600))
	first, err := identify(path)
	ok(t, err)
	ok(t, os.Rename(path, path+".aside"))
	ok(t, os.WriteFile(path, nil, 0o600))
	second, err := identify(path)
	ok(t, err)
	if os.SameFile(first, second) {
		t.Error("the two count as one")
	}
}
