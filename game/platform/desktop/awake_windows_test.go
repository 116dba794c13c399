package desktop

import (
	"errors"
	"testing"

	"golang.org/x/sys/windows"
)

// Only an administrator can read the requests back.
func TestWindowsTakesThePowerRequestEachTime(t *testing.T) {
	for range 2 {
		release, err := inhibitScreenSaver(t.Context(), "Spiller med håndkontroll")
		if errors.Is(err, windows.ERROR_CALL_NOT_IMPLEMENTED) {
			t.Skip("Wine 8 has no power requests")
		}
		if err != nil {
			t.Fatal(err)
		}
		release()
	}
}
