package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"minemill/i18n"
	"minemill/internal/desktoptest"
)

// addMessageBoxes gives the computer a zenity that writes down what it is to
// show, and returns a function that waits for a box and returns its words.
func (c *computer) addMessageBoxes() (await func() string) {
	box := filepath.Join(c.desktop.Dir, "box")
	script, err := c.desktop.WriteFile("zenity", "#!/bin/sh\necho \"$@\" >'"+box+"'\n")
	c.must(err)
	c.must(os.Chmod(script, 0o700))
	return func() string {
		c.t.Helper()
		var words []byte
		if !desktoptest.Await(func() bool { words, _ = os.ReadFile(box); return len(words) > 0 }) {
			c.t.Fatal("no message box was shown")
		}
		return string(words)
	}
}

func TestAFileThatCannotBeReadGivesARunningGame(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.Danish)
	c.addScreen()
	read := c.startPyatspi()
	nonsense, err := c.desktop.WriteFile("bræt.mine", "no board")
	c.must(err)
	for file, cause := range map[string]string{nonsense: "file.unknown", nonsense + ".gone": "file.missing"} {
		w := c.startWindow("--desktop", file)
		if shown := fmt.Sprint(read()); !strings.Contains(shown, filepath.Base(file)) || !strings.Contains(shown, c.text.Get(cause)) {
			t.Errorf("the window shows %s", shown)
		}
		w.moveFocus(func() { w.key("Escape") })
		w.widget("mines")
		w.key("ctrl+q")
		w.awaitExit()

		terminal := c.start(suite.plain, nil, []string{file}).process
		if err := terminal.Wait(); err == nil || !strings.HasPrefix(terminal.Log(), "minemill: "+file+": ") {
			t.Errorf("from a terminal it ended with %v, and printed %q", err, terminal.Log())
		}
	}
}

func TestWithNoWindowAMessageBoxSaysWhy(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.Norwegian)
	awaitBox := c.addMessageBoxes()
	p := c.start(suite.plain, []string{"DISPLAY="}, []string{"--desktop"})
	if words := awaitBox(); !strings.Contains(words, c.text.Get("system.noDisplay")) {
		t.Errorf("the box says %q", words)
	}
	if err := p.process.Wait(); err == nil {
		t.Error("the program ended well")
	}
}

func TestACrashIsShownAndLogged(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.Danish)
	c.addScreen()
	awaitBox := c.addMessageBoxes()
	w := c.startWindow("--desktop")
	c.must(syscall.Kill(w.process.ID(), syscall.SIGABRT)) // As a graphics driver gives up.
	words := awaitBox()
	lines := strings.Split(strings.TrimSpace(words), "\n")
	log, err := os.ReadFile(lines[len(lines)-1])
	if !strings.Contains(words, c.text.Get("system.crashAdvice")) || !strings.Contains(string(log), "goroutine") {
		t.Errorf("the box says %q, and its log has %q (%v)", words, log, err)
	}
}
