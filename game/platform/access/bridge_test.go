package access

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// transcript is a listener that writes down what it is given.
type transcript struct{ lines chan string }

func (l transcript) key(k Key) { l.lines <- "key " + k.Name }
func (l transcript) hush()     { l.lines <- "hush" }
func (l transcript) change(tree *Tree, news []string) {
	l.lines <- fmt.Sprint(focusOf(tree).name, news)
}

func TestListenerGetsStepsInOrder(t *testing.T) {
	cell := func(i int) Tree { return screen{focus: "board", cell: i}.tree() }
	const first, second = "Row 1, column 1, covered", "Row 1, column 2, covered"
	for name, test := range map[string]struct {
		play func(b *Bridge)
		want []string
	}{
		"news waits for the tree of its tick": {
			func(b *Bridge) { b.Announce("Mill"); time.Sleep(time.Millisecond); b.Publish(cell(1)) },
			[]string{second + "[Mill]"},
		},
		"the same news twice in a tick is said once": {
			func(b *Bridge) { b.Announce("Mill"); b.Announce("Mill"); b.Announce(" ") },
			[]string{first + "[Mill]"},
		},
		"the same news asked for again is said again": {
			func(b *Bridge) { b.Announce("10 mines"); b.Key(Key{Name: "M", Down: true}); b.Announce("10 mines") },
			[]string{first + "[10 mines]", "key M", first + "[10 mines]"},
		},
		"a key comes before what it did": {
			func(b *Bridge) { b.Key(Key{Name: "ArrowRight", Down: true}); b.Publish(cell(1)) },
			[]string{"key ArrowRight", second + "[]"},
		},
		"a move with no key hushes the cell before": {
			func(b *Bridge) { b.Publish(cell(1)) },
			[]string{"hush", second + "[]"},
		},
		"a move just after news does not cut it off": {
			func(b *Bridge) { b.Announce("Hint"); time.Sleep(2 * settle); b.Publish(cell(1)) },
			[]string{first + "[Hint]", second + "[]"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				b, l := newBridge(), transcript{make(chan string, 16)}
				b.Publish(cell(0))
				b.attach(&b.screenReader)
				go b.screenReader.deliver(t.Context(), l)
				if got := <-l.lines; got != first+"[]" {
					t.Fatalf("began with %q, want the tree from before", got)
				}
				test.play(b)
				time.Sleep(time.Second)
				var got []string
				for len(l.lines) > 0 {
					got = append(got, <-l.lines)
				}
				if !slices.Equal(got, test.want) {
					t.Errorf("got %q, want %q", got, test.want)
				}
			})
		})
	}
}

func TestHungListenerNeitherBlocksNorHoards(t *testing.T) {
	b := newBridge()
	b.attach(&b.screenReader)
	for i := range 10 * backlog {
		b.Key(Key{Name: "ArrowRight", Down: true})
		b.Publish(screen{focus: "board", cell: i % boardSide}.tree())
		b.Announce("news")
	}
	if n := len(b.screenReader.steps); n != backlog {
		t.Errorf("%d steps are kept, want %d", n, backlog)
	}
}

func TestNothingIsAllocatedWithNoListener(t *testing.T) {
	b := newBridge()
	allocations := testing.AllocsPerRun(10, func() {
		b.Key(Key{Name: "Enter", Down: true})
		b.Announce("news")
		b.Hush()
	})
	if allocations != 0 || len(b.screenReader.steps)+len(b.voice.steps) != 0 {
		t.Errorf("%v allocations, and steps %v and %v", allocations, b.screenReader.steps, b.voice.steps)
	}
}

func TestReaderCommandsAreKeptFromTheGame(t *testing.T) {
	down := func(name string) Key { return Key{Name: name, Down: true} }
	for name, test := range map[string]struct {
		keys     []Key
		noReader bool
		want     bool // for the last key
	}{
		"a plain key":               {keys: []Key{down("F")}},
		"with Insert held":          {keys: []Key{down("Insert"), down("F")}, want: true},
		"with Caps Lock held":       {keys: []Key{down("CapsLock"), down("Enter")}, want: true},
		"after Insert is let go":    {keys: []Key{down("Insert"), {Name: "Insert"}, down("F")}},
		"a release":                 {keys: []Key{down("F"), down("Insert"), {Name: "F"}}},
		"the keypad":                {keys: []Key{down("NumpadEnter")}, want: true},
		"a digit on the keypad":     {keys: []Key{{Name: "Numpad6", Char: '6', Down: true}}},
		"the keypad with no reader": {keys: []Key{down("NumpadEnter")}, noReader: true},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBridge()
			b.screenReaderKeys.inUse.Store(!test.noReader)
			var got bool
			for _, key := range test.keys {
				got = b.Key(key)
			}
			if got != test.want {
				t.Errorf("taken = %v, want %v", got, test.want)
			}
		})
	}
}

func TestLosingTheFocusLetsGoOfTheReaderKey(t *testing.T) {
	b := newBridge()
	b.screenReaderKeys.inUse.Store(true)
	b.Key(Key{Name: "Insert", Down: true})
	b.Publish(screen{inactive: true}.tree())
	if b.Key(Key{Name: "F", Down: true}) {
		t.Error("F is still taken for the reader's")
	}
}

type deaf struct{}

func (deaf) key(Key)                {}
func (deaf) hush()                  {}
func (deaf) change(*Tree, []string) {}

// BenchmarkKeyPress is what the bridge costs the UI goroutine for one key
// press that changes the tree and makes an announcement.
func BenchmarkKeyPress(b *testing.B) {
	tree := screen{focus: "board"}.tree()
	for _, attached := range []bool{false, true} {
		b.Run(fmt.Sprint("reader=", attached), func(b *testing.B) {
			bridge := newBridge()
			if attached {
				ctx, cancel := context.WithCancel(b.Context())
				defer cancel()
				bridge.attach(&bridge.screenReader)
				go bridge.screenReader.deliver(ctx, deaf{})
			}
			b.ReportAllocs()
			for b.Loop() {
				bridge.Key(Key{Name: "Enter", Down: true})
				bridge.Announce("12 cells opened")
				if bridge.Listening() {
					bridge.Publish(tree)
				}
				bridge.Key(Key{Name: "Enter"})
			}
		})
	}
}
