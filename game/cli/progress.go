package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// Progress is one line on standard error that long work keeps rewriting. It
// shows only on a terminal, and only once the work has taken a while.
type Progress struct {
	to    io.Writer
	next  time.Time
	width int
}

const progressInterval = 250 * time.Millisecond

// NewProgress returns a line on a command's standard error.
func NewProgress(cmd *cobra.Command) *Progress {
	p := &Progress{next: time.Now().Add(progressInterval)}
	if file, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.to = file
	}
	return p
}

// Showf rewrites the line, unless it has just been written.
func (p *Progress) Showf(format string, args ...any) {
	if p.to == nil || time.Now().Before(p.next) {
		return
	}
	line := fmt.Sprintf(format, args...)
	fmt.Fprintf(p.to, "\r%-*s", p.width, line)
	p.next = time.Now().Add(progressInterval)
	p.width = len(line)
}

// Clear removes the line, so that a result can take its place.
func (p *Progress) Clear() {
	if p.width > 0 {
		fmt.Fprintf(p.to, "\r%*s\r", p.width, "")
		p.width = 0
	}
}
