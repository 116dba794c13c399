package screen_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/analysis"
	"minemill/game/morris/history"
	"minemill/game/platform/access"
	"minemill/game/storetest"
	"minemill/morris"
	"minemill/morris/pgn"
)

const (
	// lost is a whole game, in which Black goes wrong early.
	lost = `[White "Minemill (Hard)"] [Black "Minemill (Easy)"]
b4 c5 d6 a4 b6 f2 d7 d1 g7 e5 d5xf2 e3 f6xe3 d3 b2xd3 a7 a1 d2 f6-f4 e5-e4 d6-f6 e4-e3 b6-d6xd2 e3-e4
d6-b6xd1 c5-c4 d7-d6xc4 e4-d7 b2-d2 a4-e4 d2-f2xe4`
	// overlooked is an ending in which Black misses a win on b4, and loses at once.
	overlooked = "WW.......B.B....W......B b 0 0 g1-d1 d3-g7xa4"
)

func analysing(t *testing.T, record string) table {
	t.Helper()
	d := sit(t, history.Human, "")
	d.DropFile("game.pgn", record)
	d.untilAnalysis()
	return d
}

func testFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantCopied copies the game, and looks for some moves in it.
func (d table) wantCopied(moves string) {
	d.t.Helper()
	if err := d.Clipboard.Write(""); err != nil {
		d.t.Fatal(err)
	}
	d.Key(input.Ctrl("c"))
	var copied string
	d.Until("the copy", func() bool { copied, _ = d.Clipboard.Read(); return copied != "" })
	if !strings.Contains(strings.Join(strings.Fields(copied), " "), moves) {
		d.t.Errorf("%q is not in:\n%s", moves, copied)
	}
}

func reviewing(t *testing.T, record string) table {
	t.Helper()
	d := analysing(t, record)
	d.UntilShown("lost the game at move")
	return d
}

func TestAReviewOpensOnTheMoveThatLostAndShowsItsRefutation(t *testing.T) {
	d := reviewing(t, overlooked)
	d.wantShown("1. Black: g1 to d1, This move lost the game (proved). White answers d3 to g7, taking")
	d.UntilShown("White wins in 1 move (proved).")
	d.Click("why")
	d.UntilShown("White has won.")
	if d.label("g7") != "g7, white, in a mill" {
		t.Errorf("the refutation ends with %q", d.label("g7"))
	}
	d.Key(input.Escape)
	d.wantShown("This move lost the game")
}

func TestEveryMoveShowsItsValueOnTheBoardAndInTheList(t *testing.T) {
	d := analysing(t, "d6 f4 d2 d7 b4 b6 g7 e4 g4")
	d.UntilShown("A draw with best play (proved).")
	for point, want := range map[string]string{"g1": "Draw (proved).", "a4": "Loss (proved)."} {
		d.Until("the value of "+point, func() bool { return strings.HasSuffix(d.label(point), want) })
	}
	if got := d.Widget("value/0").Label; !strings.HasPrefix(got, "g1: Draw (proved).") || !strings.HasSuffix(got, "of 14 replies lose") {
		t.Errorf("the best move is %q", got)
	}
	d.Click("value/1")
	d.wantShown("Blunder: this loses (proved).")
}

func TestSideLinesAreMadeCommentedDeletedAndBroughtBack(t *testing.T) {
	d := sit(t, history.Human, "d6 f4 b6")
	d.choose("Resign")
	d.Click("yes")
	d.Key("v")
	d.Until("the analysis", func() bool { return d.Has("graph") })
	d.Key(",")
	d.click("d2 b4")
	d.Key(",", "q")
	d.Fill("text", "better")
	d.Key(input.Enter)
	d.wantCopied("2. b6 (2. d2 {better} 2... b4)")
	d.Key(input.Escape, "v")
	d.Until("the analysis", func() bool { return d.Has("graph") })
	d.Choose("Side line, 2. White: d2")
	d.Key(input.Delete)
	d.Click("yes")
	d.wantCopied("1. d6 f4 2. b6 1-0")
	d.Key("u")
	d.wantCopied("2. b6 (2. d2 {better} 2... b4)")
	d.Key(input.Ctrl("y"))
	d.wantCopied("1. d6 f4 2. b6 1-0")
	d.Key(input.PadStart)
	d.Choose("This move")
	d.Choose("Undo")
	d.wantShown("Side line, 2. White: d2")
}

func TestTheBoardIsTurnedForThePointerAndTheArrows(t *testing.T) {
	d := analysing(t, morris.Standard.Start().String())
	corner := d.at("g1")
	d.Key("z")
	d.ClickAt(corner, input.Left)
	d.Key(input.ArrowLeft, input.Enter)
	d.wantCopied("1. a7 d7")
}

func TestAFileOfManyGamesOpensAsAList(t *testing.T) {
	d := sit(t, history.Human, "")
	d.DropFile("season.pgn", testFile(t, "season.pgn")+"\n[Event \"Faulty\"]\n\n1. d6 d6 *\n")
	d.UntilShown("3 games")
	d.wantShown("A draw · 13 moves · 8 Sep 2026 · Club night")
	d.wantShown("This game cannot be read")
	d.Audit("morris-games")
	d.Click("game/0")
	d.untilAnalysis()
	d.Key(input.Home)
	d.wantShown("The usual start.")
	d.Key(input.Escape)
	d.Click("add")
	d.Until("the games to be added", func() bool { return strings.Contains(d.Heard(), "2 ") })
}

func TestAWinThrownAwayByRepetitionIsAMistake(t *testing.T) {
	if testing.Short() {
		t.Skip("reviews a long game")
	}
	d := analysing(t, testFile(t, "win-lost-to-repetition.txt"))
	d.Key(",")
	d.UntilShown("27. Black: c5 to d5, Mistake")
	d.wantShown("White answers e5 to b6, and draws by repetition.")
	d.UntilShown("e5 to b6: Draw (proved). Third repetition")
	d.Audit("morris-repetition")
	d.Key("y")
	d.click("c5 d5")
	d.UntilShown("White answers e5 to b6, and draws by repetition.")
}

func TestEveryDeviceStepsThroughAReview(t *testing.T) {
	d := reviewing(t, overlooked)
	graph := d.Widget("graph").Rect
	for _, c := range []struct {
		way  string
		do   func()
		want float64
	}{
		{"arrow", func() { d.Key(input.ArrowRight) }, 2},
		{"gamepad", func() { d.Key(input.PadX) }, 1},
		{"button", func() { d.Click("previous") }, 0},
		{"list", func() { d.Click("row/1/0") }, 2},
		{"finger", func() { d.TapAt(geom.Pt(graph.X+2, graph.Center().Y)) }, 0},
		{"reader", func() { d.Ask(access.Request{Kind: access.RequestSetValue, ID: "graph", Cell: -1, Value: 2}) }, 2},
		{"next mistake", func() { d.Key("n") }, 1},
	} {
		c.do()
		if d.Widget("graph").Range.Value != c.want {
			t.Errorf("%s: at %v, want %v", c.way, d.Widget("graph").Range.Value, c.want)
		}
	}
}

func TestPlayingOnFromAReviewIsPracticeForTheSideToMove(t *testing.T) {
	d := reviewing(t, overlooked)
	d.Key(input.Home)
	d.Key("o")
	d.Click("start")
	d.wantShown("Your turn: fly a piece.")
	d.wantShown("Practice")
	d.Type("g1d1")
	d.UntilShown("The Fox wins.")
	if got := d.Store.Morris.Score(morris.Standard, history.Medium); got != (history.Score{}) {
		t.Errorf("practice was scored: %+v", got)
	}
}

func TestAPositionIsSetUpAndAnalysed(t *testing.T) {
	d := sit(t, history.Human, "")
	d.choose("Study", "Set up a position")
	d.click("a7 d7 b4 b6 b6 d6 d6 g1 g1 g1")
	d.Click("placed")
	d.wantShown("Each side needs at least three pieces")
	if !d.Widget("analyse").Disabled {
		t.Error("two black pieces can be analysed")
	}
	d.Type("f6f6")
	d.Key(input.Ctrl("c"))
	d.Until("the copy", func() bool { text, _ := d.Clipboard.Read(); return text == lastPiece })
	d.Click("analyse")
	d.UntilShown("White wins in 1 move (proved).")
	d.Key(input.Escape)
	if got := d.label("f6"); !d.Has("analyse") || got != "f6, black, in a mill" {
		t.Errorf("Back leads to %q, with %q", d.Title(), got)
	}
}

func TestAGameIsCopiedSavedAndPasted(t *testing.T) {
	const movetext = "1. d6 f4 2. b6 d2 3. f6xf4 *"
	d := sit(t, history.Human, movetext)
	d.Key(input.Ctrl("c"))
	d.saveAs()
	d.Until("the file and the copy", func() bool {
		files, _ := filepath.Glob(filepath.Join(d.Documents(), "morris-*.pgn"))
		copied, _ := d.Clipboard.Read()
		if len(files) == 0 {
			return false
		}
		saved, _ := os.ReadFile(files[0])
		return string(saved) == copied && strings.Contains(copied, movetext)
	})
	d.Key(input.Ctrl("v"))
	d.Until("the review", func() bool { return d.Has("graph") })
	d.wantShown("3. White: f6, taking f4")
	d.Key(input.Escape)
	if d.moves() != "d6 f4 b6 d2 f6xf4" || !d.Has("undo") {
		t.Errorf("after the review, the game is %q", d.moves())
	}
}

func TestAPositionIsCopiedForSanmill(t *testing.T) {
	d := analysing(t, "d6 f4")
	d.choose("Files and clipboard", "Copy the position for Sanmill")
	want := recordOf(t, "d6 f4").Game().Position().SanmillFEN()
	d.Until("the copy", func() bool { text, _ := d.Clipboard.Read(); return text == want })
}

func TestAFaultyFileIsExplainedInThePlayersLanguage(t *testing.T) {
	d := sit(t, history.Human, "")
	d.SetLanguage("da")
	for text, want := range map[string]string{
		"1. d6 f4\n2. f4":                             "Linje 2: Trækket 2. f4 er ulovligt. Punktet er optaget.",
		"B....................... w 9 9":              "Sort har mere end 9 brikker.",
		"[Variant \"Morabaraba\"]\n1. d6":             "»Morabaraba«",
		"1. d6 f4 2... b4":                            "Hvid mangler træk 2.",
		"[Event \"A\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *": "skakparti",
		"1. a7 d2 2. b6 f4 3. c5xd2":                  `skriv [Variant "Twelve Men's Morris"] over det.`,
	} {
		d.DropFile("spil.txt", text)
		d.Until(want, func() bool { return d.Has("close") })
		if got := d.Widget("dialog").Children[0].Description; !strings.Contains(got, want) {
			t.Errorf("%q: %q", text, got)
		}
		d.Key(input.Escape)
	}
}

func TestARecordedGameIsReviewedWithItsResult(t *testing.T) {
	d := sit(t, history.Human, "d6 f4")
	game, _ := d.Store.Morris.Unfinished()
	d.choose("Resign")
	d.Click("yes")
	d.Morris.OpenRecorded(game.ID, nil)
	d.Tick()
	d.UntilShown("No single move lost the game.")
	d.wantCopied("1. d6 f4 0-1")
}

func TestAGameThatNobodyWonIsNotCalledLost(t *testing.T) {
	analysing(t, "d6 f4").UntilShown("No move has decided the game.")
}

func TestTheMoveListFollowsToBothEndsOfTheLongestRecord(t *testing.T) {
	d := analysing(t, repeating+strings.Repeat(" e3-e4 a7-a4 e4-e3 a4-a7", 2493))
	for _, key := range []input.Key{input.Home, input.End, input.Home, input.End, input.Home} {
		d.Key(key)
		if d.Has("row/0/0") != (key == input.Home) || d.Has("row/4998/1") != (key == input.End) {
			t.Errorf("the list does not follow %s", key)
		}
	}
}

func TestAGameTooLongForAFileIsCutOnlyAfterAWarning(t *testing.T) {
	record := recordOf(t, repeating)
	record.Moves = append(record.Moves, slices.Repeat(record.Moves[len(record.Moves)-4:], pgn.MaxRecordMoves/4)...)
	d := sit(t, history.Human, "")
	game := storetest.Morris(history.Human, "")
	game.Moves = record.Moves
	d.Morris.OpenAnalysis(analysis.Subject{Game: game})
	d.untilAnalysis()
	d.Key(input.Ctrl("c"))
	d.wantShown("The game is too long for a file")
	d.Click("yes")
	var copied string
	d.Until("the copy", func() bool { copied, _ = d.Clipboard.Read(); return copied != "" })
	if got := len(recordOf(t, copied).Moves); got != pgn.MaxRecordMoves {
		t.Errorf("%d moves were copied", got)
	}
}

func TestAnUnfinishedGameIsNotCalledLost(t *testing.T) {
	d := sit(t, history.Human, "")
	d.DropFile("game.pgn", strings.TrimSuffix(overlooked, " d3-g7xa4"))
	d.UntilShown("Black stands to lose from move 1 on.")
	d.wantShown("Blunder: this loses (proved).")
}

func TestASideWithAllItsPiecesOnTheBoardSaysSo(t *testing.T) {
	d := sit(t, history.Human, "")
	d.Morris.OpenSetUp(recordOf(t, placed).Game().Position())
	d.Tick()
	d.click("a1")
	d.wantShown("All of White's pieces are on the board.")
	d.click("a4")
	d.wantShown("All the pieces are on the board.")
}
