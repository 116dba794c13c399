package game

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"

	"minemill/game/platform/desktop"
	"minemill/game/store"
	"minemill/i18n"
)

// crash is a panic, or a fault that Go itself stops the program for.
type crash struct {
	cause  string
	stack  []byte
	log    string // the path, once it is written
	logErr error
}

func (c *crash) Error() string {
	line, _, _ := strings.Cut(c.cause, "\n")
	line = "stopped on a fault of its own (" + line + ")"
	switch {
	case c.logErr != nil:
		return line + ", and could not write a log: " + c.logErr.Error()
	case c.log != "":
		return line + "; the log is " + c.log
	}
	return line
}

func (c *crash) alert(text *i18n.Catalog) (title string, paragraphs []string) {
	where := text.Get("system.crashLog", i18n.Args{"path": c.log})
	if c.logErr != nil {
		where = details(text, c)
	}
	return text.Get("system.crashed"), []string{text.Get("system.crashAdvice"), where}
}

func (c *crash) writeLog(dirs store.Dirs) {
	c.log, c.logErr = store.WriteCrashLog(dirs, c.cause, c.stack)
}

// guard calls f, and returns its panic as an error, so that the games can be saved.
func guard(f func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &crash{cause: fmt.Sprint(cause), stack: debug.Stack()}
		}
	}()
	f()
	return nil
}

// crashReporterVariable is set, to the player's language, for the process that
// startCrashReporter starts.
const crashReporterVariable = "MINEMILL_CRASH_REPORTER"

// startCrashReporter is for the crashes that guard cannot catch, such as one in
// a graphics driver. Go ends the program at once for those, and only prints why.
// So a second, idle process is given that output, to log it and tell the player.
func startCrashReporter(language i18n.Language) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	in, out, err := os.Pipe()
	if err != nil {
		return err
	}
	defer in.Close()
	defer out.Close() // SetCrashOutput keeps a copy.
	reporter := exec.Command(self)
	reporter.Stdin, reporter.Env = in, append(os.Environ(), crashReporterVariable+"="+string(language))
	if err := reporter.Start(); err != nil {
		return err
	}
	return debug.SetCrashOutput(out, debug.CrashOptions{})
}

// serveAsCrashReporter reports whether this process is another's crash reporter.
// If it is, the call returns once the other has ended, and any crash is shown.
func serveAsCrashReporter() bool {
	language, isReporter := os.LookupEnv(crashReporterVariable)
	if !isReporter {
		return false
	}
	desktop.EndBusyCursor()
	if output, _ := io.ReadAll(os.Stdin); len(output) > 0 {
		cause, stack, _ := strings.Cut(string(output), "\n")
		c := &crash{cause: strings.TrimPrefix(cause, "panic: "), stack: []byte(stack)}
		c.writeLog(store.UserDirs())
		showAlert(i18n.Language(language), c)
	}
	return true
}
