package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/settings"
	"minemill/i18n"
	"minemill/minesweeper"
)

func TestEveryLessonIsPlayedToItsEndInEachLanguageAndWithEachDevice(t *testing.T) {
	devices, languages := []input.Device{input.Keyboard, input.Mouse, input.Gamepad, input.Touch}, i18n.Languages()
	for i := range max(len(devices), len(languages)) {
		device, language := devices[i%len(devices)], languages[i%len(languages)]
		if testing.Short() && device != input.Keyboard {
			continue
		}
		for _, game := range []string{"mines", "morris"} {
			t.Run(fmt.Sprint(game, device, language), func(t *testing.T) {
				p := start(t, language, device)
				p.openCourse(game)
				p.press("lesson/0")
				for _, l := range lessonsOf(game) {
					p.doSteps(l.Steps, func(_ int, step step) {
						p.want(step.Say[language])
						if heard := p.Heard(); strings.Count(heard, step.Say[language]) != 1 {
							t.Errorf("%q is not said once in %q", step.Say[language], heard)
						}
					})
					p.want(l.Steps[len(l.Steps)-1].Then[language])
					if l.ID == "morris/placing" { // a game is its main way on
						p.Key(p.either(".", input.PadStart))
					} else {
						p.press("next")
					}
				}
				p.Restart(apptest.Home)
				for _, l := range lessonsOf(game) {
					if !p.Store.LessonDone(l.ID) {
						t.Errorf("%s is not saved as done", l.ID)
					}
				}
			})
		}
	}
}

func TestNoStepOfALessonIsClippedInTheSmallestWindow(t *testing.T) {
	if testing.Short() {
		t.Skip("plays every lesson in every translation")
	}
	for _, language := range i18n.Languages()[1:] {
		p := start(t, language, input.Keyboard)
		check := func(where string) {
			for _, size := range []int{200, 100} {
				p.Change(func(s *settings.Settings) { s.InterfaceSize = size })
				for _, fault := range p.Widgets().Faults() {
					t.Errorf("%s in %s at %d%%: %s", where, language, size, fault)
				}
			}
		}
		p.Resize(360, 560)
		for _, l := range slices.Concat(lessonsOf("mines"), lessonsOf("morris")) {
			p.open(l.open)
			p.afterTask = func() { check(l.ID) }
			p.doSteps(l.Steps, func(int, step) { check(l.ID) })
			p.Back()
		}
	}
}

func TestAWrongMoveInAMinesweeperLessonIsAnsweredWithWhy(t *testing.T) {
	for _, c := range []struct {
		lesson string
		step   int
		action minesweeper.Action
		cell   minesweeper.Cell
		want   string
	}{
		{"mines/numbers", 1, minesweeper.Open, cell(2, 5), "Here, open the ringed one."},
		{"mines/numbers", 2, minesweeper.Open, cell(2, 5), "That cell is a mine. This 1 needs one more mine"},
		{"mines/one-two-one", 1, minesweeper.Flag, cell(2, 5), "That cell is safe, so it takes no flag."},
		{"mines/one-two-one", 1, minesweeper.Open, cell(1, 1), "That is a guess"},
		{"mines/chording", 1, minesweeper.Open, cell(2, 3), "a chord is quicker"},
		{"mines/chording", 4, minesweeper.Chord, cell(3, 4), "That chord would open a mine"},
		{"mines/guessing", 3, minesweeper.Open, cell(3, 5), "51.4% risk, and another has only 2.9%"},
		{"mines/speed", 1, minesweeper.Flag, cell(2, 2), "No flags in this lesson"},
	} {
		p := start(t, i18n.English, input.Mouse)
		p.lessonAt(c.lesson, c.step)
		board := p.Widget("board").Rect
		p.onCell(c.action, c.cell)
		p.want(c.want)
		if heard := p.Heard(); !strings.Contains(heard, c.want) || p.Has("next") || p.Widget("board").Rect != board {
			t.Errorf("%s: the step went on, the board moved, or the reader heard only %q", c.lesson, heard)
		}
	}
}

func TestAWrongMoveInAMorrisLessonIsAnsweredAndTriedAgain(t *testing.T) {
	for _, c := range []struct {
		lesson             string
		step               int
		wrong, want, right string
	}{
		{"morris/placing", 3, "a1", "Black answers f6, taking", "f6"},
		{"morris/mills", 2, "c5", "That closes no mill", "f4xd6"},
		{"morris/protected", 2, "f2xe3", "Black answers d1, taking", "f2xa1"},
		{"morris/crossings", 3, "g4-g7", "g7 has only 2 neighbours.", "g4-f4"},
		{"morris/greed", 3, "a1xd1", "From there Black wins with best play.", "d6"},
		{"morris/shutting-in", 1, "d6-d5", "That does not end the game.", "e4-f4"},
		{"morris/shutting-in", 3, "a1-a4", "It shuts the opponent in, and wins.", "a7-a4"},
	} {
		p := start(t, i18n.English, input.Keyboard)
		p.lessonAt(c.lesson, c.step)
		p.play(c.wrong)
		p.want(c.want)
		if p.Has("next") {
			t.Errorf("%s took %s", c.lesson, c.wrong)
		}
		p.play(c.right)
		if !p.Has("next") {
			t.Errorf("%s did not then take %s:\n%s", c.lesson, c.right, p.Text())
		}
	}
}

func TestALessonNamesItsCellsAndPointsAndFollowsTheDevice(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	p.lessonAt("mines/numbers", 2)
	if heard := p.Heard(); !strings.Contains(heard, "Row 2, column 4: 1, ringed. Row 2, column 5: covered, marked as a mine.") {
		t.Errorf("heard %q", heard)
	}
	p.want("press Enter")
	p.Key(input.PadUp)
	p.want("press A")
	p.TapAt(geom.Pt(5, 5))
	p.want("Tap a cell")
	p.lessonAt("morris/mills", 1)
	if heard := p.Heard(); !strings.Contains(heard, "White: b2 and d2. 7 pieces in hand. Black: d6 and g4.") {
		t.Errorf("heard %q", heard)
	}
}

func TestEscapeInALessonFirstTakesBackAHalfMadeMove(t *testing.T) {
	p := start(t, i18n.English, input.Keyboard)
	p.lessonAt("morris/mills", 1)
	p.Type("f2")
	p.want("Mill!")
	p.Key(input.Escape)
	if p.Shows("Mill!") || !p.Has("board") {
		t.Errorf("the screen has:\n%s", p.Text())
	}
	p.Key(input.Escape)
	if p.Has("board") {
		t.Error("a second Escape did not leave")
	}
}
