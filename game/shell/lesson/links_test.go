package lesson_test

import (
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/i18n"
	"minemill/minesweeper"
)

func (p player) wantTitle(title string) {
	p.t.Helper()
	if p.Title() != title+" – Minemill" {
		p.t.Errorf("the screen is %q, not %q", p.Title(), title)
	}
}

func TestEachGameOffersItsFirstLessonUntilItIsPlayed(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	p.Click("mines")
	p.Key(input.Enter, input.Escape)
	p.Restart(apptest.Home)
	if p.Has("offer/mines") || !p.Has("offer/morris") {
		t.Errorf("after a game of Minesweeper, Home has:\n%s", p.Text())
	}
	p.Store.FinishLesson("morris/placing")
	p.Restart(apptest.Home)
	if p.Has("offer/morris") {
		t.Error("a lesson that is done is offered")
	}
}

func TestHelpShowsThreePicturesAndLeadsToTheControls(t *testing.T) {
	for game, at := range map[string]apptest.Screen{"mines": apptest.Mines, "morris": apptest.Morris} {
		d := apptest.Start(t, apptest.Setup{Start: at})
		d.AuditDialog("primer-"+game, func() { d.Key("?") })
		d.Key("?")
		if !d.Has("primer/2") || d.Has("primer/3") {
			t.Fatalf("%s has:\n%s", game, d.Text())
		}
		d.Click("controls")
		if !d.Shows("Sound, Keyboard: Ctrl+M") {
			t.Errorf("%s does not list a submenu's key:\n%s", game, d.Text())
		}
	}
}

func TestBackStaysInViewAsTheRulesScroll(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	p.openCourse("morris")
	p.Click("page/0")
	back, text := p.Widget("back").Rect, p.Widget("section/0/0").Rect
	p.Focus("back")
	p.Key(input.PageDown)
	if p.Widget("back").Rect != back || p.Widget("section/0/0").Rect == text {
		t.Error("Back has moved, or the text has not")
	}
}

func TestTakingTheOfferOpensTheFirstLessonOverItsCourse(t *testing.T) {
	p := start(t, i18n.English, input.Mouse)
	p.Click("offer/morris")
	p.wantTitle("Placing")
	if p.Focused() != "board" {
		t.Errorf("the focus is on %s", p.Focused())
	}
	p.Key(input.Escape)
	p.wantTitle("Learn Nine Men's Morris")
	if p.Focused() != "lesson/0" {
		t.Errorf("the focus is on %s", p.Focused())
	}
}

func TestTheRulesOpenOverAGameWithoutLosingIt(t *testing.T) {
	for game, rule := range map[string]string{"mines": "How you win", "morris": "Each player has nine pieces"} {
		p := start(t, i18n.English, input.Keyboard)
		p.Click(game)
		p.confirm()
		focus := p.Widget("board").Grid.Focus
		p.Until("the first move", func() bool { return !strings.HasSuffix(p.Cells("board")(focus).Label, "covered") })
		played := p.Cells("board")(focus).Label
		for _, way := range []func(){
			func() { p.Key("?"); p.Click("rules") },
			func() { p.Key("m"); p.Choose("Rules"); p.Click("rules") },
		} {
			way()
			p.want(rule)
			p.Key(input.Escape)
			if p.Cells("board")(focus).Label != played {
				t.Errorf("%q has become %q", played, p.Cells("board")(focus).Label)
			}
		}
	}
}

// openDetails opens what a result keeps from a newcomer.
func (p player) openDetails() {
	p.UntilShown("Details")
	p.Pass(2 * time.Second)
	p.Choose("Details")
}

func TestALostMinesweeperGameLeadsToTheLessonOnItsMistake(t *testing.T) {
	for _, c := range []struct {
		layout string
		cells  []minesweeper.Cell
		want   string
	}{
		{"5x4x2\n.*.*.\n.....\n.....\n.....\n", []minesweeper.Cell{cell(4, 1), cell(1, 2)}, "The 1-2-1 pattern"},
		{"4x3x2\n..*.\n...*\n....\n", []minesweeper.Cell{cell(3, 1), cell(1, 3)}, "The obvious first"},
		{"4x2x1\n...*\n....\n", []minesweeper.Cell{cell(1, 1), cell(1, 4)}, "When and where to guess"},
	} {
		p := start(t, i18n.English, input.Mouse)
		p.DropFile("board.txt", c.layout)
		p.Until("the board", func() bool { return p.Has("board") })
		for _, at := range c.cells {
			p.onCell(minesweeper.Open, at)
		}
		p.openDetails()
		p.UntilShown("Lesson: ")
		p.Click("lesson")
		p.wantTitle(c.want)
		p.Key(input.Escape)
		p.wantTitle("Minesweeper")
	}
}

func TestAMorrisReviewLeadsToTheLessonOnTheLosingMove(t *testing.T) {
	for record, want := range map[string]string{
		"WW.......B.B....W......B b 0 0 g1-d1 d3-g7xa4": "Flying",
		"WWW.B.....B...B......WB. w 0 0 a1-a4 d1-a1":    "Shutting in",
	} {
		p := start(t, i18n.English, input.Mouse)
		p.DropFile("game.pgn", record)
		p.UntilShown("Lesson: ")
		p.Click("lesson")
		p.wantTitle(want)
	}
}
