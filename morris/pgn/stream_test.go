package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"minemill/morris/pgn"
)

func TestALongFileIsReadLikeItsParts(t *testing.T) {
	const games = 3000
	for name, encode := range map[string]func(string) string{
		"UTF-8":        func(text string) string { return text },
		"CRLF":         strings.NewReplacer("\n", "\r\n").Replace,
		"CR":           strings.NewReplacer("\n", "\r").Replace,
		"Windows-1252": strings.NewReplacer("å", "\xe5").Replace,
		"UTF-16":       utf16LE,
	} {
		var file strings.Builder
		for i := range games {
			fmt.Fprintf(&file, "[White \"å%d\"]\n\n1. d6 (1. a1 {%s}\nf4) f4 *\n\nGame %d\n1. a1 a1 *\n", i, strings.Repeat("å ", i%50), i)
		}
		read := 0
		for game, err := range pgn.Read(strings.NewReader(encode(file.String()))) {
			fault, _ := errors.AsType[*pgn.RecordError](err)
			if i := read / 2; read%2 == 0 && (err != nil || game.Tag("White") != fmt.Sprint("å", i)) || read%2 == 1 && fault.Line != 7*i+7 {
				t.Fatalf("%s, game %d: %v", name, read, err)
			}
			read++
		}
		if read != 2*games {
			t.Errorf("%s: %d games", name, read)
		}
	}
}

func TestGamesComeBeforeTheFileEnds(t *testing.T) {
	broken := errors.New("the disk is gone")
	for _, game := range []string{"1. d6 f4 1-0\n", "1. d6 f4 1-0 "} {
		games := 0
		var last error
		for tree, err := range pgn.Read(io.MultiReader(strings.NewReader(strings.Repeat(game, 20_000)), iotest.ErrReader(broken))) {
			last = err
			if err == nil && moveText(tree) == "1. d6 f4 1-0" {
				games++
			}
		}
		if games < 19_000 || !errors.Is(last, broken) {
			t.Errorf("%q: %d games, then %v", game, games, last)
		}
	}
}

func TestAGamePastTheSizeLimitStopsNoOther(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 50 MB")
	}
	const line = "a long comment, and then some more\n"
	for size, want := range map[int]string{15 << 20: "", 17 << 20: "line 2: " + pgn.ErrGameTooLarge.Error()} {
		lines := size / len(line)
		got := summary("1. a1 *\n1. d6 {" + strings.Repeat(line, lines) + "} *\n\n[Event \"b\"]\n1. g7 g7 *")
		if !strings.HasPrefix(got, "1. a1 * | "+want) || !strings.Contains(got, fmt.Sprintf(" | line %d: move 1... g7", lines+5)) {
			t.Errorf("%d bytes: %.100s … %s", size, got, got[max(0, len(got)-100):])
		}
	}
}

func TestReplacingAGameKeepsTheOthers(t *testing.T) {
	game := tree(t, `[White "Åse"] 1. d6 {new} f4 *`)
	isIt := func(old *pgn.Tree) bool {
		return len(old.Record().Moves) == 2 && old.Root().Next().Move().String() == "d6"
	}
	windows := strings.NewReplacer("\n", "\r\n", "Å", "\xc5", "\u00a0", "\xa0").Replace
	for _, encode := range []func(string) string{strings.Clone, windows, utf16LE, func(text string) string { return "\ufeff" + text }} {
		for _, c := range []struct{ before, old, gap, after string }{
			{"[White \"Å\"]\n1.\u00a0a1 a1 *\n\n", "[Event \"x\"]\n1. d6 f4 *\n\n", "", "[Event \"y\"]\n1. g7 {open"},
			{"Å\n1. a1 a4\n2. g7\n\n", "Second\n1. d6 f4\n1-0\n", "", "Third\n1. g1"},
			{"Å\n1. a1 1-0 ", "1. d6 f4 0-1 ", "\n\n", "1. g1 *"},
			{"", "1. d6 f4 0-1\n", "", "Å\na1 a4\n"},
			{"Å\n1. a1 {open\n", "", "\n", ""},
			{"Å\nWW.BB.....W..B.....W.B.. w 5 5\n", "", "\n", ""},
		} {
			want := c.before + c.gap + game.PGN()
			if c.after != "" {
				want += "\n" + c.after
			}
			got, found, err := pgn.Replace([]byte(encode(c.before+c.old+c.after)), isIt, game)
			if err != nil || found != (c.old != "") || string(got) != encode(want) {
				t.Errorf("%q becomes %q, %v, %v", encode(c.before+c.old+c.after), got, found, err)
			}
		}
	}
}

func TestAFileThatCannotHoldANameBecomesUTF8(t *testing.T) {
	game := tree(t, `[White "白"] 1. d6 *`)
	got, _, err := pgn.Replace([]byte("[White \"\xc5se\"] 1. a1 *\n"), func(*pgn.Tree) bool { return false }, game)
	if string(got) != "[White \"Åse\"] 1. a1 *\n\n"+game.PGN() {
		t.Errorf("%q, %v", got, err)
	}
	if _, _, err := pgn.Replace([]byte("A letter"), nil, game); !errors.Is(err, pgn.ErrNotRecord) {
		t.Errorf("into a letter: %v", err)
	}
}
