package shell_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/atomicfile"
	"minemill/game/input"
	minesprefs "minemill/game/mines/prefs"
	morrishistory "minemill/game/morris/history"
	morrisprefs "minemill/game/morris/prefs"
	"minemill/game/platform/access"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/i18n"
)

func startAtSettings(t *testing.T) *apptest.Driver {
	return apptest.Start(t, apptest.Setup{Start: apptest.Settings})
}

func TestSettingsAndTheirDialogsLookRight(t *testing.T) {
	d := startAtSettings(t)
	d.Golden("settings")
	d.Audit("settings")
	d.Click("tab/1")
	d.Audit("settings-mines")
	d.Click("tab/2")
	d.Audit("settings-morris")
	d.Click("tab/3")
	d.Audit("settings-advanced")
	d.AuditDialog("erase", func() { d.Click("erase") })
}

func TestTheLanguageChangesAtOnceAndIsKept(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings, Language: i18n.Norwegian})
	if !d.Shows("Innstillinger") || d.Store.Settings().Language != "" {
		t.Fatal("--lang must hold for this run without becoming the setting")
	}
	d.Click("language/2")
	d.Click("tab/3")
	if d.Title() != "Indstillinger – Minemill" || !d.Shows("0,40") || d.Store.Settings().Language != "da" {
		t.Errorf("title %q, text:\n%s", d.Title(), d.Text())
	}
	d.Restart(apptest.Settings)
	if d.Focused() != "language/2" {
		t.Errorf("the focus starts on %q", d.Focused())
	}
}

func TestEveryDeviceChangesSettings(t *testing.T) {
	d := startAtSettings(t)
	d.Key(input.Tab, input.Tab, input.Tab, input.Tab, input.ArrowRight, input.ArrowRight, input.Enter)
	d.Key(input.PadRB, input.PadRight, input.PadA)
	d.Widgets().Reveal(d.Widget("sound"))
	d.TapAt(d.Widget("sound").Rect.Center())
	d.Ask(access.Request{Kind: access.RequestActivate, ID: "speakAloud", Cell: -1})
	d.Click("tab/3")
	d.Ask(access.Request{Kind: access.RequestSetValue, ID: "longPress", Cell: -1, Value: 810})
	d.Restart(apptest.Settings)

	want := settings.Default(minesprefs.Default(), morrisprefs.Default())
	want.Theme, want.InterfaceSize, want.Sound, want.LongPressMs, want.SpeakAloud = settings.DarkTheme, 125, !want.Sound, 800, true
	if got := d.Store.Settings(); got != want || !d.Reader.Speaking {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestTheVolumeIsHeardAsItChangesAndIsKept(t *testing.T) {
	d := startAtSettings(t)
	d.Click("sound")
	d.Key(input.Tab, input.ArrowLeft, input.ArrowLeft)
	if len(d.Sounds) != 2 || d.Volume != 80 {
		t.Errorf("heard %v, the last at %d", d.Sounds, d.Volume)
	}
	d.Restart(apptest.Home)
	if got := d.Store.Settings().Volume; got != 80 {
		t.Errorf("the volume is %d", got)
	}
}

func TestASwitchInASubmenuShowsItsState(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Mines})
	d.Key("m")
	d.Choose("Records and settings")
	d.Choose("Sound")
	if d.Widget("item/2").Checked || d.Store.Settings().Sound {
		t.Error("the sound or its switch is still on")
	}
}

func TestExportedRecordsCanBeDroppedOnAnotherWindow(t *testing.T) {
	d := startAtSettings(t)
	d.Store.FinishLesson("numbers")
	d.Click("tab/3")
	d.Click("export")
	d.Key(input.Enter)
	d.Until("the file", func() bool { return strings.Contains(d.Heard(), "Saved as") })
	paths, _ := filepath.Glob(filepath.Join(d.Documents(), "*.json"))
	data, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	other := startAtSettings(t)
	other.DropFile("records.json", string(data))
	other.Until("the import", func() bool { return other.Heard() == "1 new record imported." })
	if !other.Store.LessonDone("numbers") {
		t.Error("the lesson did not come along")
	}
}

func TestErasingLeavesNoNameInAnyFile(t *testing.T) {
	t.Parallel()
	const name = "Gunnhild"
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings, Prepare: func(s *storetest.Window) {
		s.ImportText(t, "[White \""+name+"\"]\n\n1. d6 {"+name+" again} f4 1-0")
		s.FinishLesson("numbers")
		unfinished := storetest.Morris(morrishistory.Human, "d6 f4")
		unfinished.BlackName = name
		s.Save(unfinished)
	}})
	d.Change(settings.InSection(func(s *morrisprefs.Settings) { s.WhiteName = name }))
	d.Click("tab/3")
	d.Click("export")
	d.Fill("name", name+".json")
	d.Key(input.Enter)
	d.Until("the file", func() bool { return strings.Contains(d.Heard(), "Saved as") })
	storetest.OK(t, os.RemoveAll(d.Documents()))
	storetest.OK(t, d.Store.BackUp(t.Context()))
	dirs := d.Store.Dirs
	_, err := store.WriteCrashLog(dirs, name, nil)
	storetest.OK(t, err)
	for _, path := range []string{
		filepath.Join(dirs.State, "minemill.log"),
		filepath.Join(dirs.State, "minemill.log.old"),
		atomicfile.AsideName(filepath.Join(dirs.Config, "settings.toml")),
	} {
		storetest.OK(t, os.WriteFile(path, []byte(name), 0o600))
	}

	d.Click("erase")
	d.Click("yes")
	d.Until("the news", func() bool { return strings.Contains(d.Heard(), "The records are erased.") })
	d.Restart(apptest.Home)
	if _, kept := d.Store.Morris.Unfinished(); !kept || !d.Store.LessonDone("numbers") {
		t.Error("the unfinished game or the lesson went too")
	}
	d.Stop()
	storetest.OK(t, filepath.WalkDir(d.Root, func(path string, file fs.DirEntry, err error) error {
		if err == nil && !file.IsDir() && strings.Contains(read(t, path), name) {
			t.Errorf("%s still has the name", path)
		}
		return err
	}))
}
