package pgn_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/morris"
	"minemill/morris/pgn"
)

// sameGame holds one short game, in every form that players have it.
var sameGame = map[string]string{
	"bare":             "d6 f4 b6 d2 f6xf4 g1",
	"one to a line":    "d6\nf4\nb6\nd2\nf6xf4\ng1\n",
	"commas":           "d6, f4, b6, d2, f6xf4, g1.",
	"capitals":         "1. D6 F4 2. B6 D2 3. F6XF4 G1",
	"tight numbers":    "1.d6 f4 2.b6 d2 3.f6xf4 g1 *",
	"every move":       "1. d6 2. f4 3. b6 4. d2 5. f6xf4 6. g1",
	"brackets":         "1) d6 f4\n2) b6 d2\n3) f6xf4 g1",
	"columns":          "No\tWhite\tBlack\n--\t-----\t-----\n1\td6\tf4\n2\tb6\td2\n3\tf6xf4\tg1\n",
	"score sheet":      "1. d6 f4    3. f6xf4 g1\n2. b6 d2\n",
	"spreadsheet":      "Move;White;Black\n1;d6;f4\n2;\"b6\";\"d2\"\n3;f6xf4;g1;\n",
	"broken anywhere":  "1.\nd6 f4 2\n. b6\nd2 3. f6x\nf4\ng1",
	"title":            "Club night (round 2), 2024-05-01\n1. division: the d6 opening\nA1 league final\n\n1. d6 f4 2. b6 d2 3. f6xf4 g1",
	"title on line":    "Moves: d6 f4 b6 d2 f6xf4 g1",
	"asides":           "{An\n1. a1 (intro} 1. d6! $1 f4?! (1... a1 {:)} (1... g7) 2. b6) 2. b6 ; a1 was better\n2... d2 3. f6xf4!! g1",
	"taking set apart": "d6 f4 b6 d2 f6 {mill} xf4 g1",
	"typeset":          "\ufeff1.\u00a0d6 f4\r\n2. b6 d2\r\n3. f6 × f4 3… g1 ½–½\r\n",
	"closing words":    "d6 f4 b6 d2 f6xf4 g1 Black resigns.\nThanks for the game",
	"remarks": "From Tuesday\n1. d6 f4 [too slow]\n2. b6（why?） d2 (see d6)\n3. f6xf4 g1\n\n" +
		"Where did White go wrong?\nWas 2. b6 bad?",
	"custom":           "[Variant \"Custom\"]\n1. d6 f4 2. b6 d2 3. f6xf4 g1 *",
	"UTF-16":           utf16LE("\ufeff1. d6 f4\r\n2. b6 d2\r\n3. f6×f4 g1"),
	"after a position": "........................ w 9 9 d6 f4 b6 d2 f6xf4 g1",
	"from a position":  "....W........B.......... w 8 8\n2. b6 d2 3. f6xf4 g1",
	"Black starts":     "[FEN \"....W................... b 8 9\"]\n1... f4 2. b6 d2 3. f6xf4 g1",
	"Sanmill": "[Event \"Sanmill-Game\"]\r\n[Result \"*\"]\r\n[Variant \"Nine Men's Morris\"]\r\n[PlyCount \"7\"]\r\n\r\n" +
		" 1.    d6    f4\n 2.    b6    d2\n 3.    f6xf4    g1",
	"Sanmill set up": "[FEN \"********/O*******/******** b p p 1 8 0 9 0 0 0 0 0 0 0 0 1\"]\r\n[SetUp \"1\"]\r\n\r\n" +
		" 1.    f4    b6\n 2.    d2    f6xf4\n 3.    g1",
	"Sanmill position": "********/OO**@**O/***@**** w p p 3 6 2 6 0 0 -1 -1 -1 -1 0 0 4 ids:nodes",
	"PlayOK":           "[Site \"PlayOK\"]\n[GameType \"70,0\"]\n\n1. 5 14 2.\n4 20 3. 6x14 24 1-0\n",
	"PlayOK, no tags":  "1. 5 14 2. 4 20 3. 6x14 24",
}

func utf16LE(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestEveryFormGivesTheSameGame(t *testing.T) {
	const want = "...WWW.............B...B w 6 6"
	for name, text := range sameGame {
		record, err := pgn.ReadRecord([]byte(text))
		if got := record.Game().Position().String(); err != nil || got != want {
			t.Errorf("%s: %s, %v", name, got, err)
		}
	}
}

func TestSlidesAreReadHoweverTheyAreSpaced(t *testing.T) {
	const start = "[FEN \"W.WBWB.B.W.B.WB..W.BW.B. w 0 0\"]\n"
	for _, text := range []string{"d6-d7xb6", "d6 – d7 × b6", "d6-\nd7\nxb6", "d6->d7xb6", "1. 5-2x4"} {
		record, err := pgn.ReadRecord([]byte(start + text))
		if err != nil || len(record.Moves) != 1 || record.Moves[0].String() != "d6-d7xb6" {
			t.Errorf("%q: %v, %v", text, record.Moves, err)
		}
	}
}

var faulty = []struct {
	text  string
	fault pgn.RecordFault
	says  string
}{
	{"1. d6 f4\n2. b6 d6", pgn.IllegalMove, "line 2: move 2... d6 is illegal: the point is occupied"},
	{"1. d6 2. f4 3. b6 4. d6", pgn.IllegalMove, "move 4... d6 is"},
	{"....W........B.......... w 8 8\n20. b6 d2 21. a1 d6", pgn.IllegalMove, "move 21... d6 is"},
	{"d6 d4", pgn.IllegalMove, "move 2 (1... d4) is illegal: the board has no such point"},
	{"d6 f4 b6 d2 f6 g1", pgn.IllegalMove, "must take"},
	{"[GameType \"70,0\"] 1. 5 25", pgn.IllegalMove, "no such point"},
	{"WW.BBB....W............. w 0 0 b4-g7xd6 b6-a1", pgn.IllegalMove, "the game is over"},
	{"1. d6 f4\n2. b6 zz", pgn.Unreadable, `line 2: cannot read "zz"`},
	{"1. z9 f4\n2. b6", pgn.Unreadable, `line 1: cannot read "z9"`},
	{"d6 f4 b6 d2 f6xf4xd2", pgn.Unreadable, "f6xf4x"},
	{"d6 f4 draw b6 d2", pgn.Unreadable, "draw"},
	{"[Event \"?\"]\n1. zz yy", pgn.Unreadable, "zz"},
	{"1. d6 f4\n3. b6 d2\n4. a1", pgn.Misnumbered, "line 2"},
	{"1. d6 2. b6 d2 3. a1", pgn.MissingMove, "Black's move 1 is missing"},
	{"1. d6 {so\nthen f4", pgn.Unclosed, `line 1: "{"`},
	{"1. d6 (f4 (a1)", pgn.Unclosed, `"("`},
	{"[FEN \"....W................... b 8 9\n1. f4", pgn.Unclosed, "FEN"},
	{"[Variant \"Russian Mill\"]\n1. a7 b6", pgn.OtherVariant, "Russian Mill"},
	{"[Variant \"Lasker Morris +jumping\"]\n1. a7 b6", pgn.OtherVariant, "+jumping"},
	{"Six Men's Morris, game 2\n1. a7 b6", pgn.OtherVariant, "Six Men's Morris"},
	{"[Variant \"Custom\"]\n1. a7 b6 2. a7-d7", pgn.OtherVariant, `"Custom", and under the standard rules move 2. a7-d7 is illegal`},
	{"d6\nf4\nzz", pgn.Unreadable, "zz"},
	{"d6 f4\nb66 dd2", pgn.Unreadable, "b66"},
	{"d6 f4\nsome words\nb6 d2", pgn.Unreadable, "some"},
	{"d6 " + strings.Repeat("(", pgn.MaxNesting+1), pgn.TooDeep, "limit of 32"},
	{"[GameType \"70,1\"]\n1. 5 14", pgn.OtherVariant, "70,1"},
	{"....................... w 9 9", pgn.BadStart, "24 points"},
	{"W....................... w 9 9", pgn.BadStart, "White has more than nine"},
	{"********/OO@*@**O/******** w p r 3 6 2 7 1 0", pgn.BadStart, "middle of a move"},
	{"1. d6 f4 1-0\n\n[Event \"?\"]\n1. a1", pgn.SecondGame, "line 3"},
	{"1. d6 f4 1-0\n1. a1 a4 0-1", pgn.SecondGame, "line 2"},
	{strings.Repeat("d6 ", pgn.MaxRecordMoves+1), pgn.TooLong, "10,000"},
}

func TestAFaultIsNamedWithItsPlace(t *testing.T) {
	for _, c := range faulty {
		_, err := pgn.ReadRecord([]byte(c.text))
		if got, ok := errors.AsType[*pgn.RecordError](err); !ok || got.Fault != c.fault || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.60q: %v, want fault %d saying %q", c.text, err, c.fault, c.says)
		}
	}
}

func TestOtherFilesAreNotRecords(t *testing.T) {
	for _, text := range []string{
		"",
		"A shopping list (for\n1. milk\n2. eggs",
		"3x2x1\n01H\n01F\n",
		"24x2x1\n........................\n*.......................\n",
		"09 09 00 02 01 02 0a 0b",
		"\x09\x09\x00\x01\x02\x03",
		"Width: 8\nBoard:\n0*000000\nEvents:\n0.00 lc 1 1 (8 8)\n1.05 lr 1 1 (8 8)\n",
	} {
		if _, err := pgn.ReadRecord([]byte(text)); !errors.Is(err, pgn.ErrNotRecord) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestMovesAfterARepetitionAreKeptUpToTheLimit(t *testing.T) {
	const shuffle = " e3-e4 a7-a4 e4-e3 a4-a7"
	text := repeating + strings.Repeat(shuffle, (pgn.MaxRecordMoves-26)/4) + " e3-e4 a7-a4 1-0"
	record, err := pgn.ReadRecord([]byte(text))
	if err != nil || len(record.Moves) != pgn.MaxRecordMoves || record.Game().Len() != 26 {
		t.Fatalf("%d moves, %v", len(record.Moves), err)
	}
	if record.Outcome().Result != morris.Draw || record.Stated != morris.WhiteWins {
		t.Errorf("outcome %v, stated %v", record.Outcome(), record.Stated)
	}
}

func FuzzReadRecord(f *testing.F) {
	for _, text := range sameGame {
		f.Add([]byte(text))
	}
	for _, c := range faulty[:len(faulty)-1] {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyText(t, data) })
}

func TestAnyMixOfARecordsPartsIsReadOrRefused(t *testing.T) {
	parts := rapid.SampledFrom([]string{
		"d6 ", "f4 ", "b6 ", "a1 ", "5 ", "1. ", "1... ", "2. ", "2... ", "3. ", "-- ", "-", "x",
		"(", ")", "(", ")", "{", "}", "{so} ", "\n", "\n\n",
		"1-0 ", "* ", "!", "$", "+- ", "=", ":(", ";", ",,", "¦", "words ",
		"[", "[Event \"a\"]\n", "[Title \"b\"]\n", "[Date \"1.2.2025\"]",
		"....W................... b 8 9 ",
	})
	proptest.Check(t, func(t *rapid.T) {
		for range 20 {
			checkAnyText(t, []byte(strings.Join(rapid.SliceOfN(parts, 1, 14).Draw(t, "parts"), "")))
		}
	})
}

// checkAnyText fails unless a text is refused with a line, or is read as a
// game that can be written and read again.
func checkAnyText(t rapid.TB, data []byte) {
	tree, err := pgn.ReadTree(data)
	if err != nil {
		fault, ok := errors.AsType[*pgn.RecordError](err)
		if !errors.Is(err, pgn.ErrNotRecord) && (!ok || fault.Line < 1) || strings.Contains(err.Error(), "\n") {
			t.Fatalf("error %q", err)
		}
		return
	}
	again, err := pgn.ReadTree([]byte(tree.PGN()))
	if err != nil || again.PGN() != tree.PGN() {
		t.Fatalf("%v in\n%s\nfrom %q", err, tree.PGN(), data)
	}
}

func TestARecordMayBeCutIntoLinesOfAnyLength(t *testing.T) {
	whole := tree(t, repeating).Record()
	_, moves, _ := strings.Cut(pgn.TreeOf(whole).PGN(), "\n\n")
	moves = strings.ReplaceAll(moves, "\n", " ")
	for width := 8; width < 80; width++ {
		text := "A title\n" + string(bytes.Join(slices.Collect(slices.Chunk([]byte(moves), width)), []byte("\n")))
		if got, err := pgn.ReadRecord([]byte(text)); err != nil || !slices.Equal(got.Moves, whole.Moves) {
			t.Errorf("%v in:\n%s", err, text)
		}
	}
}
