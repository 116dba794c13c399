package atomicfile

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// On Windows a file cannot be replaced while it is open, as a virus scanner has it for a moment.
func TestAFileThatIsBrieflyOpenIsStillReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.pgn")
	if err := Write(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	scanner, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(200*time.Millisecond, func() { scanner.Close() })
	err = Write(path, []byte("new"), 0o600)
	if got, _ := os.ReadFile(path); err != nil || string(got) != "new" {
		t.Errorf("got %q, %v", got, err)
	}
}
