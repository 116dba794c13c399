package shell_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/storetest"
)

func TestQuittingOnAFullDiskAsksAndOffersAnExport(t *testing.T) {
	// The limit would hit the log that `go test` keeps, so the test runs apart.
	const apart = "MINEMILL_TEST_APART"
	if os.Getenv(apart) == "" {
		t.Parallel()
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), apart+"=1")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		return
	}
	d := apptest.Start(t, apptest.Setup{})
	// There is room for an export, but not for the records.
	storetest.OK(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 8000, Max: 8000}))
	win := storetest.Win(12345)
	d.Store.Mines.End(win)
	d.UntilShown("Not saving. The system allows you no more disk space.")
	d.Key(input.Ctrl("q"), input.Ctrl("q"))
	if d.Done() || !d.Shows("Quit without saving?") {
		t.Fatalf("no question in:\n%s", d.Text())
	}
	d.Key(input.Escape)
	if d.Done() || d.Shows("Quit without saving?") {
		t.Fatalf("Escape did not return to Home:\n%s", d.Text())
	}
	d.AuditDialog("quit-unsaved", func() { d.Key(input.Ctrl("q")) })

	d.Key(input.Ctrl("q"))
	d.Click("export")
	d.Key(input.Enter)
	d.Until("the export", func() bool { return strings.Contains(d.Heard(), "Saved as") })
	paths, _ := filepath.Glob(filepath.Join(d.Documents(), "*.json"))
	if len(paths) != 1 || !strings.Contains(read(t, paths[0]), string(win.ID)) {
		t.Errorf("the game that waits is not in %v", paths)
	}
	d.Key(input.Ctrl("q"))
	d.Click("yes")
	if !d.Done() {
		t.Error("Quit anyway did not quit")
	}
}
