package shell_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	minesprefs "minemill/game/mines/prefs"
	morrisprefs "minemill/game/morris/prefs"
	"minemill/game/platform/access"
	"minemill/game/settings"
	"minemill/i18n"
)

func startAtSettings(t *testing.T) *apptest.Driver {
	return apptest.Start(t, apptest.Setup{Start: apptest.Settings})
}

func TestSettingsAndTheirDialogsLookRight(t *testing.T) {
	d := startAtSettings(t)
	d.UntilShown("of memory")
	d.Golden("settings")
	d.Audit("settings")
	d.AuditDialog("erase", func() { d.Click("erase") })
}

func TestTheLanguageChangesAtOnceAndIsKept(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings, Language: i18n.Norwegian})
	if !d.Shows("Innstillinger") || d.Store.Settings().Language != "" {
		t.Fatal("--lang must hold for this run without becoming the setting")
	}
	d.Click("language/2")
	if d.Title() != "Indstillinger – Minemill" || !d.Shows("0,40") || d.Store.Settings().Language != "da" {
		t.Errorf("title %q, text:\n%s", d.Title(), d.Text())
	}
	if d.Restart(apptest.Settings); d.Focused() != "language/2" {
		t.Errorf("the focus starts on %q", d.Focused())
	}
}

func TestEveryDeviceChangesSettings(t *testing.T) {
	d := startAtSettings(t)
	d.Key(input.Tab, input.ArrowRight, input.ArrowRight, input.Enter)
	d.Key(input.PadRB, input.PadRight, input.PadA)
	d.Widgets().Reveal(d.Widget("sound"))
	d.TapAt(d.Widget("sound").Rect.Center())
	d.Ask(access.Request{Kind: access.RequestSetValue, ID: "longPress", Cell: -1, Value: 810})
	d.Ask(access.Request{Kind: access.RequestActivate, ID: "speakAloud", Cell: -1})
	d.Restart(apptest.Settings)

	want := settings.Default(minesprefs.Default(), morrisprefs.Default())
	want.Theme, want.InterfaceSize, want.Sound, want.LongPressMs, want.SpeakAloud = settings.DarkTheme, 125, !want.Sound, 800, true
	if got := d.Store.Settings(); got != want || !d.Reader.Speaking {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestExportedRecordsCanBeDroppedOnAnotherWindow(t *testing.T) {
	d := startAtSettings(t)
	d.Store.FinishLesson("numbers")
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
