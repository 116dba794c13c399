package desktop

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"github.com/atotto/clipboard"

	"minemill/i18n"
)

// The faults of a clipboard that a player can do something about.
var (
	ErrNoText             = errors.New("there is no text on the clipboard")
	ErrNoClipboardProgram = errors.New("xclip, xsel and wl-clipboard are all missing")
)

// Clipboard is the system's clipboard. Its methods may take their time.
type Clipboard struct{}

// Read returns the text on the clipboard, or [ErrNoText].
func (Clipboard) Read() (string, error) {
	read := clipboard.ReadAll
	switch {
	case clipboard.Unsupported:
		return "", ErrNoClipboardProgram
	case runtime.GOOS == "darwin":
		read = readPasteboard
	}
	text, err := read()
	// With no text to give, Linux's programs end in failure, and Windows
	// answers no with the error number 0.
	_, refused := errors.AsType[*exec.ExitError](err)
	if refused || errors.Is(err, syscall.Errno(0)) || err == nil && text == "" {
		return "", ErrNoText
	}
	return text, err
}

// Write puts text on the clipboard.
func (Clipboard) Write(text string) error {
	switch {
	case clipboard.Unsupported:
		return ErrNoClipboardProgram
	case runtime.GOOS == "darwin":
		return writePasteboard(text)
	}
	return clipboard.WriteAll(text)
}

// ExplainClipboard puts a fault of the clipboard into the player's language.
func ExplainClipboard(text *i18n.Catalog, err error) string {
	switch {
	case errors.Is(err, ErrNoText):
		return text.Get("system.clipboardEmpty")
	case errors.Is(err, ErrNoClipboardProgram):
		return text.Get("system.noClipboardProgram")
	}
	return text.Get("system.noClipboard")
}

func readPasteboard() (string, error) {
	text, err := pasteboardCommand("pbpaste").Output()
	return string(text), err
}

func writePasteboard(text string) error {
	command := pasteboardCommand("pbcopy")
	command.Stdin = strings.NewReader(text)
	return command.Run()
}

// pasteboardCommand returns one of macOS's clipboard programs, set to UTF-8.
// They go by the locale, and under Finder, which sets none, use MacRoman.
func pasteboardCommand(name string) *exec.Cmd {
	command := exec.Command(name)
	command.Env = append(os.Environ(), "LANG=en_US.UTF-8", "LC_ALL=en_US.UTF-8")
	return command
}
