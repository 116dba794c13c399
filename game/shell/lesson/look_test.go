package lesson_test

import (
	"fmt"
	"testing"

	"minemill/game/input"
	"minemill/i18n"
	"minemill/minesweeper"
)

func TestTheCoursesOfLessonsAndTheirPagesLookRight(t *testing.T) {
	if testing.Short() {
		t.Skip("audits every page")
	}
	p := start(t, "", input.Mouse)
	for _, game := range []string{"mines", "morris"} {
		p.Store.FinishLesson(lessonsOf(game)[0].ID)
		p.openCourse(game)
		p.Audit("course-" + game)
		p.Click("page/0")
		for i, page := range p.pagesOf(game)[1:] {
			p.Click(fmt.Sprint("pages/", i))
			p.want(page.Sections[0].Text[i18n.English])
			p.Audit(fmt.Sprint("page-", game, i))
		}
	}
}

func TestLessonsLookRight(t *testing.T) {
	p := start(t, "", input.Mouse)
	p.lessonAt("mines/subtraction", 2)
	p.Audit("mines-step")
	p.onCell(minesweeper.Open, cell(3, 4))
	p.Audit("mines-wrong")
	p.lessonAt("morris/greed", 3)
	p.play("a1xf4")
	p.Audit("morris-wrong")
	p.Click("retry")
	p.play("d6")
	p.Audit("morris-complete")
}

func TestPuzzlesLookRight(t *testing.T) {
	p := start(t, "", input.Mouse)
	found := p.puzzle("mines", "safe-cell", 1)
	p.onCell(minesweeper.Open, safeCells(found)[0])
	p.Audit("puzzle-mines")
	p.puzzle("morris", "win", 2)
	p.Key("h")
	p.UntilShown("Hint:")
	p.Audit("puzzle-win")
}

func TestTheWaysToALessonLookRight(t *testing.T) {
	p := start(t, "", input.Mouse)
	p.Audit("offer")
	p.DropFile("board.txt", "4x2x1\n...*\n....\n")
	p.Until("the board", func() bool { return p.Has("board") })
	p.onCell(minesweeper.Open, cell(1, 1))
	p.onCell(minesweeper.Open, cell(1, 4))
	p.openDetails()
	p.UntilShown("Lesson: ")
	p.Audit("lost")
}
