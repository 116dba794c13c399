package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// progress is one line on standard error that long work keeps rewriting. It
// shows only on a terminal, and only once the work has taken a while.
type progress struct {
	to    io.Writer
	next  time.Time
	width int
}

const progressInterval = 250 * time.Millisecond

func newProgress(cmd *cobra.Command) *progress {
	p := &progress{next: time.Now().Add(progressInterval)}
	if file, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.to = file
	}
	return p
}

func (p *progress) showf(format string, args ...any) {
	if p.to == nil || time.Now().Before(p.next) {
		return
	}
	line := fmt.Sprintf(format, args...)
	fmt.Fprintf(p.to, "\r%-*s", p.width, line)
	p.next, p.width = time.Now().Add(progressInterval), len(line)
}

// clear removes the line, so that a result can take its place.
func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprintf(p.to, "\r%*s\r", p.width, "")
		p.width = 0
	}
}
