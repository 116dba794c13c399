package lesson

import (
	"fmt"
	"slices"
	"strconv"

	"minemill/game/geom"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// hubWidth is the most that the hub takes of a wide window.
const hubWidth = 1240

// hub is the screen that leads to all there is to learn of one game.
type hub[T any] struct {
	env    *shell.Env
	course *Course[T]
	led    string // the lesson that the focus was last led to
}

// Open opens the course, with the focus on the lesson that is up next.
func (c *Course[T]) Open() {
	s := &hub[T]{env: c.Env, course: c}
	c.Env.Go(s)
	c.Env.Focus(s.entry())
}

func (s *hub[T]) entry() string { return lessonID(max(s.upNext(), 0)) }

// Update leads the focus on when the player comes back with a lesson done.
func (s *hub[T]) Update() bool {
	if s.entry() == s.led {
		return false
	}
	s.led = s.entry()
	s.env.Focus(s.led)
	return true
}

func lessonID(i int) string { return "lesson/" + strconv.Itoa(i) }

// Title names the screen.
func (s *hub[T]) Title() string { return s.course.Title() }

// Commands returns none: everything here is a button.
func (s *hub[T]) Commands() []ui.Command { return nil }

func (s *hub[T]) done(l *Lesson[T]) bool { return s.course.Progress.LessonDone(l.ID) }

// upNext returns the index of the first lesson that is not done, or -1.
func (s *hub[T]) upNext() int {
	return slices.IndexFunc(s.course.Teacher.Lessons(), func(l *Lesson[T]) bool { return !s.done(l) })
}

// Header returns the top of the screen.
func (s *hub[T]) Header() *ui.Widget { return s.env.Header(s.Title(), nil) }

// View builds the widgets.
func (s *hub[T]) View(room geom.Size) *ui.Widget {
	const gap = 12
	more := ui.Column(gap, s.puzzles(), s.reading())
	if room.W >= 860 {
		more = ui.Split(gap, s.puzzles().Grow(), s.reading().Width((min(room.W, hubWidth)+gap)/5-gap))
	}
	return ui.Column(gap, s.progress(), s.lessons(room), more).MaxWidth(hubWidth)
}

func (s *hub[T]) progress() *ui.Widget {
	course := s.course.Teacher.Lessons()
	done := len(slices.DeleteFunc(slices.Clone(course), func(l *Lesson[T]) bool { return !s.done(l) }))
	count := ui.Note(s.env.T("learn.progress", i18n.Args{"done": done, "all": len(course)}))
	heading := ui.Heading(s.env.T("learn.lessons"))
	bar := gauge(len(course), func(i int) bool { return s.done(course[i]) })
	return ui.Fit(ui.Row(16, heading, bar.MinWidth(80), count), ui.Column(0, heading, count))
}

// lessons returns tiles in two rows where there is room, and else lines.
func (s *hub[T]) lessons(room geom.Size) *ui.Widget {
	const leastTile = 170
	inTwoRows := (len(s.course.Teacher.Lessons()) + 1) / 2
	columns, gap, picture := 1, 6.0, 0.0
	switch {
	case room.W/float64(inTwoRows) >= leastTile:
		columns, gap, picture = inTwoRows, 12, geom.Clamp((room.H-380)/2, 80, 170)
	case room.W >= 600:
		columns = 2
	}
	width := (min(room.W, hubWidth)+gap)/float64(columns) - gap
	var tiles, rows []*ui.Widget
	for i, l := range s.course.Teacher.Lessons() {
		tiles = append(tiles, s.tile(i, l, picture).Width(width))
	}
	for row := range slices.Chunk(tiles, columns) {
		rows = append(rows, ui.Split(gap, row...))
	}
	return ui.Column(gap, rows...).As(access.RoleList, s.env.T("learn.lessons"))
}

// tile returns the button of a lesson, with a picture of some height, or for 0 none.
func (s *hub[T]) tile(i int, l *Lesson[T], picture float64) *ui.Widget {
	e := s.env
	title := l.Title.In(e.Text.Language())
	next := i == s.upNext()
	sign, state := numeral(i+1, next), ""
	if s.done(l) {
		sign, state = badge(ui.IconTick, ui.GoodInk, numeralSize), e.T("learn.finished")
	} else if next {
		state = e.T("learn.upNext")
	}
	name := ui.Row(ui.Gap, sign, ui.Text(title, ui.Style{Size: 15, Bold: true}).Grow()).MinHeight(ui.ControlHeight)
	w := ui.Column(0, name).Pad(10, 3)
	if picture > 0 {
		w = ui.Column(4, s.course.Teacher.Cover(l).MinHeight(picture), name).Pad(12, 10)
	}
	w.Label = e.T("learn.lesson", i18n.Args{"number": i + 1, "title": title})
	w.Selected = next
	return raised(w.Pressable(lessonID(i), func() { s.course.OpenLesson(l) }).Describe(state), ui.CardRadius)
}

// raised paints a pressable group as a card, edged if it is the one suggested.
func raised(w *ui.Widget, radius float64) *ui.Widget {
	w.Paint = func(p *ui.Painter, w *ui.Widget) {
		p.Card(w.Rect, radius)
		if _, over := p.Hover(w); over || p.Pressed(w) {
			p.Round(w.Rect, radius, paint.Fade(p.Theme.Raised, 0.5))
		}
		p.Outline(w.Rect, radius, 1, p.Theme.Line)
		if w.Selected {
			p.Outline(w.Rect, radius, 2, p.Theme.Accent)
		}
	}
	return w
}

const numeralSize = 26

func numeral(n int, lit bool) *ui.Widget {
	return ui.Custom(geom.Size{W: numeralSize, H: numeralSize}, func(p *ui.Painter, w *ui.Widget) {
		fill, ink := p.Theme.Raised, p.Theme.Ink
		if lit {
			fill, ink = p.Theme.Accent, p.Theme.OnAccent
		}
		p.Circle(w.Rect.Center(), numeralSize/2, fill)
		p.Text(strconv.Itoa(n), w.Rect.Center(), paint.Font{Size: 13, Bold: true}, paint.Center, ink)
	})
}

func (s *hub[T]) puzzles() *ui.Widget {
	e := s.env
	parts := []*ui.Widget{ui.Heading(e.T("learn.puzzle.title"))}
	for _, kind := range s.course.Puzzles {
		var grades []*ui.Widget
		for _, grade := range Grades() {
			name, count := gradeName(e, grade), s.course.solvedCount(kind, grade)
			w := ui.Column(0,
				ui.Text(name, ui.Style{Bold: true, Align: paint.Center}),
				ui.Text(count, ui.Style{Size: 13, Ink: ui.SoftInk, Align: paint.Center})).Pad(8, 6)
			w.Label = ui.Join(e.T(kind.Name), name)
			w.Pressable(fmt.Sprintf("%s/%d", kind.ID, grade), func() { s.course.openPuzzles(kind, grade) }).Describe(count)
			grades = append(grades, raised(w, ui.ControlRadius))
		}
		parts = append(parts, puzzleRow(e.T(kind.Name), e.T(kind.About), grades...))
	}
	return ui.Column(10, append(parts, s.ownPuzzles())...).Card()
}

// ownPuzzles leads to the puzzles that are cut from the player's own games.
func (s *hub[T]) ownPuzzles() *ui.Widget {
	title, about := s.env.T("learn.puzzle.own"), s.env.T(s.course.AboutOwnPuzzles)
	practise := ui.Button("own", s.env.T("learn.puzzle.practise"), s.course.Teacher.OpenOwnPuzzles)
	return puzzleRow(title, about, practise.Describe(ui.Join(title, about)))
}

func puzzleRow(title, about string, choices ...*ui.Widget) *ui.Widget {
	name, buttons := ui.Column(0, ui.Text(title, ui.Style{Bold: true}), ui.Note(about)), ui.Tiles(ui.Gap, choices...)
	wide := ui.Row(16, ui.Column(0, name).Grow(), ui.Column(0, buttons).Width(360))
	return ui.Fit(wide, ui.Column(6, name, buttons)).Grow()
}

func (s *hub[T]) reading() *ui.Widget {
	e := s.env
	var buttons []*ui.Widget
	pages := s.course.Teacher.Pages(nil)[1:]
	for i, page := range pages {
		open := func() { s.course.openPages(pages, i) }
		buttons = append(buttons, ui.Button("page/"+strconv.Itoa(i), page.Title.In(e.Text.Language()), open))
	}
	return ui.Tiles(ui.Gap, buttons...).Card().As(access.RoleGroup, e.T("learn.reading"))
}
