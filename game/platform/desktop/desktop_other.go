//go:build !windows

package desktop

import (
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// Alert shows an error in a message box, and waits for it to be closed.
func Alert(title, text string) error { return alertOn(runtime.GOOS, title, text) }

// alertOn tries the system's programs for messages until one has shown it.
func alertOn(system, title, text string) (err error) {
	text = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", " "), "\uFFFD")
	for _, command := range alertCommands(system, title, text) {
		failure := exec.Command(command[0], command[1:]...).Run()
		// A box that is closed with Escape ends with 1, but has been seen.
		exit, exited := errors.AsType[*exec.ExitError](failure)
		if failure == nil || exited && exit.ExitCode() == 1 && command[0] != notifier {
			return nil
		}
		err = errors.Join(err, failure)
	}
	return err
}

const notifier = "notify-send"

// alertCommands returns the ways to show a message, best first. In none of them
// can the text, which may hold a file's name, be taken for a script or markup.
func alertCommands(system, title, text string) [][]string {
	if system == "darwin" {
		const script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
		return [][]string{{"osascript", "-e", script, title, text}}
	}
	return [][]string{
		{"zenity", "--error", "--no-markup", "--width=480", "--title=" + title, "--text=" + text},
		{"kdialog", "--title", title, "--error", "<qt>" + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>") + "</qt>"},
		{notifier, "--urgency=critical", "--app-name=Minemill", "--", title, html.EscapeString(text)},
		{"xmessage", "-center", "-title", title, title + "\n\n" + text},
	}
}

// Launched reports whether the program was started from the desktop, so that
// nobody reads its standard error.
func Launched() bool {
	if runtime.GOOS == "darwin" {
		const launchd = 1 // which starts what Finder and the Dock open
		return os.Getppid() == launchd
	}
	return isSessionLog(os.Stderr)
}

// isSessionLog reports whether a stream leads to where a graphical session puts
// what its programs print: systemd's journal, or ~/.xsession-errors.
func isSessionLog(stream *os.File) bool {
	info, err := stream.Stat()
	if err != nil || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return false
	}
	if id, ok := info.Sys().(*syscall.Stat_t); ok && os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", id.Dev, id.Ino) {
		return true
	}
	log, err := os.Stat(filepath.Join(os.Getenv("HOME"), ".xsession-errors"))
	return err == nil && os.SameFile(info, log)
}

// EndBusyCursor has nothing to do: only Windows shows one for a process with no window.
func EndBusyCursor() {}
