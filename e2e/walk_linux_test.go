package e2e

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/i18n"
	"minemill/internal/desktoptest"
)

var walkLanguages = flag.String("walk", "", "walk through every screen in these `languages`, such as da,nb, or all")

// A walker finds every screen and dialog by pressing every kind of control
// once, so that one added later is checked with no change here.
type walker struct {
	*guest
	read     func() []node
	words    vocabulary
	releases atomic.Int32 // of keys, as the reader has got them

	places   []string          // each screen and dialog, by name
	seen     map[string]bool   // kinds of widget, and of control to press
	shapes   map[string]string // the first place with each list of widgets
	reported map[string]bool   // faults
}

func TestEveryScreenCanBeHeard(t *testing.T) {
	if *walkLanguages == "" {
		t.Skip("it takes minutes: run make test-screens")
	}
	for _, language := range languagesIn(t, *walkLanguages) {
		if language == i18n.English {
			continue // It would show nothing that the others do not.
		}
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			c := newComputer(t, language)
			c.configure(`opponent = "easy"`, `reduced_motion = true`)
			w := &walker{read: c.startPyatspi(), words: c.vocabularyOf(language), seen: map[string]bool{}, reported: map[string]bool{}}
			w.shapes = map[string]string{}
			w.guest = c.startGuest()
			c.must(c.reader.ListenForKeys(func(key desktoptest.Key) { w.releases.Add(int32(key.Released)) }))

			// What only a game leads to comes first, and leaves records for
			// the walk from Home to find.
			w.lookAtDiscardQuestion()
			w.explore(func() { w.playUntil("review", 2, "morris") })
			w.explore(func() { w.playUntil("again", 100, "mines") })
			w.explore(func() { w.playUntil("map", 100, "path/mines", "play") })
			w.explore(func() {})

			t.Logf("%d places: %s", len(w.places), strings.Join(w.places, "; "))
			for _, id := range []string{
				"common.minesweeper", "common.morris", "common.records", "common.settings", "controls.title", "replay.title",
				"journey.title", "morris.ladder.title", "daily.calendar", "daily.puzzle.title",
			} {
				if !slices.ContainsFunc(w.places, func(place string) bool { return strings.Contains(place, w.text.Get(id)) }) {
					t.Errorf("the walk never came to %q", w.text.Get(id))
				}
			}
		})
	}
}

func (w *walker) lookAtDiscardQuestion() {
	w.activate("morris")
	m := w.playMorris(mouse(w.guest))
	for range 3 {
		m.turn()
	}
	w.settleAfter(ebiten.KeyF2)
	w.look(nil)
}

// playUntil opens a game by some way from Home, and presses cell after cell until a control appears.
func (w *walker) playUntil(control string, cells int, way ...string) {
	for _, id := range way {
		w.activate(id)
	}
	for i := range cells {
		if _, found := w.find(control); found {
			return
		}
		w.widget("board").Child(i).Activate()
		w.tick()
		w.settle()
	}
}

// A step is a control to press, and the controls that lead to it.
type step struct {
	way       []string
	place, id string
}

// explore presses every control that can be reached from where arrive leads
// from Home, coming back to each the way by which it was found.
func (w *walker) explore(arrive func()) {
	follow := func(way []string) bool {
		w.goHome()
		arrive()
		w.settle()
		return !slices.ContainsFunc(way, func(id string) bool { return !w.activate(id) })
	}
	follow(nil)
	// Between a screen and its own dialog there is a shorter way.
	stepBack := func(here string, s step) bool {
		switch {
		case len(s.way) > 0 && strings.HasPrefix(s.place, here+": "):
			w.activate(s.way[len(s.way)-1])
		default:
			w.settleAfter(ebiten.KeyEscape)
		}
		return w.place() == s.place
	}
	for queue := w.look(nil); len(queue) > 0; {
		here := w.place()
		i := max(0, slices.IndexFunc(queue, func(s step) bool { return s.place == here }))
		s := queue[i]
		queue = slices.Delete(queue, i, i+1)
		if (s.place == here || stepBack(here, s)) && w.activate(s.id) || follow(s.way) && w.activate(s.id) {
			queue = append(queue, w.look(append(slices.Clip(s.way), s.id))...)
		}
	}
}

// look checks the tree if anything in it is new, and returns a step for each
// control not seen before.
func (w *walker) look(way []string) (steps []step) {
	place := w.place()
	if !slices.Contains(w.places, place) {
		w.places = append(w.places, place)
	}
	novel, shape := false, ""
	for widget := range w.widgets {
		shape += kindOf("", widget.role, widget.id)
		kind := "widget " + kindOf(place, widget.role, widget.id)
		novel, w.seen[kind] = novel || !w.seen[kind], true
	}
	if !novel {
		return nil
	}
	nodes := w.read()
	if faults(nodes, w.words) != nil {
		// The last tick's changes may have come in the middle of that reading. The
		// program has stood still since, so a real fault is still there.
		nodes = w.read()
	}
	for _, fault := range faults(nodes, w.words) {
		if _, what, _ := strings.Cut(fault, ":"); !w.reported[what] {
			w.reported[what] = true
			w.t.Errorf("%s, by way of %q: %s", place, way, fault)
		}
	}
	// One lesson, say, leads to the same places as another, and so does one dialog
	// over any screen. Menus are alike and do not.
	if _, title, isDialog := strings.Cut(place, "Minemill: "); isDialog {
		shape += title
	}
	if first, alike := w.shapes[shape]; !alike {
		w.shapes[shape] = place
	} else if first != place && !strings.Contains(shape, " item/") {
		return nil
	}
	for _, n := range nodes {
		_, id, _ := strings.Cut(n.ID, ":")
		if kind := kindOf(place, n.Role, id); w.worthPressing(n, id) && !w.seen[kind] {
			w.seen[kind] = true
			steps = append(steps, step{way, place, id})
		}
	}
	return steps
}

// manyAlike matches the end of an id that tells apart only widgets of which one
// is as good as another: keys, opponents, moves, files, and texts that have just a number.
var manyAlike = regexp.MustCompile(`^(key|opponent|move|file)/.*|#.*`)

// kindOf is the same for widgets of which one is as good as another.
func kindOf(place, role, id string) string {
	switch {
	case strings.HasSuffix(id, "/keyboard"):
		return "the keyboard of any field"
	case role == "list item":
		id = id[:strings.LastIndex(id, "/")+1]
	}
	return place + " " + role + " " + manyAlike.ReplaceAllString(id, "$1")
}

// worthPressing leaves out the cells of boards, maps and calendars, switches, and what would
// end the walk, change its language, set the computer solving Morris or lead out of its own folder.
func (w *walker) worthPressing(n node, id string) bool {
	return n.Actions > 0 && n.Enabled && !n.Cell && n.Role != "check box" && !slices.Contains([]string{"solve", "up"}, id) &&
		n.Name != w.text.Get("common.quit") && !strings.HasPrefix(id, "language")
}

// place names the screen, and the dialog if one is open.
func (w *walker) place() string {
	if first := w.root.Child(0); first.Role() == "dialog" {
		return w.title() + ": " + first.Name()
	}
	return w.title()
}

func (w *walker) goHome() {
	w.await("Home", func() bool {
		w.settleAfter(ebiten.KeyEscape)
		return w.place() == "Minemill"
	})
}

// activate presses a control as a reader does, if it is there.
func (w *walker) activate(id string) bool {
	control, found := w.find(id)
	if !found || !control.Activate() {
		return false
	}
	w.tick()
	w.settle()
	return true
}

// settle waits until the tree shows all that the program has done so far.
func (w *walker) settle() { w.settleAfter(ebiten.KeyNumLock) }

// settleAfter presses a key, and waits for the reader to get its release,
// which is passed on after every change that came before it.
func (w *walker) settleAfter(key ebiten.Key) {
	before := w.releases.Load()
	w.key(key)
	w.await("the key to reach the reader", func() bool { return w.releases.Load() > before })
}
