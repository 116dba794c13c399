package screen_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/minesweeper"
)

// followHint asks twice, and does as the mark on the focused cell says.
func (d table) followHint() {
	d.Key("h", "h")
	d.Until("a hint", func() bool { return d.Has("message") && !d.Shows("Ask again") })
	if face := d.face(d.focus()); strings.Contains(face, "marked as a mine") || strings.HasPrefix(face, "flagged") {
		d.Key("f")
	} else {
		d.Key(input.Enter)
	}
}

func (d table) untilOpen() {
	d.Until("the first opening", func() bool { return !strings.HasPrefix(d.face(d.focus()), "covered") })
}

func TestHintsAloneWinAFairBoardAndSetNoBestTime(t *testing.T) {
	d := sit(t, minesweeper.Intermediate(), nil)
	d.choose("kind/1")
	d.Key(input.Enter)
	d.untilOpen()
	for !d.Has("playAgain") {
		d.followHint()
	}
	d.expectText("You have had help, so this game sets no best time.")
	tally := d.Store.Mines.Tally(history.Board{Size: minesweeper.Intermediate(), Kind: minesweeper.NoGuess})
	if tally.Won != 1 || tally.BestGame != "" {
		t.Errorf("got %+v", tally)
	}
}

func TestAHintShowsWhereAndThenWhy(t *testing.T) {
	d := sitAt(t, "5x4x2\n.....\n.....\n.*.*.\n.....\n")
	d.Key(input.RT(input.PadA))
	d.UntilShown("Look at the ringed number")
	if face := d.face(d.focus()); !strings.HasSuffix(face, "ringed") || strings.Contains(d.face(cell(2, 2)), "safe") {
		t.Errorf("the first press puts the focus on %q, or gives the cell away", face)
	}
	d.Click("hint")
	if face := d.face(d.focus()); !strings.HasPrefix(face, "covered, ") || d.Shows("Ask again") {
		t.Errorf("the second press puts the focus on %q:\n%s", face, d.Text())
	}
}

func TestAHintPointsOutAWrongFlag(t *testing.T) {
	d := sitAt(t, "5x4x2\n.....\n.....\n.*.*.\n.....\n")
	d.flag(cell(2, 2))
	d.Key("h", "h")
	d.UntilShown("This flag is wrong.")
	if d.focus() != cell(2, 2) {
		t.Errorf("the focus is on %v", d.focus())
	}
}

// fiftyFifty ends in two cells that nothing tells apart.
const fiftyFifty = "4x2x1\n...*\n....\n"

func TestWithNoSafeCellTheHintAndTheOddsGiveTheChance(t *testing.T) {
	d := sitAt(t, fiftyFifty)
	d.Key("o")
	d.Until("the odds", func() bool { return d.face(cell(1, 3)) == "covered, 50.0% risk" })
	if !d.saved().Helped {
		t.Error("the odds do not count as help")
	}
	d.Key("h")
	d.UntilShown("No cell is certain")
	d.expectText("50.0% risk")
}

func TestALossSaysWhichKindItWas(t *testing.T) {
	for want, c := range map[string]struct {
		layout string
		mine   minesweeper.Cell
	}{
		"showed that this cell was a mine": {"5x4x2\n.....\n.....\n.*.*.\n.....\n", cell(2, 1)},
		"though another cell was safe":     {"5x4x3\n.....\n.....\n.*.*.\n*....\n", cell(3, 0)},
		"you had to guess":                 {fiftyFifty, cell(0, 3)},
	} {
		d := sitAt(t, c.layout)
		d.click(c.mine)
		d.untilVerdict()
		d.expectText(want)
	}
}

func TestAVerdictShowsEveryStepThatItRestsOn(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.dropSample("verdict-skips-a-step.mine")
	d.UntilShown("Practice")
	d.click(cell(0, 0))
	d.UntilShown("Step 1 of ")
	for !d.Widget("nextStep").Disabled {
		d.Click("nextStep")
	}
	d.expectText("has just one covered cell left")
	d.expect(cell(1, 0), "covered, known to be safe")
}

func TestALossByChordingPointsOutTheMisplacedFlag(t *testing.T) {
	d := sitAt(t, field)
	d.flag(cell(1, 3))
	d.flag(cell(3, 4))
	d.click(cell(0, 2))
	d.UntilShown("The circled flag was not on a mine")
	d.expect(cell(1, 3), "wrong flag, circled")
	d.expect(cell(3, 4), "wrong flag")
}

func TestAHopelessPositionIsRefusedInThePlayersWords(t *testing.T) {
	skipIfShort(t)
	d := sit(t, minesweeper.Beginner(), nil)
	d.dropSample("lattice-100.mine")
	d.UntilShown("too many possibilities to work out")
}

func TestPlayingOnAfterALossChangesNoRecord(t *testing.T) {
	for _, button := range []string{"again", "takeBack"} {
		d := sitAt(t, field)
		d.click(cell(1, 3))
		d.click(cell(0, 3))
		d.Click(button)
		if button == "again" {
			d.expect(cell(0, 0), "covered, start here")
		} else {
			d.expect(cell(1, 3), "2")
		}
		d.clear()
		d.expectText("Cleared!")
		if tally := d.tally(fieldSize); tally.Played != 1 || tally.Won != 0 {
			t.Errorf("%s: %+v", button, tally)
		}
	}
}

func TestAnUnfairBoardIsNeverHandedOverAsFair(t *testing.T) {
	skipIfShort(t)
	// On two rows, an odd number of mines leaves a column that is a 50/50.
	crowded := minesweeper.Size{Width: 10, Height: 2, Mines: 3}
	d := sit(t, crowded, nil)
	d.choose("kind/1")
	d.Key(input.Enter)
	d.UntilShown("Every board needed a guess")
	d.Click("unfair")
	game, named := d.saved(), d.Widget("choice").Description
	if game.BoardKind != minesweeper.Ordinary || game.Replay.Game().Status() != minesweeper.Playing ||
		strings.Contains(named, "No guessing") {
		t.Error("the board is not played as an ordinary one")
	}
}

func TestACustomSizeCanBeTypedAndIsHeldToItsLimits(t *testing.T) {
	d := sit(t, minesweeper.Beginner(), nil)
	d.askCustom()
	d.Type("100")
	d.Key(input.Tab, "7", input.Tab, input.End)
	d.Click("yes")
	if got, want := d.saved().Replay.Size(), (minesweeper.Size{Width: 100, Height: 7, Mines: 691}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAReplayPlaysStepsAndScrubs(t *testing.T) {
	d := sitAt(t, field)
	d.Pass(2 * time.Second)
	d.flag(cell(0, 3))
	d.Pass(2 * time.Second)
	d.click(cell(2, 3))
	d.Click("watch")
	d.Pass(3 * time.Second)
	d.expectText("2 of 3: flag. Row 1, column 4.")
	d.Key(input.PadStart)
	d.Pass(time.Minute)
	d.Key(",", "o")
	d.Until("the odds", func() bool { return strings.HasSuffix(d.face(cell(0, 3)), "risk") })
	d.expectText("1 of 3: open.")
	d.Widgets().Focus("scrub")
	d.Key(input.End)
	if !strings.HasPrefix(d.face(cell(2, 3)), "exploded mine") {
		t.Errorf("at the end the mine is %q", d.face(cell(2, 3)))
	}
}

func TestABoardFromAFileLeavesThePlayersGameAndRecordsAlone(t *testing.T) {
	d := sitAt(t, field)
	own := d.saved().ID
	d.DropFile("small.txt", "3x3x1\n...\n...\n..*\n")
	d.UntilShown("Practice")
	d.Key(input.Enter)
	d.expectText("Cleared!")
	d.Restart(apptest.Mines)
	d.expect(cell(0, 2), "1")
	if d.saved().ID != own || d.Store.Has(history.Kind, own) {
		t.Errorf("the game %s was given up", own)
	}
}

func TestASeedFixesTheMinesUnderAPosition(t *testing.T) {
	minesWith := func(seed uint64) string {
		d := sit(t, minesweeper.Beginner(), &seed)
		d.DropFile("start.mine", "9x9x10\n1HHHHHHHH\n"+strings.Repeat("HHHHHHHHH\n", 8))
		d.UntilShown("Practice")
		return d.saved().Replay.Layout().String()
	}
	if first, again, other := minesWith(1), minesWith(1), minesWith(2); first != again || first == other {
		t.Errorf("one seed gave\n%s\nand\n%s\nand another\n%s", first, again, other)
	}
}

// save answers the dialog that Ctrl+S has led to, and returns the file.
func (d table) save() (name, content string) {
	d.Heard()
	d.Key(input.Enter)
	d.Until("the file", func() bool { return strings.Contains(d.Heard(), "Saved") })
	paths, _ := filepath.Glob(filepath.Join(d.Documents(), "*"))
	data, err := os.ReadFile(paths[0])
	if err != nil {
		d.t.Fatal(err)
	}
	return paths[0], string(data)
}

func TestWhatIsSavedOpensAgain(t *testing.T) {
	for item, want := range map[string]string{
		"item/0": "Replay", "item/1": "Replay", "item/2": "Start on the marked cell", "item/3": "Practice",
	} {
		d := sitAt(t, field)
		d.click(cell(0, 3))
		d.Key(input.Ctrl("s"))
		d.Click(item)
		_, content := d.save()
		d.DropFile("saved", content)
		d.UntilShown(want)
	}
}

func TestOnlyThePositionOfAGameInPlayIsSaved(t *testing.T) {
	d := sitAt(t, field)
	d.Key(input.Ctrl("s"))
	if name, content := d.save(); filepath.Ext(name) != ".mine" || content != "5x4x3\n001HH\n002HH\n111HH\nHHHHH\n" {
		t.Errorf("%s has\n%s", name, content)
	}
}

func TestAFaultyFileIsRefusedWithItsCause(t *testing.T) {
	d := sitAt(t, field)
	for content, want := range map[string]string{
		"3x3x1\n...\n..\n..*\n":  "Line 3: A row has the wrong number of cells: 2 instead of 3.",
		"3x3x2\n...\n...\n..*\n": "The number of mines is 1, not 2.",
		"3x3x1\n8HH\nHHH\nHHH\n": "No mines can fit the number at row 1, column 1",
		"101x3x1\n":              "from 1 to 100 rows and columns",
		"Dear diary":             "holds no game or records",
	} {
		d.DropFile("bad.mine", content)
		d.UntilShown("Cannot open bad.mine")
		d.expectText(want)
		d.Key(input.Escape)
	}
}
