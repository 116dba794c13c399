package desktop

import "testing"

// Only an administrator can read the requests back.
func TestWindowsTakesThePowerRequestEachTime(t *testing.T) {
	for range 2 {
		release, err := inhibitScreenSaver(t.Context(), "Spiller med håndkontroll")
		if err != nil {
			t.Fatal(err)
		}
		release()
	}
}
