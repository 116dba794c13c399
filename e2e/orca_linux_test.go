package e2e

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"minemill/internal/desktoptest"
)

var orcaLanguages = flag.String("orca", "", "play to the real Orca in these `languages`, such as en,da, or all")

// A listener plays by keyboard, and before each key waits for Orca to have
// said all that the last one brought: each place that the focus came to, each
// change there and each announcement, once. That these are the
// right things to say is checked by the games that it plays.
type listener struct {
	window
	orca       *desktoptest.Orca
	events     int // accounted for
	utterances int // accounted for
	at         desktoptest.Element
}

// TestOrca is slow, and Orca will not run beside another of the same user, so
// it runs only when asked for. With -v it prints all that was said.
func TestOrca(t *testing.T) {
	if *orcaLanguages == "" {
		t.Skip("run by make test-orca")
	}
	for _, language := range languagesIn(t, *orcaLanguages) {
		t.Run(string(language), func(t *testing.T) {
			c := newComputer(t, language)
			c.addScreen()
			_, err := c.desktop.StartSpeech()
			c.must(err)
			orca, err := c.desktop.StartOrca()
			c.must(err)
			l := &listener{window: c.startWindow(), orca: orca}
			l.playMinesweeper()
			l.askOrca()
			l.keysOf(l.press).press("back")
			l.playMorrisToTheEnd()
			l.catchUp()
		})
	}
}

func (l *listener) playMinesweeper() {
	keys := l.keysOf(l.press)
	keys.press("mines")
	s := l.sweep(keys)
	s.begin()
	l.ask("a", "r", "t", "n")
	s.chordOnce()
	s.finish()
}

// askOrca has Orca say where the focus is, by a key that is otherwise Enter.
func (l *listener) askOrca() {
	l.hear(l.text.Get("common.newGame"), func() { l.press("F2") })
	l.press("KP_Enter")
	l.expect(l.focus().Name())
	l.moveFocus(func() { l.press("Up") })
	l.sweep(nil).checkBoard()
}

func (l *listener) playMorrisToTheEnd() {
	keys := l.keysOf(l.press)
	keys.press("morris")
	m := l.playMorris(keys)
	m.turn()
	l.ask("p", "l")
	m.finish()
}

func (l *listener) ask(keys ...string) {
	for _, key := range keys {
		l.hear("", func() { l.press(key) })
	}
}

func (l *listener) press(key string) {
	l.catchUp()
	l.t.Logf("[%s]", key)
	l.key(key)
}

func (l *listener) catchUp() {
	l.t.Helper()
	var due []string
	events := l.reader.Events()
	for _, event := range events[l.events:] {
		switch {
		case event.Type == "StateChanged:focused" && event.Detail == 1:
			l.at = event.Source
			due = append(due, event.Source.Name())
		case event.Type == "PropertyChange:accessible-name" && event.Source == l.at:
			due = append(due, event.Text)
		case event.Type == "StateChanged:showing":
			due = append(due, event.Source.Name())
		}
	}
	l.events = len(events)
	l.expect(due...)
}

// expect waits until Orca has said each text. The order is not checked: when
// Orca falls behind, it takes some events out of turn.
func (l *listener) expect(texts ...string) {
	l.t.Helper()
	tidy := func(s string) string { return strings.TrimRight(strings.Join(strings.Fields(s), " "), ".") }
	var said, missing []string
	used := 0
	desktoptest.Await(func() bool {
		said, missing, used = l.orca.Said()[l.utterances:], slices.Clone(texts), 0
		for i, utterance := range said {
			if j := slices.IndexFunc(missing, func(text string) bool { return strings.HasPrefix(tidy(utterance), tidy(text)) }); j >= 0 {
				missing, used = slices.Delete(missing, j, j+1), i+1
			}
		}
		return len(missing) == 0
	})
	if len(missing) > 0 {
		l.t.Fatalf("Orca did not say %q, but only %q", missing[0], said)
	}
	// The last utterance before these is there to catch its late echo.
	recent := l.orca.Said()[max(0, l.utterances-1) : l.utterances+used]
	if len(slices.Compact(slices.Clone(recent))) != len(recent) {
		l.t.Errorf("Orca said something twice: %q", recent)
	}
	l.utterances += used
	if used > 0 {
		l.t.Log(strings.Join(said[:used], " | "))
	}
}
