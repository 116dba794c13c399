package prefs_test

import (
	"testing"

	"minemill/game/morris/prefs"
)

func TestAClockIsAnyMinutesAndSeconds(t *testing.T) {
	for control, want := range map[prefs.TimeControl]bool{
		"": true, "1+2": true, "10+5": true, "7+0": true, "999+999": true,
		"0+5": false, "5": false, "5+-1": false, "1000+0": false, "five+3": false,
	} {
		s := prefs.Default()
		s.TimeControl = control
		if s.Valid() != want {
			t.Errorf("%q: valid is %v", control, !want)
		}
	}
}
