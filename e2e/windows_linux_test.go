package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minemill/i18n"
	"minemill/internal/desktoptest"
	"minemill/minesweeper"
	"minemill/morris"
)

var windowsProgram = flag.String("exe", "", "test the Windows program at this `path` under Wine")

// TestWindows needs Wine and a release build, so it runs only when asked for.
func TestWindows(t *testing.T) {
	if *windowsProgram == "" {
		t.Skip("run by make test-windows")
	}
	w := newWine(t, *windowsProgram)
	t.Run("Minesweeper", w.testMinesweeper)
	t.Run("Morris", w.testMorris)
	t.Run("QuickFlags", w.testQuickFlags)
	t.Run("DoubleClick", w.testDoubleClick)
	t.Run("Packages", w.testPackages)
}

// plainWindow returns the settings of a small window that keeps still, and more.
func plainWindow(more ...string) []string {
	return append(more, `opponent = "easy"`, `reduced_motion = true`, `hold_to_flag = "off"`, `window_width = 560`, `window_height = 760`)
}

// cellPlaces returns the middle of each cell of a game's board, in its window.
// Wine has no way to ask, but the Linux program has, and lays out the same.
func cellPlaces(t *testing.T, game string, settings []string) (*program, []image.Point) {
	c := newComputer(t, i18n.English)
	c.addScreen()
	c.configure(settings...)
	w := c.startWindow("--game", game)
	defer w.process.Stop()
	var places []image.Point
	for _, cell := range w.widget("board").Children() {
		places = append(places, centre(cell.Bounds()))
	}
	return w.program, places
}

// cellsShown returns the letters of a .mine position, one for each cell.
func cellsShown(position string) string {
	_, rows, _ := strings.Cut(position, "\n")
	return strings.ReplaceAll(rows, "\n", "")
}

func (w wine) testMinesweeper(t *testing.T) {
	w = w.reinstall(t, plainWindow()...)
	linux, places := cellPlaces(t, "mines", plainWindow())
	s := linux.sweep(nil)
	open := func(c minesweeper.Cell) { s.model.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c}) }

	t.Log("The keys open the middle and flag a mine, and Ctrl+Q quits.")
	window, middle, mine := w.play("mines", "Minesweeper"), s.size.Middle(), s.mines[0]
	open(middle)
	window.keys("Return")
	w.awaitStored("the first move", func(s stored) bool { return s.Mines.Current != "" })
	window.keys(slices.Concat(
		slices.Repeat([]string{"Up"}, max(0, middle.Row-mine.Row)), slices.Repeat([]string{"Down"}, max(0, mine.Row-middle.Row)),
		slices.Repeat([]string{"Left"}, max(0, middle.Col-mine.Col)), slices.Repeat([]string{"Right"}, max(0, mine.Col-middle.Col)),
		[]string{"f"})...)
	w.must(window.quit("ctrl+q"))
	if got := w.export().Mines.Current; strings.IndexByte(cellsShown(got), 'F') != s.size.Index(mine) {
		t.Fatalf("there is no flag on %v in\n%s", mine, got)
	}
	_, err := os.Stat(filepath.Join(w.desktop.Dir, profileFolder, "records.db"))
	w.must(err)

	t.Log("The game is resumed, and won with the mouse.")
	window = w.play("mines", "Minesweeper")
	for c := range s.size.Cells() {
		if s.isSafe(c) && s.model.Face(c) == minesweeper.Covered {
			open(c)
			window.click(places[s.size.Index(c)])
		}
	}
	w.awaitStored("the win", func(s stored) bool { return slices.Equal(s.Mines.Records, []minesRecord{{"9x9x10", 1, 1}}) })
	w.must(window.quit("ctrl+q"))
}

func (w wine) testMorris(t *testing.T) {
	w = w.reinstall(t, plainWindow()...)
	_, places := cellPlaces(t, "morris", plainWindow())
	awaitMoves := func(count int) []string {
		return strings.Fields(w.awaitStored(fmt.Sprint(count, " moves"), func(s stored) bool {
			return len(strings.Fields(s.Morris.Current)) == count
		}).Morris.Current)
	}

	t.Log("A move is typed, the computer answers, and the window is closed.")
	window := w.play("morris", "Nine Men's Morris")
	window.keys("d", "6")
	begun := awaitMoves(2)
	w.must(window.quit("alt+F4"))

	t.Log("The game is resumed with the mouse.")
	window = w.play("morris", "Nine Men's Morris")
	points := morris.ReadingOrder()
	free := slices.IndexFunc(points[:], func(p morris.Point) bool { return !slices.Contains(begun, p.String()) })
	window.click(places[free])
	if got, want := awaitMoves(4)[:3], []string{"d6", begun[1], points[free].String()}; !slices.Equal(got, want) {
		t.Errorf("got the moves %q, want %q", got, want)
	}
	w.must(window.quit("ctrl+q"))
}

// The pointer leaves each cell 3 ms after the press, long before the next frame.
func (w wine) testQuickFlags(t *testing.T) {
	const flags = 100
	size := minesweeper.Intermediate()
	settings := plainWindow(fmt.Sprintf("mines_size = %q", size))
	w = w.reinstall(t, settings...)
	_, places := cellPlaces(t, "mines", settings)
	window := w.play("mines", "Minesweeper")
	window.click(places[size.Index(size.Middle())])
	want := []byte(cellsShown(w.awaitStored("the first move", func(s stored) bool { return s.Mines.Current != "" }).Mines.Current))

	var targets []image.Point
	for i := 0; len(targets) < flags; i++ {
		if want[i] == 'H' {
			want[i], targets = 'F', append(targets, places[i])
		}
	}
	window.playMouse(desktoptest.FleetingFlags(targets, places[len(places)-1]))
	w.must(window.quit("ctrl+q"))
	got, landed := cellsShown(w.export().Mines.Current), 0
	for i := range min(len(got), len(want)) {
		if got[i] == 'F' && want[i] == 'F' {
			landed++
		}
	}
	t.Logf("%d of %d flags landed on their cell", landed, flags)
	if got != string(want) {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func (w wine) testDoubleClick(t *testing.T) {
	w = w.reinstall(t, plainWindow(`language = "da"`)...)
	danish := i18n.Load(i18n.Danish)
	file, err := w.desktop.WriteFile("drive_c/bræt.mine", "no board")
	w.must(err)

	t.Log("From a console, a bad file is one line and a failure.")
	if _, err := w.desktop.Output("wine", w.exe, file); err == nil ||
		!strings.Contains(err.Error(), "exit status 1: minemill: "+file+": ") {
		t.Errorf("got %v", err)
	}

	t.Log("Dropped on the program, it gives a running game.")
	window := w.doubleClick("Minemill", `C:\bræt.mine`)
	// The window has its title before it listens. Enter closes the message, and then starts a game.
	if !desktoptest.Await(func() bool {
		window.keys("Return")
		return strings.HasSuffix(w.focusedTitle(), " – Minemill")
	}) {
		t.Fatal("no game starts")
	}
	w.must(window.quit("alt+F4"))

	t.Log("With no graphics, a message box says so in the player's language.")
	w.desktop.Setenv("WINEDLLOVERRIDES", "opengl32,"+noExtras)
	defer w.desktop.Setenv("WINEDLLOVERRIDES", noExtras)
	if err := w.doubleClick(danish.Get("system.noWindow")).quit("Return"); err == nil || err.Error() != "exit status 1" {
		t.Errorf("the program ended with %v", err)
	}
}

// testPackages runs the tests of every package that has files for Windows alone,
// or that works with files, which Windows names and locks in its own way.
func (w wine) testPackages(t *testing.T) {
	w = w.reinstall(t)
	// Wine's desktop lives as long as any window, and keeps the streams of the
	// program that needed it first. The go command would wait for those.
	w.open("Untitled - Notepad", "notepad")
	goCommand := func(system string, args ...string) *exec.Cmd {
		command := exec.Command("go", args...)
		command.Dir, command.Env = "..", append(os.Environ(), "GOOS="+system)
		return command
	}
	list := func(system, format string) []string {
		template := `{{if and (ne .Name "main") (or .TestGoFiles .XTestGoFiles)}}` + format + "{{end}}"
		out, err := goCommand(system, "list", "-f", template, "./...").Output()
		w.must(err)
		return strings.Fields(string(out))
	}
	const files = `{{range .GoFiles}}{{$.ImportPath}}/{{.}} {{end}}`
	packages := list("windows", `{{range .Imports}}{{if eq . "os"}}{{$.ImportPath}}{{end}}{{end}}`)
	onLinux := list("linux", files)
	for _, file := range list("windows", files) {
		if !slices.Contains(onLinux, file) {
			packages = append(packages, filepath.Dir(file))
		}
	}
	slices.Sort(packages)

	goRoot, err := goCommand("windows", "env", "GOROOT").Output()
	w.must(err)
	replace, err := json.Marshal(map[string]map[string]string{"Replace": {
		filepath.Join(strings.TrimSpace(string(goRoot)), "src/testing/wine_windows.go"): w.testdata("testing.go.txt"),
	}})
	w.must(err)
	overlay, err := w.desktop.WriteFile("overlay.json", string(replace))
	w.must(err)
	// The go command needs its own environment, and Wine that of its desktop.
	runner := append([]string{"env", "-i", "MINEMILL_TEST_ALL=1"}, w.desktop.Command("wine").Env...)
	args := []string{"test", "-vet=off", "-overlay", overlay, "-exec", "'" + strings.Join(runner, "' '") + "' wine"}
	out, err := goCommand("windows", append(args, slices.Compact(packages)...)...).CombinedOutput()
	t.Logf("\n%s", out)
	if err != nil {
		t.Error(err)
	}
}
