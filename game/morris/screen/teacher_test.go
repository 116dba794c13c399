package screen_test

import (
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/storetest"
	"minemill/game/ui"
	"minemill/morris"
)

// homework has White win by d3-g7, which the record gives.
const homework = `[FEN "WW.......B.B....W....B.. w 0 0"] {White to play and win.} 1. d3-g7xa4! {Well found.} *`

func TestNoTwoCommandsOfAScreenShareAKey(t *testing.T) {
	if testing.Short() {
		t.Skip("takes some seconds")
	}
	for name, open := range map[string]func(*testing.T) table{
		"game":     func(t *testing.T) table { return sit(t, history.Human, placed) },
		"analysis": func(t *testing.T) table { return analysing(t, "1. d6 f4") },
		"finished game": func(t *testing.T) table {
			d := sit(t, history.Human, lastPiece)
			d.click("b4 g7 d6")
			return d
		},
		"simple review": func(t *testing.T) table { return simplyReviewing(t, history.Easy, millAhead) },
		"set-up": func(t *testing.T) table {
			d := sit(t, history.Human, "")
			d.Morris.OpenSetUp(morris.Standard.Start())
			return d
		},
		"retry": func(t *testing.T) table {
			d := reviewing(t, overlooked)
			d.Key("y")
			return d
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := open(t)
			d.Tick()
			wantOwnKeys(t, d.Morris.Top().Commands(), map[input.Key]string{})
		})
	}
}

func wantOwnKeys(t *testing.T, commands []ui.Command, owners map[input.Key]string) {
	t.Helper()
	for _, c := range commands {
		for _, key := range c.Keys {
			if owner, taken := owners[key]; taken && owner != c.Name {
				t.Errorf("%q is both %q and %q", key, owner, c.Name)
			}
			owners[key] = c.Name
		}
		wantOwnKeys(t, c.Items, owners)
	}
}

func studying(t *testing.T, points string) table {
	t.Helper()
	d := sit(t, history.Human, "")
	d.choose("Study", "Analysis board")
	d.click(points)
	return d
}

func TestAStudyIsKeptByANameOrANoteAndNotByAMove(t *testing.T) {
	for name, note := range map[string]func(table){
		"name": func(d table) {
			d.Click("notKept")
			d.Fill("event", "Week 1")
			d.Key(input.Enter)
		},
		"comment": func(d table) {
			d.Key("q")
			d.Fill("text", "Why here?")
			d.Key(input.Enter)
		},
		"mark": func(d table) {
			d.Key("!")
			d.Click("mark/1")
		},
	} {
		d := studying(t, "d6 f4 b4")
		d.Key("u")
		d.wantRecords(0)
		note(d)
		d.click("a1")
		storetest.OK(t, d.Store.Flush(t.Context()))
		if got := d.wantRecords(1)[0]; got.Moves != 3 || d.Has("notKept") {
			t.Errorf("after a %s the record is %+v", name, got)
		}
	}
}

func TestAStudyThatWasNotKeptOpensAgain(t *testing.T) {
	d := studying(t, "d6 f4 b4 d2 a1 g7")
	d.leave()
	d.wantHeard("opens it again until you quit.")
	d.wantRecords(0)
	d.choose("Study", "Last unsaved study")
	d.wantCopied("1. d6 f4 2. b4 d2 3. a1 g7 *")
}

func TestAHeadingAndAMarkAreEditedAndUndone(t *testing.T) {
	d := analysing(t, `[White "Ida"] [Black "Karl"] 1. d6 f4? 1-0`)
	d.Key(input.End, "!")
	d.Click("mark/5")
	d.choose("Players, event and date…")
	d.Fill("white", "Ida Berg")
	d.Fill("date", "soon")
	d.Key(input.Enter)
	d.wantShown("Write the date like this")
	d.Fill("date", "24 Dec 2025")
	d.Key(input.Enter)
	d.wantCopied(`[Date "2025.12.24"] [Round "-"] [White "Ida Berg"] [Black "Karl"] [Result "1-0"]`)
	d.wantCopied("f4!? 1-0")
	d.wantShown("Ida Berg")
	d.AuditDialog("morris-heading", func() { d.choose(d.Morris.T("morris.study.editGame")) })
	d.AuditDialog("morris-mark", func() { d.Key("!") })
	d.Key("u", "u")
	d.wantCopied(`[Date "????.??.??"] [Round "-"] [White "Ida"]`)
	d.wantCopied("f4? 1-0")
}

func TestRecordsListsAStudyByItsNameAndAGameWithItsHouseRules(t *testing.T) {
	d := studying(t, "d6")
	d.choose("Name the study…")
	d.Fill("event", "Week 1")
	d.Key(input.Enter)
	d.Store.ImportText(t, `[Event "Autumn Cup"] [White "Ida"] [Black "Karl"] [Variant "+no-flying"] 1. d6 f4 1-0`)
	d.Morris.ShowRecords()
	d.Tick()
	d.UntilShown("Week 1")
	d.UntilShown("No flying · Autumn Cup")
	d.Audit("morris-records")
	d.Fill("search", "karl cup ida")
	d.Until("the search", func() bool { return !d.Shows("Week 1") })
	d.wantShown("Ida – Karl")
}

func TestHomeworkGivesNothingAway(t *testing.T) {
	d := sit(t, history.Human, "")
	d.DropFile("homework.pgn", homework)
	d.UntilShown("White to play and win.")
	d.Key(".", input.End, "h", "n", "k", "y", "s")
	told := d.Text() + d.Heard() + d.label("g7") + d.label("d3")
	for _, secret := range []string{"to g7", "Well found", "proved", "wins", "Win"} {
		if strings.Contains(told, secret) {
			t.Errorf("%q is given away in:\n%s", secret, told)
		}
	}
	d.Audit("morris-homework")
	d.click("d3 g7 a4")
	d.wantShown("Well found.")
	d.Key(",", ".", ",")
	d.Click("reveal")
	d.UntilShown("White wins in 1 move")
	d.Key(input.Ctrl("h"))
	if d.Has("standing") || d.Has("graph") || d.Shows("Well found") {
		t.Errorf("hidden again, it shows:\n%s", d.Text())
	}
}

func TestTheMenuLeadsBackToTheSimpleReview(t *testing.T) {
	d := sit(t, history.Human, "d6 f4")
	d.Key("v")
	d.choose("Show", "Simple review")
	if d.Morris.Prefs().FullReview || d.Has("standing") {
		t.Errorf("the screen shows:\n%s", d.Text())
	}
}

func TestTheMoveListHasRoomForTenRows(t *testing.T) {
	d := reviewing(t, lost)
	d.Resize(1120, 740)
	if height := d.Widget("moves").Rect.H; height < 10*d.Widget("row/1/0").Rect.H {
		t.Errorf("the list is %v high", height)
	}
}

func TestSetUpChoosesItsRules(t *testing.T) {
	d := sit(t, history.Human, "")
	d.Morris.OpenSetUp(morris.Standard.Start())
	d.Tick()
	d.Click("chooseRules")
	d.Click("game/2")
	d.Click("house/0")
	d.Click("done")
	d.wantShown("Rules: Twelve Men's Morris · No flying")
	d.Click("analyse")
	d.wantShown("12 in hand")
	d.wantCopied(`[Variant "Twelve Men's Morris +no-flying"]`)
}

func TestAClockTakesAnyMinutesAndIncrement(t *testing.T) {
	d := sit(t, history.Human, "")
	d.Key("o")
	d.Click("rulesAndClock")
	d.Click("clock/3")
	d.Key(input.Tab, input.ArrowRight, input.ArrowRight, input.Tab, input.Home)
	d.Click("done")
	d.Click("start")
	d.Restart(apptest.Morris)
	if got := d.Morris.Prefs().TimeControl; got != "7+0" {
		t.Errorf("the clock is %q", got)
	}
}
