package access

import (
	"runtime"
	"strings"
	"testing"
)

func TestTypingIsSpoken(t *testing.T) {
	for name, test := range map[string]struct {
		before, after Entry
		want          string
	}{
		"nothing when nothing changed": {Entry{"på", 2, 2}, Entry{"på", 2, 2}, ""},
		"a letter typed":               {Entry{"p", 1, 1}, Entry{"på", 2, 2}, "å"},
		"a sign by its name":           {Entry{"på", 2, 2}, Entry{"på.", 3, 3}, "dot"},
		"a letter deleted":             {Entry{"på", 2, 2}, Entry{"p", 1, 1}, "å deleted"},
		"a space deleted ahead":        {Entry{"a b", 1, 1}, Entry{"ab", 1, 1}, "space deleted"},
		"what replaces a selection":    {Entry{"game", 4, 0}, Entry{"g", 1, 1}, "g"},
		"what is pasted":               {Entry{"ad", 1, 1}, Entry{"abcd", 3, 3}, "bc"},
		"the letter after the caret":   {Entry{"æøå", 2, 2}, Entry{"æøå", 1, 1}, "ø"},
		"the end":                      {Entry{"æøå", 2, 2}, Entry{"æøå", 3, 3}, "end"},
		"a caret beyond the end":       {Entry{"æøå", 2, 2}, Entry{"æøå", 9, 9}, "end"},
		"a selection":                  {Entry{"æøå", 3, 3}, Entry{"æøå", 1, 3}, "øå selected"},
	} {
		var n narrator
		n.tell(new(screen{focus: "name", name: test.before}.tree()), nil)
		if got := sentence(n.tell(new(screen{focus: "name", name: test.after}.tree()), nil)); got != test.want {
			t.Errorf("%s: said %q, want %q", name, got, test.want)
		}
	}
}

func TestAFieldIsReadWhenTheFocusComesToIt(t *testing.T) {
	for entry, want := range map[Entry]string{
		{}:             "Name, empty",
		{"game", 4, 4}: "Name, game",
		{"game", 4, 0}: "Name, game selected",
	} {
		var n narrator
		n.tell(new(screen{focus: "sound"}.tree()), nil)
		if got := sentence(n.tell(new(screen{focus: "name", name: entry}.tree()), nil)); got != want {
			t.Errorf("%+v: said %q, want %q", entry, got, want)
		}
	}
}

func TestSpeakingOfAHugeFieldCopiesNoneOfIt(t *testing.T) {
	const letters = 1 << 20
	text := strings.Repeat("ø", letters)
	trees := []Tree{
		screen{focus: "name", name: Entry{text, letters, 0}}.tree(),
		screen{focus: "name", name: Entry{text, letters, letters}}.tree(),
		screen{focus: "name", name: Entry{text + "x", letters + 1, letters + 1}}.tree(),
	}
	var n narrator
	var before, after runtime.MemStats
	var said []string
	runtime.ReadMemStats(&before)
	for i := range trees {
		said = append(said, sentence(n.tell(&trees[i], nil)))
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > letters/4 {
		t.Errorf("it takes %d kB", used>>10)
	}
	if !strings.HasSuffix(said[0], "øø… selected") || said[1] != "end" || said[2] != "x" {
		t.Errorf("said %.40q", said)
	}
}
