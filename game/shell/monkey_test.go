package shell_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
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
	monkeyLayout  = flag.Bool("monkey.layout", false, "also look for faults in the layout after every action")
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
	pad := pick(m, input.PadA, input.PadX, input.PadY, input.PadLB, input.PadRB, input.PadStart, input.PadLeft, input.PadRight, input.PadUp, input.PadDown)
	letter := input.Key(pick(m, []rune("abcdefghijklmnopqrstuvwxyzæ1234567+-,.?")...))
	arrow := pick(m, input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowDown)
	other := pick(m, input.Escape, input.PadB, input.Tab, input.BackTab, input.Home, input.End, input.PageUp, input.PageDown, input.Delete, input.Backspace, input.F2, input.PadSelect)
	return pick(m, pad, pad, letter, letter, letter, arrow, arrow, input.Enter, input.Enter, other, input.LT(pad), input.RT(pad), input.Ctrl(pick[input.Key](m, "c", "v", "z", "y", "s")))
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
			s.InterfaceSize, s.Theme = pick(m, 100, 100, 100, 150, 200), pick(m, settings.LightTheme, settings.DarkTheme, settings.HighContrastTheme)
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
		m.DropFile("file", pick(m, "3x3x1\n...\n...\n..*\n", "3x2x1\n01H\n01H\n", "1. d6 f4 2. d2 b4", "WW.BB.....W........B.... b 0 0", "d6 d6", "\x00"))
	case 7, 8:
		m.Key(input.Escape, input.Escape, input.Escape)
	}
	m.Tick()
}

// atRest goes Home, and returns the goroutines and the megabytes that are then left.
func (m monkey) atRest(goroutines int) (int, float64) {
	m.Touch()
	m.Until("Home with no work going on", func() bool {
		m.Key(input.Escape)
		return m.Title() == "Minemill" && m.Has("records") && runtime.NumGoroutine() <= goroutines
	})
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return runtime.NumGoroutine(), float64(stats.HeapAlloc) / (1 << 20)
}

func TestRandomPlayBreaksNothingAndLeavesNothingBehind(t *testing.T) {
	m := monkey{apptest.Start(t, apptest.Setup{Seed: monkeySeed}), rand.New(rand.NewPCG(*monkeySeed, 0))}
	// The store's own goroutines come and go as it writes.
	goroutines := runtime.NumGoroutine() + 3
	screens, faults := map[string]int{}, map[string]bool{}
	for i := 1; i <= *monkeyActions; i++ {
		m.act()
		if m.Reader.Tree.Language == "en" && !m.Reader.Away {
			screens[m.Title()]++
		}
		for _, fault := range m.Widgets().Faults() {
			if *monkeyLayout && !faults[fault] {
				faults[fault] = true
				t.Errorf("action %d, %s in %v at %v×: %s", i, m.Title(), m.Window.Size, m.Scale(), fault)
			}
		}
		if i%(*monkeyActions/5) == 0 {
			left, megabytes := m.atRest(goroutines)
			t.Logf("after %d actions: %d goroutines, %.1f MB", i, left, megabytes)
		}
	}
	for _, title := range slices.Sorted(maps.Keys(screens)) {
		t.Logf("%6d on %s", screens[title], title)
	}
}
