package desktop

import (
	"errors"
	"os"
	"testing"
)

func TestTheClipboardTellsNoTextFromText(t *testing.T) {
	if os.Getenv("MINEMILL_TEST_ALL") == "" {
		t.Skip("it would overwrite the real clipboard")
	}
	var c Clipboard
	if text, err := c.Read(); err != nil && !errors.Is(err, ErrNoText) {
		t.Errorf("at first: got %q, %v", text, err)
	}
	for written, want := range map[string]error{"Mølle 水": nil, "": ErrNoText} {
		if err := c.Write(written); err != nil {
			t.Fatal(err)
		}
		if text, err := c.Read(); text != written || !errors.Is(err, want) {
			t.Errorf("wrote %q, and read %q, %v", written, text, err)
		}
	}
}
