//go:build !windows

package voice

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/textproto"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
)

// patience is how long Speech Dispatcher may take to start or to answer.
const patience = 10 * time.Second

// dispatcher talks SSIP, Speech Dispatcher's protocol. It has the shape of
// SMTP: numbered replies, and text that ends at a line with a single dot.
type dispatcher struct {
	socket   net.Conn
	lines    *textproto.Conn
	language string
}

func openDispatcher(ctx context.Context) (Voice, error) {
	path, err := socketPath()
	if err != nil {
		return nil, err
	}
	socket, err := dialOrSpawn(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("reach Speech Dispatcher: %w", err)
	}
	d := &dispatcher{socket: socket, lines: textproto.NewConn(socket)}
	// At the default priority, each text would cut off the one before it.
	for _, command := range []string{"SET self CLIENT_NAME player:minemill:main", "SET self PRIORITY message"} {
		if err := d.send(command); err != nil {
			socket.Close()
			return nil, err
		}
	}
	return d, nil
}

// socketPath follows Speech Dispatcher's own clients, short of going on the
// network.
func socketPath() (string, error) {
	method, path, _ := strings.Cut(os.Getenv("SPEECHD_ADDRESS"), ":")
	switch {
	case method != "" && method != "unix_socket":
		return "", fmt.Errorf("SPEECHD_ADDRESS: %q is not a local socket", method)
	case path != "":
		return path, nil
	}
	dir := cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), xdg.CacheHome)
	return filepath.Join(dir, "speech-dispatcher", "speechd.sock"), nil
}

func dialOrSpawn(ctx context.Context, path string) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var dialer net.Dialer
	if socket, err := dialer.DialContext(ctx, "unix", path); err == nil {
		return socket, nil
	}
	spawn := exec.CommandContext(ctx, "speech-dispatcher", "--spawn", "--communication-method", "unix_socket", "--socket-path", path)
	spawnErr := spawn.Run() // It also fails when another client was quicker.
	socket, err := dialer.DialContext(ctx, "unix", path)
	if err != nil && spawnErr != nil {
		return nil, spawnErr
	}
	return socket, err
}

func (d *dispatcher) Say(text, language string) error {
	if language != d.language && isTag(language) {
		if err := d.send("SET self LANGUAGE " + language); err != nil {
			return err
		}
		d.language = language
	}
	if err := d.send("SPEAK"); err != nil {
		return err
	}
	text = oneLine(text)
	if strings.HasPrefix(text, ".") {
		text = "." + text
	}
	return d.send(text + "\r\n.")
}

func (d *dispatcher) Hush() error { return d.send("CANCEL self") }

func (d *dispatcher) Close() {
	_ = d.Hush() // A server that cannot be told has nothing left to say.
	d.socket.Close()
}

// send writes a command, and waits for a reply in the 200s.
func (d *dispatcher) send(command string) error {
	if err := d.socket.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	if err := d.lines.PrintfLine("%s", command); err != nil {
		return err
	}
	_, _, err := d.lines.ReadResponse(2)
	return err
}

func isTag(language string) bool {
	return language != "" && strings.Trim(strings.ToLower(language), "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
