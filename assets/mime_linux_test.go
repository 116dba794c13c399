package assets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minemill/internal/desktoptest"
)

// A file manager asks GLib, which prefers what is installed under the home
// directory to what the system has.
func TestOurFileTypesTakeNoFilesFromOtherPrograms(t *testing.T) {
	d := desktoptest.ForTest(t)
	for _, program := range []string{"update-mime-database", "gio"} {
		_, err := desktoptest.Find(program)
		desktoptest.Must(t, err)
	}
	types, err := os.ReadFile("linux/mime.xml")
	desktoptest.Must(t, err)
	_, err = d.WriteFile("data/mime/packages/minemill.xml", string(types))
	desktoptest.Must(t, err)
	_, err = d.Output("update-mime-database", filepath.Join(d.Dir, "data/mime"))
	desktoptest.Must(t, err)

	for _, file := range []struct{ name, content, want string }{
		{"chess.pgn", "[Event \"Club\"]\n\n1. e4 e5 *\n", "chess-pgn"},
		{"untagged.pgn", "1. e4 e5 *\n", "chess-pgn"},
		{"morris.pgn", "[Event \"Club\"]\n[Variant \"Nine Men's Morris\"]\n\n1. d6 f4 *\n", "x-morris-record"},
		{"film.avf", "RIFF\x00\x00\x00\x00AVI LIST", "video/"},
		{"game.avf", "\x01\x02\x03\x04\x05\x03", "x-minesweeper-recording"},
		{"game.evf", "\x03\x00\x00", "x-minesweeper-recording"},
	} {
		path, err := d.WriteFile(file.name, file.content)
		desktoptest.Must(t, err)
		got, err := d.Output("gio", "info", "--attributes=standard::content-type", path)
		if err != nil || !strings.Contains(got, file.want) {
			t.Errorf("%s: want %s, got %s (%v)", file.name, file.want, got, err)
		}
	}
}
