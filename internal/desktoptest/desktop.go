//go:build linux

// Package desktoptest runs a Linux desktop of its own for tests and
// benchmarks: directories, buses, an X server and a speech server, none of
// them shared with the desktop of whoever runs it.
package desktoptest

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Patience bounds every wait. It is long, as only a failure ever uses it up.
const Patience = 60 * time.Second

// Desktop is a home directory, and the programs started in it.
type Desktop struct {
	Dir           string
	WindowManager *Process // once it is started
	env           map[string]string
	inputDisplay  string // where keys and the mouse go in: the programs' own, but for Wayland
	processes     []*Process
}

// New returns a desktop with nothing running. Its bus and speech addresses
// lead into its own directory, so that no program goes looking for real ones.
func New() (*Desktop, error) {
	dir, err := os.MkdirTemp("", "mm") // Short: a socket's path has a limit.
	if err != nil {
		return nil, err
	}
	d := &Desktop{Dir: dir, env: map[string]string{
		"PATH":                     os.Getenv("PATH"),
		"HOME":                     dir,
		"LANG":                     "C.UTF-8",
		"XDG_RUNTIME_DIR":          dir,
		"XDG_CONFIG_HOME":          filepath.Join(dir, "config"),
		"XDG_DATA_HOME":            filepath.Join(dir, "data"),
		"XDG_STATE_HOME":           filepath.Join(dir, "state"),
		"XDG_CACHE_HOME":           filepath.Join(dir, "cache"),
		"DBUS_SESSION_BUS_ADDRESS": "unix:path=" + filepath.Join(dir, "bus"),
		"DBUS_SYSTEM_BUS_ADDRESS":  "unix:path=" + filepath.Join(dir, "no-system-bus"),
		"AT_SPI_BUS_ADDRESS":       "",
		"SPEECHD_ADDRESS":          "unix_socket:" + filepath.Join(dir, "speech"),
		"PULSE_SERVER":             "unix:" + filepath.Join(dir, "no-sound"),
		"ALSA_CONFIG_PATH":         os.DevNull,
		"GSETTINGS_BACKEND":        "memory",
		"GIO_USE_VFS":              "local",
	}}
	return d, nil
}

// Env returns a copy of the whole environment of the desktop's programs.
func (d *Desktop) Env() map[string]string { return maps.Clone(d.env) }

// Setenv sets a variable for the programs started from now on.
func (d *Desktop) Setenv(name, value string) { d.env[name] = value }

// Command returns a command that runs on the desktop.
func (d *Desktop) Command(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Dir = d.Dir
	for name, value := range d.env {
		if value != "" {
			command.Env = append(command.Env, name+"="+value)
		}
	}
	return command
}

// Output runs a command to its end. An error carries what it complained of.
func (d *Desktop) Output(name string, args ...string) (string, error) {
	out, err := d.Command(name, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%s %q: %w: %s", filepath.Base(name), args, err, exit.Stderr)
	}
	return string(out), err
}

// Close ends all that was started, latest first, and removes the directory.
func (d *Desktop) Close() {
	for _, p := range slices.Backward(d.processes) {
		p.Stop()
	}
	os.RemoveAll(d.Dir)
}

// Process is a running program, with the programs that it starts.
type Process struct {
	command *exec.Cmd
	done    chan struct{}
	err     error

	mu  sync.Mutex
	log bytes.Buffer
}

// Start starts a command, to be ended with the desktop at the latest.
func (d *Desktop) Start(command *exec.Cmd) (*Process, error) {
	p := &Process{command: command, done: make(chan struct{})}
	command.Stderr = p
	if command.Stdout == nil {
		command.Stdout = p
	}
	command.WaitDelay = time.Second
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	if err := command.Start(); err != nil {
		return nil, err
	}
	go func() {
		p.err = command.Wait()
		close(p.done)
	}()
	d.processes = append(d.processes, p)
	return p, nil
}

// Write adds to the log.
func (p *Process) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.Write(b)
}

// Log returns what the program has printed.
func (p *Process) Log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

// ID returns the process id.
func (p *Process) ID() int { return p.command.Process.Pid }

// Ended reports whether the program has ended.
func (p *Process) Ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// Wait waits for the program to end, and returns its failure if any.
func (p *Process) Wait() error {
	select {
	case <-p.done:
		return p.err
	case <-time.After(Patience):
		return fmt.Errorf("%s is still running", p.command.Path)
	}
}

// Stop asks the program to end, and kills it if it will not.
func (p *Process) Stop() {
	p.signal(syscall.SIGTERM)
	select {
	case <-p.done:
	case <-time.After(2 * time.Second):
		p.Kill()
	}
}

// Kill ends the program with no warning.
func (p *Process) Kill() {
	p.signal(syscall.SIGKILL)
	<-p.done
}

// Freeze makes the program stand still until Thaw.
func (p *Process) Freeze() { p.signal(syscall.SIGSTOP) }

// Thaw lets a frozen program go on.
func (p *Process) Thaw() { p.signal(syscall.SIGCONT) }

func (p *Process) signal(s syscall.Signal) {
	if !p.Ended() {
		_ = syscall.Kill(-p.ID(), s) // It fails if the program has just ended.
	}
}

// Await polls until done reports true, and reports whether it ever did.
func Await(done func() bool) bool {
	deadline := time.Now().Add(Patience)
	for interval := time.Millisecond; !done(); interval = min(2*interval, 40*time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(interval)
	}
	return true
}

// await is Await for something that p should bring about.
func (p *Process) await(what string, done func() bool) error {
	if !Await(func() bool { return p.Ended() || done() }) || p.Ended() {
		return fmt.Errorf("%s did not come up: %s", what, p.Log())
	}
	return nil
}

// ForTest returns a desktop that is closed when the test ends.
func ForTest(t testing.TB) *Desktop {
	t.Helper()
	d, err := New()
	Must(t, err)
	t.Cleanup(d.Close)
	return d
}

// Enter puts the test's own process on the desktop.
func (d *Desktop) Enter(t testing.TB) {
	for name, value := range d.env {
		t.Setenv(name, value)
	}
}

// Must ends the test on an error. A program that is not installed only skips
// it, unless MINEMILL_TEST_ALL is set.
func Must(t testing.TB, err error) {
	t.Helper()
	switch {
	case errors.Is(err, ErrMissing) && os.Getenv("MINEMILL_TEST_ALL") == "":
		t.Skip(err)
	case err != nil:
		t.Fatal(err)
	}
}
