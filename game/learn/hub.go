// Package learn is the screens that teach: a game's course, a lesson, the
// puzzles, and the pages of rules, questions and history.
package learn

import (
	"fmt"
	"slices"
	"strconv"

	"minemill/game/geom"
	"minemill/game/learn/lesson"
	"minemill/game/learn/puzzle"
	"minemill/game/platform/access"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// hubWidth is the most that the hub takes of a wide window.
const hubWidth = 1240

// Hub is the screen that leads to all there is to learn of one game.
type Hub struct {
	env     *scene.Env
	teacher Teacher
	game    lesson.Game
	led     string // the lesson that the focus was last led to
}

// NewHub returns the screen, with the focus on the lesson that is up next.
func NewHub(env *scene.Env, teacher Teacher, game lesson.Game) *Hub {
	s := &Hub{env: env, teacher: teacher, game: game}
	env.Focus(s.entry())
	return s
}

func (s *Hub) entry() string { return lessonID(max(s.upNext(), 0)) }

// Update leads the focus on when the player comes back with a lesson done.
func (s *Hub) Update() bool {
	if s.entry() == s.led {
		return false
	}
	s.led = s.entry()
	s.env.Focus(s.led)
	return true
}

func gameName(env *scene.Env, game lesson.Game) string {
	return env.T(map[lesson.Game]string{lesson.Mines: "common.minesweeper", lesson.Morris: "common.morris"}[game])
}

func lessonID(i int) string { return "lesson/" + strconv.Itoa(i) }

// Title names the screen.
func (s *Hub) Title() string { return s.env.CourseName(s.game) }

// Commands returns none: everything here is a button.
func (s *Hub) Commands() []ui.Command { return nil }

func (s *Hub) done(l *lesson.Lesson) bool { return s.env.Store.LessonDone(l.ID) }

// upNext returns the index of the first lesson that is not done, or -1.
func (s *Hub) upNext() int {
	return slices.IndexFunc(lesson.Course(s.game), func(l *lesson.Lesson) bool { return !s.done(l) })
}

// View builds the widgets.
func (s *Hub) View(room geom.Size) *ui.Widget {
	const gap = 12
	more := ui.Column(gap, s.puzzles(), s.reading())
	if room.W >= 860 {
		more = ui.Split(gap, s.puzzles().Grow(), s.reading().Width((min(room.W, hubWidth)+gap)/5-gap))
	}
	body := ui.Column(gap, s.progress(), s.lessons(room), more).MaxWidth(hubWidth)
	return ui.Column(gap, s.env.Header(s.Title(), nil), body)
}

func (s *Hub) progress() *ui.Widget {
	course := lesson.Course(s.game)
	done := len(slices.DeleteFunc(slices.Clone(course), func(l *lesson.Lesson) bool { return !s.done(l) }))
	count := ui.Note(s.env.T("learn.progress", i18n.Args{"done": done, "all": len(course)}))
	heading, bar := ui.Heading(s.env.T("learn.lessons")), gauge(len(course), func(i int) bool { return s.done(course[i]) })
	return ui.Fit(ui.Row(16, heading, bar.MinWidth(80), count), ui.Column(0, heading, count))
}

// lessons returns tiles in two rows where there is room, and else lines.
func (s *Hub) lessons(room geom.Size) *ui.Widget {
	const leastTile = 170
	inTwoRows := (len(lesson.Course(s.game)) + 1) / 2
	columns, gap, picture := 1, 6.0, 0.0
	switch {
	case room.W/float64(inTwoRows) >= leastTile:
		columns, gap, picture = inTwoRows, 12, geom.Clamp((room.H-480)/2, 80, 170)
	case room.W >= 600:
		columns = 2
	}
	width := (min(room.W, hubWidth)+gap)/float64(columns) - gap
	var tiles, rows []*ui.Widget
	for i, l := range lesson.Course(s.game) {
		tiles = append(tiles, s.tile(i, l, picture).Width(width))
	}
	for row := range slices.Chunk(tiles, columns) {
		rows = append(rows, ui.Split(gap, row...))
	}
	return ui.Column(gap, rows...).As(access.RoleList, s.env.T("learn.lessons"))
}

// tile returns the button of a lesson, with a picture of some height, or for 0 none.
func (s *Hub) tile(i int, l *lesson.Lesson, picture float64) *ui.Widget {
	e, title, next := s.env, l.Title.In(s.env.Text.Language()), i == s.upNext()
	sign, state := numeral(i+1, next), ""
	if s.done(l) {
		sign, state = badge(ui.IconTick, ui.GoodInk, numeralSize), e.T("learn.finished")
	} else if next {
		state = e.T("learn.upNext")
	}
	name := ui.Row(ui.Gap, sign, ui.Text(title, ui.Style{Size: 15, Bold: true}).Grow()).MinHeight(ui.ControlHeight)
	w := ui.Column(0, name).Pad(10, 3)
	if picture > 0 {
		w = ui.Column(4, s.teacher.Cover(e, l).MinHeight(picture), name).Pad(12, 10)
	}
	w.Label, w.Selected = e.T("learn.lesson", i18n.Args{"number": i + 1, "title": title}), next
	return raised(w.Pressable(lessonID(i), func() { e.Go(route.Lesson{Lesson: l}) }).Describe(state), ui.CardRadius)
}

// raised paints a pressable group as a card, edged if it is the one suggested.
func raised(w *ui.Widget, radius float64) *ui.Widget {
	w.Paint = func(p *ui.Painter, w *ui.Widget) {
		fill := p.Theme.Card
		if _, over := p.Hover(w); over || p.Pressed(w) {
			fill = paint.Mix(fill, p.Theme.Raised, 0.5)
		}
		if p.Box(w.Rect, radius, fill, p.Theme.Line); w.Selected {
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

func (s *Hub) puzzles() *ui.Widget {
	e := s.env
	parts := []*ui.Widget{ui.Heading(e.T("learn.puzzle.title"))}
	for _, kind := range kindsOf(s.game) {
		var grades []*ui.Widget
		for _, grade := range puzzle.Grades() {
			name, count := gradeName(e, grade), solvedCount(e, kind, grade)
			w := ui.Column(0,
				ui.Text(name, ui.Style{Bold: true, Align: paint.Center}),
				ui.Text(count, ui.Style{Size: 13, Ink: ui.SoftInk, Align: paint.Center})).Pad(8, 6)
			w.Label = ui.Join(kindName(e, kind), name)
			w.Pressable(fmt.Sprintf("%s/%d", kind, grade), func() { e.Go(route.Puzzles{Kind: kind, Grade: grade}) }).Describe(count)
			grades = append(grades, raised(w, ui.ControlRadius))
		}
		parts = append(parts, puzzleRow(kindName(e, kind), kindAbout(e, kind), grades...))
	}
	return ui.Column(10, append(parts, s.ownPuzzles())...).Card()
}

// ownPuzzles leads to the puzzles that are cut from the player's own games.
func (s *Hub) ownPuzzles() *ui.Widget {
	e, about, to := s.env, "learn.puzzle.aboutOwnMines", route.Route(route.MinesCoach{})
	if s.game == lesson.Morris {
		about, to = "learn.puzzle.aboutOwnMorris", route.MorrisMissed{}
	}
	practise := ui.Button("own", e.T("learn.puzzle.practise"), func() { e.Go(to) })
	return puzzleRow(e.T("learn.puzzle.own"), e.T(about), practise.Describe(ui.Join(e.T("learn.puzzle.own"), e.T(about))))
}

func puzzleRow(title, about string, choices ...*ui.Widget) *ui.Widget {
	name, buttons := ui.Column(0, ui.Text(title, ui.Style{Bold: true}), ui.Note(about)), ui.Tiles(ui.Gap, choices...)
	wide := ui.Row(16, ui.Column(0, name).Grow(), ui.Column(0, buttons).Width(360))
	return ui.Fit(wide, ui.Column(6, name, buttons)).Grow()
}

func kindAbout(env *scene.Env, kind puzzle.Kind) string {
	return env.T(map[puzzle.Kind]string{
		puzzle.SafeCell: "learn.puzzle.aboutSafeCell", puzzle.Win: "learn.puzzle.aboutWin", puzzle.Hold: "learn.puzzle.aboutHold",
	}[kind])
}

func (s *Hub) reading() *ui.Widget {
	e := s.env
	var buttons []*ui.Widget
	for i, page := range lesson.Pages(s.game) {
		buttons = append(buttons, ui.Button("page/"+strconv.Itoa(i), page.Title.In(e.Text.Language()), func() { e.Go(route.Pages{Game: s.game, Page: i}) }))
	}
	return ui.Tiles(ui.Gap, buttons...).Card().As(access.RoleGroup, e.T("learn.reading"))
}
