package desktop

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"minemill/internal/desktoptest"
)

// install makes scripts the only programs there are. Each finds a file of its
// own name and ".out" in $out.
func install(t *testing.T, scripts map[string]string) (output func(program string) string) {
	dir := t.TempDir()
	for name, script := range scripts {
		desktoptest.Must(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\nout=$0.out\n"+script), 0o755))
	}
	t.Setenv("PATH", dir)
	return func(program string) string {
		data, _ := os.ReadFile(filepath.Join(dir, program+".out"))
		return string(data)
	}
}

const recordArguments = `printf '%s|' "$@" >"$out"` + "\n"

func TestAnAlertGoesToTheFirstProgramThatShowsIt(t *testing.T) {
	output := install(t, map[string]string{
		"kdialog": recordArguments + "exit 127", "notify-send": recordArguments + "exit 1", "xmessage": recordArguments,
	})
	desktoptest.Must(t, alertOn("linux", "Stop", "<b>ø\x00.pgn"))
	for program, want := range map[string]string{
		"kdialog": "|<qt>&lt;b&gt;ø .pgn</qt>|", "notify-send": "|--|Stop|&lt;b&gt;ø .pgn|", "xmessage": "\n<b>ø .pgn|",
	} {
		if got := output(program); !strings.HasSuffix(got, want) {
			t.Errorf("%s got %q, want it to end in %q", program, got, want)
		}
	}
}

func TestAnAlertThatIsDismissedIsNotShownAgain(t *testing.T) {
	output := install(t, map[string]string{"zenity": recordArguments + "exit 1", "xmessage": recordArguments})
	err := alertOn("linux", "Stop", "Why")
	if err != nil || !strings.Contains(output("zenity"), "|--no-markup|") || output("xmessage") != "" {
		t.Errorf("got %v; zenity got %q, and xmessage %q", err, output("zenity"), output("xmessage"))
	}
	install(t, nil)
	if alertOn("linux", "Stop", "Why") == nil {
		t.Error("with no program to show it, there is no error")
	}
}

func TestAnAlertOnMacOSKeepsItsTextOutOfTheScript(t *testing.T) {
	output := install(t, map[string]string{"osascript": recordArguments})
	desktoptest.Must(t, alertOn("darwin", "Stop", `"quoted".pgn`))
	if got := output("osascript"); !strings.HasSuffix(got, "end run|Stop|\"quoted\".pgn|") || strings.Count(got, "quoted") != 1 {
		t.Errorf("osascript got %q", got)
	}
}

func TestMacOSsClipboardProgramsAreSetToUTF8(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	output := install(t, map[string]string{"pbcopy": `read -r text; echo "$LC_ALL $text" >"$out"`, "pbpaste": `printf %s "$LC_ALL"`})
	desktoptest.Must(t, writePasteboard("Mølle\n"))
	locale, err := readPasteboard()
	if err != nil || locale != "en_US.UTF-8" || output("pbcopy") != "en_US.UTF-8 Mølle\n" {
		t.Errorf("pbpaste ran under %q (%v), and pbcopy got %q", locale, err, output("pbcopy"))
	}
}

func TestAnEmptyClipboardIsNoMissingProgram(t *testing.T) {
	d := desktoptest.ForTest(t)
	_, err := desktoptest.Find("xclip")
	desktoptest.Must(t, err)
	desktoptest.Must(t, d.StartDisplay())
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		t.Skip("the clipboard would be that of the real desktop")
	}
	d.Enter(t)
	if text, err := (Clipboard{}).Read(); !errors.Is(err, ErrNoText) {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestOnlyTheSessionsLogMeansADoubleClick(t *testing.T) {
	home := t.TempDir()
	create := func(name string) *os.File {
		file, err := os.Create(filepath.Join(home, name))
		desktoptest.Must(t, err)
		t.Cleanup(func() { file.Close() })
		return file
	}
	xsession, journal, script := create(".xsession-errors"), create("journal"), create("errors.txt")
	var id syscall.Stat_t
	desktoptest.Must(t, syscall.Stat(journal.Name(), &id))
	t.Setenv("HOME", home)
	t.Setenv("JOURNAL_STREAM", fmt.Sprintf("%d:%d", id.Dev, id.Ino))
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("DISPLAY", "some display")
	if !isSessionLog(xsession) || !isSessionLog(journal) || isSessionLog(script) {
		t.Errorf("got %t, %t and %t; want the first two", isSessionLog(xsession), isSessionLog(journal), isSessionLog(script))
	}
	t.Setenv("DISPLAY", "")
	if isSessionLog(journal) {
		t.Error("a service with no display counts as a double click")
	}
}
