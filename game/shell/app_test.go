package shell_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/ui"
)

func TestNothingIsDrawnWhileNothingChanges(t *testing.T) {
	for _, screen := range []apptest.Screen{apptest.Home, apptest.Mines, apptest.Morris, apptest.Records, apptest.Settings} {
		d := apptest.Start(t, apptest.Setup{Start: screen})
		d.Pass(time.Second)
		d.Until("a tick with no new frame", func() bool {
			d.Update(d.Window)
			_, changed := d.Frame()
			return !changed
		})
	}
}

func TestADamagedFileIsToldOfAndTheBoardIsStillThere(t *testing.T) {
	root := t.TempDir()
	dirs := store.DirsIn(root)
	first := apptest.Start(t, apptest.Setup{Root: root, Start: apptest.Mines})
	first.Key("f")
	first.Stop()
	paths, _ := filepath.Glob(filepath.Join(dirs.Data, "*.db"))
	for _, path := range paths {
		if err := os.WriteFile(path, []byte(strings.Repeat("damage ", 1000)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d := apptest.Start(t, apptest.Setup{Root: root, Start: apptest.Mines})
	if !d.Shows("has been set aside") || !strings.Contains(d.Heard(), "has been set aside") || d.Focused() != "board" {
		t.Fatalf("the focus is on %s in:\n%s", d.Focused(), d.Text())
	}
	d.Audit("notice")
	for d.Has("notice/0") {
		d.Click("notice/0")
	}
	if d.Shows("has been set aside") {
		t.Error("the notice stays")
	}
}

func TestTheThemeFollowsTheSystemUntilOneIsChosen(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Window.SystemDark = true
	d.Tick()
	if d.Theme().Look != ui.Dark {
		t.Error("the system is dark and the window is not")
	}
	d.Change(func(s *settings.Settings) { s.Theme = settings.LightTheme })
	if d.Theme().Look != ui.Light {
		t.Error("the chosen theme is not used")
	}
}

func TestSoundCanBeTurnedOff(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Mines})
	d.Key("f")
	d.Change(func(s *settings.Settings) { s.Sound = false })
	d.Key("f")
	if len(d.Sounds) != 1 {
		t.Errorf("heard %v", d.Sounds)
	}
}

func TestAReaderThatComesLateGetsTheTreeAndOnlyTheDialog(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Mines})
	d.Reader.Away = true
	d.Key("f", "?")
	d.Reader.Away = false
	d.Tick()
	nodes := d.Reader.Tree.Root.Children
	if len(nodes) != 1 || nodes[0].Role != access.RoleDialog || nodes[0].Name != "How to play" || d.Heard() != "" {
		t.Errorf("got %+v", nodes)
	}
	d.Key(input.Escape)
	if d.Focused() != "board" {
		t.Errorf("the focus came back to %s", d.Focused())
	}
}
