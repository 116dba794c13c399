package shell_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/platform/access"
)

const game = "1. d6 f4 2. d2 b4"

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func untilAnalysed(d *apptest.Driver) {
	d.Until("the analysis board", func() bool { return strings.HasPrefix(d.Title(), "Analysis") })
}

func saving(d *apptest.Driver, content string) {
	d.ShowSave("game.pgn", func() ([]byte, error) { return []byte(content), nil })
	d.Tick()
}

func untilHeard(d *apptest.Driver, text string) {
	d.Until(text, func() bool { return strings.Contains(d.Heard(), text) })
}

func TestEveryDeviceOpensAFileInAFolder(t *testing.T) {
	walk := func(next, choose input.Key) func(*apptest.Driver, string) {
		return func(d *apptest.Driver, id string) {
			for range 20 {
				if d.Focused() != id {
					d.Key(next)
				}
			}
			d.Key(choose)
		}
	}
	for device, choose := range map[string]func(d *apptest.Driver, id string){
		"mouse":    (*apptest.Driver).Click,
		"finger":   func(d *apptest.Driver, id string) { d.TapAt(d.Widget(id).Rect.Center()) },
		"keyboard": walk(input.Tab, input.Enter),
		"gamepad":  walk(input.PadRB, input.PadA),
		"screen reader": func(d *apptest.Driver, id string) {
			d.Ask(access.Request{Kind: access.RequestActivate, ID: id, Cell: -1})
		},
	} {
		t.Run(device, func(t *testing.T) {
			d := apptest.Start(t, apptest.Setup{})
			write(t, filepath.Join(d.Documents(), "Mølle", "club.PGN"), game)
			choose(d, "more")
			choose(d, "item/0")
			for _, name := range []string{"Mølle", "club.PGN"} {
				d.Until(name, func() bool { return d.Has("file/0") && d.Widget("file/0").Label == name })
				choose(d, "file/0")
			}
			untilAnalysed(d)
		})
	}
}

func TestAnyPathCanBeTypedAndIsRecentAfterARestart(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Mines})
	path := write(t, filepath.Join(t.TempDir(), "far away.dat"), game)
	d.Key(input.Ctrl("o"))
	d.Fill("name", ` "`+path+`"`)
	d.Key(input.Enter)
	untilAnalysed(d)

	d.Restart(apptest.Morris)
	d.Key(input.Ctrl("o"))
	d.Click("places/3")
	d.UntilShown("far away.dat")
	d.Click("file/0")
	untilAnalysed(d)
}

func TestFilesThatMinemillMayNotReadAreListedOnRequest(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	for _, name := range []string{"game.pgn", "photo.jpg", ".hidden.pgn"} {
		write(t, filepath.Join(d.Documents(), name), game)
	}
	d.Key(input.Ctrl("o"))
	d.UntilShown("game.pgn")
	if d.Shows("photo") {
		t.Error("a photo is listed")
	}
	d.Click("all")
	if !d.Shows("photo.jpg") || d.Shows("hidden") {
		t.Errorf("all files are:\n%s", d.Text())
	}
}

func TestAFileThatCannotBeOpenedNamesTheCause(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	write(t, filepath.Join(d.Documents(), "{name}.txt"), "Dear Ann,")
	d.Key(input.Ctrl("o"))
	d.Fill("name", "gone.pgn")
	d.Key(input.Enter)
	d.UntilShown("gone.pgn: There is no such file or folder.")
	d.Fill("name", "{name}.txt")
	d.Key(input.Enter)
	d.UntilShown("Cannot open {name}.txt")
	if !d.Shows("holds no game or records") {
		t.Error(d.Text())
	}
}

func TestSavingAddsTheExtensionAndAsksBeforeItReplaces(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	path := filepath.Join(d.Documents(), "Åse v. Bjørn.pgn")
	for _, content := range []string{"first", "second"} {
		saving(d, content)
		d.Fill("name", "Åse v. Bjørn")
		d.Key(input.Enter)
		if content == "second" {
			d.UntilShown("Replace the file?")
			d.Key(input.Enter)
			if read(t, path) != "first" || !d.Has("name") {
				t.Fatal("Enter alone must keep the old file, and the dialog")
			}
			d.Click("confirm")
			d.UntilShown("Replace the file?")
			d.Click("yes")
		}
		untilHeard(d, "Saved as Åse v. Bjørn.pgn")
		if read(t, path) != content {
			t.Errorf("the file holds %q, want %q", read(t, path), content)
		}
	}
}

func TestASaveThatFailsSaysWhyAndKeepsTheDialogAndTheOldFile(t *testing.T) {
	for cause, want := range map[error]string{fs.ErrPermission: "do not have permission", syscall.EIO: "The system says"} {
		d := apptest.Start(t, apptest.Setup{})
		path := write(t, filepath.Join(d.Documents(), "game.pgn"), "old")
		d.ShowSave("game.pgn", func() ([]byte, error) { return nil, &fs.PathError{Op: "write", Path: path, Err: cause} })
		d.Tick()
		d.Key(input.Enter)
		d.UntilShown("Replace the file?")
		d.Click("yes")
		d.UntilShown(want)
		if !d.Has("name") || read(t, path) != "old" {
			t.Errorf("the file holds %q, and the screen:\n%s", read(t, path), d.Text())
		}
	}
}

func TestQuittingWaitsForAFileThatIsBeingSaved(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.ShowSave("game.pgn", func() ([]byte, error) {
		time.Sleep(200 * time.Millisecond)
		return []byte(game), nil
	})
	d.Tick()
	d.Key(input.Enter)
	d.Close()
	if read(t, filepath.Join(d.Documents(), "game.pgn")) != game {
		t.Error("the file is not whole")
	}
}

func TestTheDialogsLookRight(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	for _, name := range []string{"Replays/1.avf", "Åse.pgn", "Expert 41.rawvf", strings.Repeat("a very long name ", 7) + ".pgn"} {
		write(t, filepath.Join(d.Documents(), name), game)
	}
	d.AuditDialog("open", func() { d.Key(input.Ctrl("o")); d.UntilShown("Replays") })
	d.AuditDialog("save", func() { saving(d, game); d.UntilShown("Replays") })
}
