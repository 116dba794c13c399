package screen_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/mines/history"
)

// secondWindow opens another window on the same records.
func (d table) secondWindow() table {
	d.flush()
	return table{apptest.Start(d.t, apptest.Setup{Start: apptest.Mines, Root: d.Root}), d.t}
}

func (d table) flush() {
	d.t.Helper()
	if err := d.Store.Flush(context.Background()); err != nil {
		d.t.Fatal(err)
	}
}

func TestAWindowTakesUpTheMovesMadeInAnother(t *testing.T) {
	a := sitAt(t, field)
	b := a.secondWindow()
	b.click(cell(1, 3))
	b.flush()
	a.UntilShown("You played on in another window.")
	a.Key("p")
	a.expect(cell(1, 3), "2")
}

func TestAResultThatCannotCountIsTold(t *testing.T) {
	a := sitAt(t, field)
	layout := a.saved().Replay.Layout()
	b := a.secondWindow()
	b.click(cell(0, 3))
	b.flush()
	a.UntilShown("ended in another window")
	a.clearOn(layout)
	a.expectText("Cleared!")
	a.expectText("so it cannot count here")
	if tally := a.tally(fieldSize); tally.Played != 1 || tally.Won != 0 {
		t.Errorf("got %+v", tally)
	}
}

func TestAPausedBoardCannotBeCopiedOrSaved(t *testing.T) {
	d := sitAt(t, field)
	d.Key("p")
	for _, key := range []input.Key{input.Ctrl("c"), input.Ctrl("s")} {
		d.Heard()
		d.Key(key)
		d.expectHeard("A paused board cannot be copied or saved. Resume first.")
	}
	if text, _ := d.Clipboard.Read(); text != "" {
		t.Errorf("the clipboard has %q", text)
	}
}

func TestOpeningACopyOfTheUnfinishedGameCountsAsHelp(t *testing.T) {
	for name, c := range map[string]struct {
		file   string
		helped bool
	}{
		"its position":     {"5x4x3\n001HH\n002HH\n111HH\nHHHHH\n", true},
		"its mines":        {field, true},
		"another position": {"5x4x3\n01HHH\n12HHH\nHHHHH\nHHHHH\n", false},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAt(t, field)
			own := d.saved().ID
			d.DropFile("copy.txt", c.file)
			d.UntilShown("Practice")
			told := strings.Contains(d.Heard(), "This is a copy of your unfinished game")
			if game := d.saved(); game.ID != own || game.Helped != c.helped || told != c.helped {
				t.Errorf("helped: %v, told: %v", game.Helped, told)
			}
		})
	}
}

func TestF2OnABoardFromAFileGoesBackToThePlayersGame(t *testing.T) {
	d := sitAt(t, field)
	own := d.saved().ID
	d.Pass(5 * time.Second)
	d.DropFile("small.txt", "3x3x1\n...\n...\n..*\n")
	d.UntilShown("Practice")
	d.Key(input.F2)
	d.expect(cell(0, 2), "1")
	d.expectText("Time: 5")
	if tally := d.tally(fieldSize); d.saved().ID != own || tally != (history.Tally{}) {
		t.Errorf("the player's game was ended: %+v", tally)
	}
}

func TestAnotherSizeAsksBeforeItEndsAGameThatIsNotOnTheScreen(t *testing.T) {
	d := sitAt(t, field)
	d.DropFile("small.txt", "3x3x1\n...\n...\n..*\n")
	d.UntilShown("Practice")
	d.Key("2")
	d.expectText("Give up your unfinished game?")
	d.Key(input.Enter)
	if tally := d.tally(fieldSize); tally.Played != 1 || d.saved().Replay.Size().Width != 16 {
		t.Errorf("got %+v", tally)
	}
}
