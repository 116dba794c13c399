package game

import "testing"

// slowWindow is a window whose system does as it is asked only when the test says.
type slowWindow struct{ full, asked bool }

func (w *slowWindow) IsFullScreen() bool      { return w.full }
func (w *slowWindow) SetFullScreen(full bool) { w.asked = full }

func TestFullScreenFollowsBothTheSettingAndTheSystem(t *testing.T) {
	var (
		f       fullScreen
		window  slowWindow
		setting bool
	)
	pressF11 := func() { setting = !setting }
	obey := func() { window.full = window.asked }
	greenButton := func() { window.full = !window.full }
	for _, step := range []struct {
		what           string
		do             func()
		setting, asked bool
	}{
		{"F11", pressF11, true, true},
		{"the system takes its time", func() {}, true, true},
		{"and then obeys", obey, true, true},
		{"the system leaves full screen", greenButton, false, false},
		{"the next F11 enters it", pressF11, true, true},
		{"the system obeys", obey, true, true},
		{"F11 leaves it", pressF11, false, false},
		{"the system obeys again", obey, false, false},
		{"the system enters full screen, and keeps the window's size itself", greenButton, true, false},
		{"the next F11 leaves it", func() { window.asked = true; pressF11() }, false, false},
	} {
		step.do()
		setting = f.follow(&window, setting, true)
		if setting != step.setting || window.asked != step.asked {
			t.Fatalf("%s: the setting is %t, and the window was asked for %t", step.what, setting, window.asked)
		}
	}
}
