package shell_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/i18n"
)

var (
	monkeyActions = flag.Int("monkey.actions", 3000, "how many random actions the monkey takes")
	monkeySeed    = flag.Uint64("monkey.seed", 1, "the seed of the monkey's actions")
)

// monkey plays at random, on every device.
type monkey struct {
	*apptest.Driver
	rng *rand.Rand
}

func pick[T any](m monkey, from ...T) T { return from[m.rng.IntN(len(from))] }

func (m monkey) control() *ui.Widget {
	var controls []*ui.Widget
	m.Widgets().Root().Walk(func(w *ui.Widget) {
		if w.Focusable {
			controls = append(controls, w)
		}
	})
	if len(controls) == 0 {
		return m.Widgets().Root()
	}
	return pick(m, controls...)
}

// place returns a point on the board if there is one, and now and then anywhere.
func (m monkey) place() geom.Point {
	r := m.Widgets().Root().Rect.Inset(-20)
	if m.Has("board") && m.rng.IntN(4) > 0 {
		r = m.Widget("board").Rect
	}
	return geom.Pt(r.X+m.rng.Float64()*r.W, r.Y+m.rng.Float64()*r.H)
}

func (m monkey) key() input.Key {
	pad := pick(m, input.PadA, input.PadX, input.PadY, input.PadLB, input.PadRB, input.PadStart,
		input.PadLeft, input.PadRight, input.PadUp, input.PadDown)
	letter := input.Key(pick(m, []rune("abcdefghijklmnopqrstuvwxyzæ1234567+-,.?")...))
	arrow := pick(m, input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowDown)
	other := pick(m, input.Escape, input.PadB, input.Tab, input.BackTab, input.Home, input.End,
		input.PageUp, input.PageDown, input.Delete, input.Backspace, input.F2, input.PadSelect)
	shortcut := input.Ctrl(pick[input.Key](m, "c", "v", "z", "y", "s"))
	return pick(m, pad, pad, letter, letter, letter, arrow, arrow, input.Enter, input.Enter, other, input.LT(pad), input.RT(pad), shortcut)
}

func (m monkey) act() {
	button := pick(m, input.Left, input.Left, input.Left, input.Right, input.Middle)
	switch n := m.rng.IntN(200); {
	case n < 90:
		m.Key(m.key())
	case n < 120:
		m.ClickAt(m.place(), button)
	case n < 145:
		m.Widgets().Reveal(m.control())
		m.TapAt(m.control().Rect.Center())
	case n < 153:
		m.MoveTo(m.place())
		m.Press(button)
	case n < 161:
		m.Release(button)
	case n < 167:
		m.Touch([]geom.Point{m.place(), m.place()}[:m.rng.IntN(3)]...)
	case n < 171:
		m.Wheel(m.rng.NormFloat64()*4, n%2 == 0)
		m.Tick()
	case n < 183:
		kind := pick(m, access.RequestActivate, access.RequestActivate, access.RequestFocus, access.RequestSetValue)
		m.Ask(access.Request{Kind: kind, ID: m.control().ID, Cell: m.rng.IntN(100) - 1, Value: m.rng.NormFloat64() * 100})
	case n < 189:
		time.Sleep(2 * time.Millisecond) // lets background work finish
		m.Pass(time.Duration(m.rng.IntN(20000)+10) * time.Millisecond)
	default:
		m.upset(n % 11)
	}
}

// upset changes the world round the game.
func (m monkey) upset(how int) {
	switch how {
	case 0, 1:
		m.Window.DeviceScale = pick(m, 1, 1, 1.5, 2)
		m.Resize(int(m.Window.DeviceScale*float64(360+m.rng.IntN(900))), int(m.Window.DeviceScale*float64(560+m.rng.IntN(400))))
	case 2:
		m.SetLanguage(string(pick(m, i18n.Languages()...)))
	case 3:
		m.Change(func(s *settings.Settings) {
			s.InterfaceSize = pick(m, 100, 100, 100, 150, 200)
			s.Theme = pick(m, settings.LightTheme, settings.DarkTheme, settings.HighContrastTheme)
		})
	case 4:
		m.Window.Minimised = true
		m.SetFocused(false)
		m.Tick()
		m.Window.Minimised = false
		m.SetFocused(true)
	case 5:
		m.Reader.Away = m.rng.IntN(3) == 0
	case 6:
		m.DropFile("file", pick(m, "3x3x1\n...\n...\n..*\n", "3x2x1\n01H\n01H\n", "1. d6 f4 2. d2 b4",
			"WW.BB.....W........B.... b 0 0", "d6 d6", "\x00"))
	case 7, 8:
		m.Key(input.Escape, input.Escape, input.Escape)
	}
	m.Tick()
}

// megabytesAtRest goes Home, waits until at most some goroutines are left, and
// returns the memory that is then in use.
func (m monkey) megabytesAtRest(goroutines int) float64 {
	m.Touch()
	m.Until("Home with no work going on", func() bool {
		m.Key(input.Escape)
		return m.Title() == "Minemill" && m.Has("records") && runtime.NumGoroutine() <= goroutines
	})
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return (float64(stats.HeapAlloc) - bytesOfShapedText()) / (1 << 20)
}

// bytesOfShapedText estimates what text/v2 holds, from the heap's profile. It
// empties its caches by the window's ticks, and here there is no window.
func bytesOfShapedText() (bytes float64) {
	count, _ := runtime.MemProfile(nil, false)
	records := make([]runtime.MemProfileRecord, 2*count)
	count, _ = runtime.MemProfile(records, false)
	inText := func(pc uintptr) bool { return strings.Contains(runtime.FuncForPC(pc).Name(), "/text/v2.") }
	for _, r := range records[:count] {
		if slices.ContainsFunc(r.Stack(), inText) {
			size := float64(r.InUseBytes()) / float64(r.InUseObjects())
			chanceOfSample := 1 - math.Exp(-size/float64(runtime.MemProfileRate))
			bytes += float64(r.InUseBytes()) / chanceOfSample
		}
	}
	return bytes
}

func TestRandomPlayBreaksNothingAndLeavesNothingBehind(t *testing.T) {
	// The caches of glyphs and pictures fill as new sizes are met.
	const rests, mostGrowthInMegabytes = 5, 40
	actions := *monkeyActions
	if testing.Short() {
		actions /= 6
	}
	m := monkey{apptest.Start(t, apptest.Setup{Seed: monkeySeed}), rand.New(rand.NewPCG(*monkeySeed, 0))}
	// The store's own goroutines come and go as it writes.
	goroutines := runtime.NumGoroutine() + 3
	reported := map[string]bool{}
	var megabytes []float64
	for i := 1; i <= actions; i++ {
		m.act()
		for _, fault := range m.Widgets().Faults() {
			if !reported[fault] {
				reported[fault] = true
				t.Errorf("seed %d, action %d, %s in %v at %v×: %s", *monkeySeed, i, m.Title(), m.Window.Size, m.Scale(), fault)
			}
		}
		if i%(actions/rests) == 0 {
			megabytes = append(megabytes, m.megabytesAtRest(goroutines))
		}
	}
	t.Logf("megabytes at rest: %.1f", megabytes)
	// What is in use swings with the last screens seen, but a leak raises its floor.
	if growth := slices.Min(megabytes[rests-2:]) - megabytes[0]; growth > mostGrowthInMegabytes {
		t.Errorf("seed %d: the memory at rest grew by %.0f MB", *monkeySeed, growth)
	}
}
