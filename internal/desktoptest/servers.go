//go:build linux

package desktoptest

import (
	"errors"
	"fmt"
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/godbus/dbus/v5"
)

// ErrMissing is the cause when a program that is needed is not installed.
var ErrMissing = errors.New("not installed")

// Find returns the first of the names that is a program.
func Find(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s: %w", filepath.Base(names[0]), ErrMissing)
}

func (d *Desktop) launch(name string, args ...string) (*Process, error) {
	path, err := Find(name)
	if err != nil {
		return nil, err
	}
	return d.Start(d.Command(path, args...))
}

// WriteFile writes a file under the desktop's directory, and returns its path.
func (d *Desktop) WriteFile(name, text string) (string, error) {
	path := filepath.Join(d.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, []byte(text), 0o600)
}

var screenSize = image.Pt(1280, 1024)

// StartDisplay starts an X server with no screen, on a free display number.
func (d *Desktop) StartDisplay() error {
	_, err := d.startDisplay(screenSize)
	return err
}

func (d *Desktop) startDisplay(size image.Point, flags ...string) (*Process, error) {
	screen := fmt.Sprintf("%dx%dx24", size.X, size.Y)
	p, err := d.launch("Xvfb", append(flags, "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset")...)
	if err != nil {
		return nil, err
	}
	return p, p.await("Xvfb", func() bool {
		for line := range strings.Lines(p.Log()) {
			if number, whole := strings.CutSuffix(line, "\n"); whole && number != "" && strings.Trim(number, "0123456789") == "" {
				d.env["DISPLAY"] = ":" + number
				d.inputDisplay = ":" + number
				return true
			}
		}
		return false
	})
}

// Xdotool runs that program on the display that has the keyboard and the mouse.
func (d *Desktop) Xdotool(args ...string) (string, error) {
	return d.Output("env", append([]string{"DISPLAY=" + d.inputDisplay, "xdotool"}, args...)...)
}

// StartWindowManager starts Openbox, which gives a new window the focus.
func (d *Desktop) StartWindowManager() error {
	if _, err := Find("xdotool"); err != nil {
		return err
	}
	p, err := d.launch("openbox", "--sm-disable", "--startup", "echo managing")
	if err != nil {
		return err
	}
	d.WindowManager = p
	return p.await("Openbox", func() bool { return strings.Contains(p.Log(), "managing\n") })
}

// StartSessionBus starts a session bus that starts no services by itself.
func (d *Desktop) StartSessionBus() (*Process, error) {
	config, err := d.WriteFile("bus.conf", `<busconfig><type>session</type>
		<listen>`+d.env["DBUS_SESSION_BUS_ADDRESS"]+`</listen>
		<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
		</busconfig>`)
	if err != nil {
		return nil, err
	}
	p, err := d.launch("dbus-daemon", "--nofork", "--config-file", config)
	if err != nil {
		return nil, err
	}
	return p, p.await("the session bus", func() bool { return accepts(filepath.Join(d.Dir, "bus")) })
}

// StartAccessibilityBus starts AT-SPI on the session bus, switched off.
func (d *Desktop) StartAccessibilityBus() (*Process, error) {
	const name = "at-spi-bus-launcher"
	path, err := Find("/usr/libexec/"+name, "/usr/lib/"+name, "/usr/lib/at-spi2-core/"+name)
	if err != nil {
		return nil, err
	}
	// With a display, it would leave its address there for other desktops.
	command := d.Command(path, "--launch-immediately")
	command.Env = slices.DeleteFunc(command.Env, func(entry string) bool { return strings.HasPrefix(entry, "DISPLAY=") })
	p, err := d.Start(command)
	if err != nil {
		return nil, err
	}
	return p, p.await("the accessibility bus", func() bool {
		_, err := d.accessibilityAddress()
		return err == nil
	})
}

// SetAccessibility switches accessibility on or off, as a reader does.
func (d *Desktop) SetAccessibility(on bool) error {
	return d.onLauncher(func(launcher dbus.BusObject) error {
		return launcher.SetProperty("org.a11y.Status.IsEnabled", dbus.MakeVariant(on))
	})
}

// StartAccessibility starts both buses, with accessibility switched on.
func (d *Desktop) StartAccessibility() error {
	if _, err := d.StartSessionBus(); err != nil {
		return err
	}
	if _, err := d.StartAccessibilityBus(); err != nil {
		return err
	}
	return d.SetAccessibility(true)
}

func (d *Desktop) accessibilityAddress() (address string, err error) {
	err = d.onLauncher(func(launcher dbus.BusObject) error {
		return launcher.Call("org.a11y.Bus.GetAddress", 0).Store(&address)
	})
	return address, err
}

func (d *Desktop) onLauncher(f func(dbus.BusObject) error) error {
	session, err := dbus.Connect(d.env["DBUS_SESSION_BUS_ADDRESS"])
	if err != nil {
		return err
	}
	defer session.Close()
	return f(session.Object("org.a11y.Bus", "/org/a11y/bus"))
}

// StartSpeech starts Speech Dispatcher with its sound going nowhere. It
// returns the path of a log that holds each text that it is given.
func (d *Desktop) StartSpeech() (log string, err error) {
	if _, err := d.WriteFile(".libao", "default_driver=null\n"); err != nil {
		return "", err
	}
	config, err := d.WriteFile("config/speech-dispatcher/speechd.conf", `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
`)
	if err != nil {
		return "", err
	}
	socket := filepath.Join(d.Dir, "speech")
	p, err := d.launch("speech-dispatcher", "--run-single", "--timeout", "0", "--log-level", "5", "--log-dir", d.Dir,
		"--config-dir", filepath.Dir(config), "--communication-method", "unix_socket", "--socket-path", socket)
	if err != nil {
		return "", err
	}
	return filepath.Join(d.Dir, "speech-dispatcher.log"), p.await("Speech Dispatcher", func() bool { return accepts(socket) })
}

func accepts(socket string) bool {
	conn, err := net.Dial("unix", socket)
	if err == nil {
		conn.Close()
	}
	return err == nil
}

// Orca is the real screen reader, speaking into a log.
type Orca struct {
	*Process
	log string
}

// orcaCustomizations has Orca write each line of its log as it happens, and
// leave out the key echo, so that the log holds what the program made it say.
const orcaCustomizations = `
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
`

// StartOrca starts Orca, on a desktop that has a display, both buses and
// speech. Orca will not start while the same user runs another.
func (d *Desktop) StartOrca() (*Orca, error) {
	custom, err := d.WriteFile("orca/orca-customizations.py", orcaCustomizations)
	if err != nil {
		return nil, err
	}
	o := &Orca{log: filepath.Join(d.Dir, "orca.log")}
	o.Process, err = d.launch("orca", "--disable", "braille", "--user-prefs", filepath.Dir(custom), "--debug-file", o.log)
	if err != nil {
		return nil, err
	}
	return o, o.await("Orca", func() bool {
		log, _ := os.ReadFile(o.log)
		return strings.Contains(string(log), "ORCA: Starting registry")
	})
}

// Said returns each utterance so far, oldest first.
func (o *Orca) Said() []string {
	log, _ := os.ReadFile(o.log)
	var said []string
	for _, match := range regexp.MustCompile(`SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None|\n)`).FindAllSubmatch(log, -1) {
		said = append(said, string(match[1]))
	}
	return said
}
