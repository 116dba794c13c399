package pgn_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"minemill/morris"
	"minemill/morris/pgn"
)

// summary returns the moves or the error of each game in a file, and its warnings.
func summary(file string) string {
	var games []string
	for game, err := range pgn.Read(strings.NewReader(file)) {
		if err != nil {
			games = append(games, err.Error())
			continue
		}
		games = append(games, moveText(game))
		for _, warning := range game.Warnings {
			games = append(games, "warning: "+warning.Error())
		}
	}
	return strings.Join(games, " | ")
}

func checkSummaries(t *testing.T, cases map[string]string) {
	t.Helper()
	for file, want := range cases {
		if got := summary(file); got != want {
			t.Errorf("%.200q is read as\n%s\nnot\n%s", file, got, want)
		}
	}
}

func TestAFaultyGameEndsWhereTheNextBegins(t *testing.T) {
	const others = " | 1. a1 a4 0-1 | 1. g1 g4 0-1 | 1. d6 f4 2. b6 {good} 2... d2 0-1"
	const next = "\n[Event \"b\"]\n1. a1 {so} (1. g7) *"
	const read = " | 1. a1 {so} (1. g7) *"
	checkSummaries(t, map[string]string{
		sample(t, "unclosed-brace.pgn"):                `line 7: "{" is never closed` + others + " | 1. d1 d2 1-0",
		sample(t, "unclosed-paren.pgn"):                "1. d6 f4 2. b6 d2 {Bo lost on time :(} 1-0" + others,
		"1. d6 (1. a1 f4 *" + next:                     `line 1: "(" is never closed` + read,
		"1. d6 (1. a1 {so) f4 *" + next:                `line 1: "{" is never closed` + read,
		"1. d6 1-0 (a pity" + next:                     "1. d6 {(a pity} 1-0" + read,
		"1. d6 " + strings.Repeat("(", 40) + next:      "line 1: side lines are nested deeper than the limit of 32" + read,
		"1. d6 " + strings.Repeat("! ", 200001) + next: "line 1: the record is longer than the limit of 10,000 moves" + read,
		"1. d6 {oops 1-0\n\n1. a1 {so} (1. g7) *":      `line 1: "{" is never closed` + read,
		"My games {so far\n" + next:                    `line 1: "{" is never closed` + read,
		"1. d6 {open\n[Site \"a\"]" + next:             `line 1: "{" is never closed` + read,
		"1. d6 {as in\n[Event \"b\"]\nlast year} *":    `1. d6 {as in [Event "b"] last year} *`,
		"1. d6 1-0 :(\n1. a1 0-1 :)":                   "1. d6 {:(} 1-0 | 1. a1 0-1",
		"1. d6 {as in\n[Event \"b\"] last year} *":     `1. d6 {as in [Event "b"] last year} *`,
	})
}

func TestAMoveKeepsTheColourThatItsNumberGivesIt(t *testing.T) {
	const whites, blacks = "line 1: White's move 2 is missing", "line 1: Black's move 1 is missing"
	checkSummaries(t, map[string]string{
		sample(t, "null-move.pgn"):          whites,
		sample(t, "missing-white-move.pgn"): whites,
		"1. d6 f4 2. ... b4":                whites,
		"1.d6 f4 2.-- b4":                   whites,
		"1. d6 f4 2… b4":                    whites,
		"1,d6,f4\n2,,b4":                    "line 2: White's move 2 is missing",
		"1;;f4\n2;;b4":                      "line 1: White's move 1 is missing",
		"d6 f4 -- b4":                       whites,
		"1. d6 -- 2. b4":                    blacks,
		"1. d6 2. b4 f4":                    blacks,
		"1... d6":                           "line 1: White's move 1 is missing",
		"1. d6 f4 2. b4 --":                 "1. d6 f4 2. b4 *",
		"1. d6 f4 3. b4 d2 5. a1":           "1. d6 f4 2. b4 d2 3. a1 *",

		"....W................... b 8 9 1. -- f4 2. b6": "1... f4 2. b6 *",
		sample(t, "side-line-colour.pgn"):               "1. d6 f4 (1... b4 2. d2 (2. a1 a4)) 2. b6 *",
		"1. d6 f4 2. b6 d2 (2. a1 a4) *":                "1. d6 f4 2. b6 (2. a1 a4) 2... d2 *",
		"1. d6 (1... a1) f4 *":                          "1. d6 f4 (1... a1) *",
		"1. d6 f4 (2. a1) 1-0":                          "1. d6 f4 (1... f4 2. a1) 1-0",
	})
}

func TestASideLineStaysALineOrGivesAWarning(t *testing.T) {
	checkSummaries(t, map[string]string{
		sample(t, "side-line-no-warning.pgn"): "1. d6 (1. f4 b4 {1-0}) 1... f4 *",
		"1. d6 (1. f4 *) f4":                  "1. d6 (1. f4) 1... f4 *",
		"1. d6 (1. a1 a4) (1. a1 g7) f4":      "1. d6 (1. a1 a4 (1... g7)) 1... f4 *",
		"1. d6 (1. f4 zz)": `1. d6 {1. f4 zz} * | warning: line 1: a side line is kept as a comment: cannot read "zz": ` +
			morris.ErrNotation.Error(),
	})
}

func TestEvaluationsAreMarks(t *testing.T) {
	checkSummaries(t, map[string]string{
		sample(t, "evaluation-signs.pgn"):         "1. d6 f4 $18 2. b6 $10 *",
		"d6± f4!-+ b6+= (a1 =+) d2 +/- a1= g7 −+": "1. d6 $16 f4! $19 2. b6 $14 (2. a1 $15) 2... d2 $16 3. a1 $10 g7 $19 *",
	})
}

func TestAPositionWithNoMovesIsARecord(t *testing.T) {
	const puzzle = "[Event \"a\"]\n[FEN \"WW.BB.....W..B.....W.B.. w 5 5\"]\n\n"
	checkSummaries(t, map[string]string{
		sample(t, "puzzles.pgn"): "{Puzzle 1} 1. g7xb6 * | {Puzzle 2} 1. g7xb6 * | " +
			"{Puzzle 3, White to play} * | {Puzzle 4, White to play} *",

		puzzle + "{One}\n\n" + puzzle + "{Two}\n\n[Event \"b\"]\n1. d6": "{One} * | {Two} * | 1. d6 *",
	})
}

func TestAnIllegalMoveNamesTheRulesThatWouldAllowIt(t *testing.T) {
	for text, want := range map[string]morris.Rules{
		sample(t, "twelve-untagged.txt"):       morris.Twelve,
		"a1 g7 a1-a4":                          morris.Lasker,
		"a1 a1":                                morris.Standard,
		`[Variant "standard"] a1 g7 a1-a4`:     morris.Standard,
		"WW.BBB.........B........ w 5 5 g7xd6": morris.TakeAny,
	} {
		_, err := pgn.ReadTree([]byte(text))
		fault, ok := errors.AsType[*pgn.RecordError](err)
		tag := `[Variant "` + want.Variant() + `"]`
		if !ok || fault.LegalUnder != want || strings.Contains(err.Error(), tag) != (want != morris.Standard) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestATagIsReadBackWhateverItsQuotationMarks(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "curly-quote-tag.pgn"): `a\”] 1. a1 {x} [b “c`,
		`[White “Anna”] [Black "Bo"] d6`: "Anna",
		`[White "Anna”] [Black "Bo"] d6`: "Anna",
		`[White "A "B" C"] d6`:           `A "B" C`,
	} {
		if game := tree(t, text); game.Tag("White") != want || tree(t, game.PGN()).Tag("White") != want {
			t.Errorf("%q is written as\n%s", text, game.PGN())
		}
	}
}

func TestAStrayFileIsToldFromARecord(t *testing.T) {
	for text, want := range map[string]bool{
		sample(t, "seats.csv"): true, "Seats\nA1, A1": true, "Row 1\nA1, B2": true,
		"1. a1 b2": false, "1;a1;b2": false, "[Event \"a\"] a1": false, "1. a1 a1": false,
	} {
		game, err := pgn.ReadTree([]byte(text))
		if fault, ok := errors.AsType[*pgn.RecordError](err); ok && fault.Bare != want || !ok && game.Bare != want {
			t.Errorf("%q: bare is not %v", text, want)
		}
	}
	for text, want := range map[string]bool{
		"[Event \"a\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *": true, "1.d4 d5 2.c4 e6": true, "1.c4 Nf6 2.Nc3 g6": true,
		`[FEN "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1"] *`: true, "1. d6 d4": false,
	} {
		if _, err := pgn.ReadTree([]byte(text)); errors.Is(err, pgn.ErrChess) != want {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestDatesAreReadAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		date, clock, want string
		warning           pgn.RecordFault
	}{
		{"2025.12.24", "19:30", "2025-12-24 19:30:00", 0},
		{"24.12.2025", "19:30:15", "2025-12-24 19:30:15", 0},
		{"12/24/2025", "7:30 PM", "2025-12-24 19:30:00", 0},
		{"20251224", "kl. 19.30", "2025-12-24 19:30:00", 0},
		{"2025-12-24T19:30:00Z", "", "2025-12-24 19:30:00", 0},
		{"24 Dec 2025", "??:??:??", "2025-12-24 12:00:00", 0},
		{"Dec 24th, 2025", "", "2025-12-24 12:00:00", 0},
		{"onsdag 24. desember 2025", "", "2025-12-24 12:00:00", 0},
		{"3. maj 2025", "", "2025-05-03 12:00:00", 0},
		{"Mittwoch, 24. Dezember 2025 um 19:30 Uhr", "", "2025-12-24 19:30:00", 0},
		{"3. Jänner 2025", "19.30 Uhr MEZ", "2025-01-03 19:30:00", 0},
		{"2025", "", "2025-01-01 12:00:00", 0},
		{"2025.12", "", "2025-12-01 12:00:00", 0},
		{"12.2025", "", "2025-12-01 12:00:00", 0},
		{"2025.??.??", "", "2025-01-01 12:00:00", 0},
		{"05.05.2025", "", "2025-05-05 12:00:00", 0},
		{"03.04.2025", "", "2025-04-03 12:00:00", pgn.AmbiguousDate},
		{"2025.12.24", "teatime", "2025-12-24 12:00:00", pgn.UnreadableDate},
		{"????.??.??", "", "", 0},
		{"2025.02.30", "", "", pgn.UnreadableDate},
		{"24.12.25", "", "", pgn.UnreadableDate},
		{"Christmas", "", "", pgn.UnreadableDate},
		{"Christmas 2025", "", "2025-01-01 12:00:00", pgn.UnreadableDate},
	} {
		game := tree(t, "[Time \""+c.clock+"\"]\n[Date \""+c.date+"\"] d6")
		var got string
		if at, known := game.When(time.UTC); known {
			got = at.Format(time.DateTime)
		}
		var warning pgn.RecordFault
		if len(game.Warnings) > 0 {
			warning = game.Warnings[0].Fault
		}
		if got != c.want || warning != c.warning {
			t.Errorf("%s %s is read as %q, with %v", c.date, c.clock, got, game.Warnings)
		}
	}
}

func TestATitleOutlastsConvertingAndNotes(t *testing.T) {
	var titles []string
	for game, err := range pgn.Read(strings.NewReader(sample(t, "same-moves.txt") + "\n" + sample(t, "annotated.pgn") + "\nd6")) {
		if err != nil {
			t.Fatal(err)
		}
		converted := tree(t, game.PGN())
		game.Root().Comment = "A later thought"
		kept := pgn.NotesOf(tree(t, game.PGN())).Tree(game.Record())
		if converted.Title() != game.Title() || tree(t, kept.PGN()).Title() != game.Title() {
			t.Errorf("%q becomes %q and %q", game.Title(), converted.Title(), kept.Title())
		}
		titles = append(titles, game.Title())
	}
	if got := strings.Join(titles, "|"); got != "Monday, Anna v Bo|Friday, Carl v Dora||" {
		t.Errorf("the titles are %s", got)
	}
}

func TestALossOnTimeIsReadBack(t *testing.T) {
	record := tree(t, "1. d6 f4 0-1").Record()
	if got := pgn.TreeOf(record).Outcome(); got != (morris.Outcome{Result: morris.BlackWins}) {
		t.Errorf("with no tags: %v", got)
	}
	lost := morris.Outcome{Result: morris.BlackWins, Reason: morris.OutOfTime}
	record.Tags = pgn.ClockTags(5*time.Minute, 3*time.Second, lost)
	text := pgn.TreeOf(record).PGN()
	if got := tree(t, text).Outcome(); got != lost || !strings.Contains(text, "[TimeControl \"300+3\"]\n[Termination \"time forfeit\"]") {
		t.Errorf("%v from\n%s", got, text)
	}
}

func TestASetUpPositionIsWrittenInSanmillsForm(t *testing.T) {
	if text := tree(t, "....W................... b 8 9").PGN(); !strings.Contains(text, `[FEN "********/O*******/******** b p p 1 8 0 9 `) {
		t.Error(text)
	}
}
