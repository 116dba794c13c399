// Package home is the first screen: a card for each game, and the way to
// everything else.
package home

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/internal/records"
	recordsscreen "minemill/game/internal/records/screen"
	"minemill/game/learn/lesson"
	minesscreen "minemill/game/mines/screen"
	morrisscreen "minemill/game/morris/screen"
	"minemill/game/platform/access"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// Scene is the home screen.
type Scene struct {
	env      *scene.Env
	today    records.Date
	offering bool // the first lesson
}

// New returns the screen, with the focus on a game that waits to be finished.
func New(env *scene.Env) *Scene {
	env.Focus("mines")
	if _, waits := morrisscreen.Summary(env); waits && !minesscreen.Unfinished(env) {
		env.Focus("morris")
	}
	return &Scene{env: env}
}

// Update offers the next daily board at midnight.
func (s *Scene) Update() (changed bool) {
	today := records.DateOf(s.env.Now)
	changed, s.today = today != s.today, today
	return changed
}

// Title names the screen.
func (s *Scene) Title() string { return "Minemill" }

// Commands returns Save as…, which here has no game to save, and so exports the records.
func (s *Scene) Commands() []ui.Command {
	return []ui.Command{s.env.SaveCommand(func() { recordsscreen.Export(s.env) })}
}

// card is what Home shows of one game.
type card struct {
	id, name   string
	board      route.Route
	picture    *ui.Widget
	summary    string
	unfinished bool
	others     []*ui.Widget // buttons beside Play
}

func (s *Scene) cards() (minesweeper, morris card) {
	e := s.env
	minesweeper = card{id: "mines", name: e.T("common.minesweeper"), board: route.Mines{}, picture: minesscreen.Preview(e)}
	minesweeper.summary, minesweeper.unfinished = minesscreen.Summary(e)
	minesweeper.others = []*ui.Widget{minesscreen.DailyButton(e, s.going), s.learn(lesson.Mines)}
	morris = card{id: "morris", name: e.T("common.morris"), board: route.Morris{From: route.FromHome}, picture: morrisscreen.Preview(e)}
	morris.summary, morris.unfinished = morrisscreen.Summary(e)
	morris.others = []*ui.Widget{s.learn(lesson.Morris)}
	return minesweeper, morris
}

func (s *Scene) going(to route.Route) func() {
	return func() {
		s.offering = false
		s.env.Go(to)
	}
}

// View sets the cards side by side where there is room, and else one above the other.
func (s *Scene) View(room geom.Size) *ui.Widget {
	e := s.env
	minesweeper, morris := s.cards()
	offer := s.offer(minesweeper, morris)
	if offer != nil {
		room.H -= offer.HeightIn(room.W)
	}
	size := geom.Clamp(min(room.H/15, room.W/6), 26, 46)
	title := ui.Text(s.Title(), ui.Style{Size: size, Bold: true, Align: paint.Center}).As(access.RoleHeading, s.Title())
	var games *ui.Widget
	if room.W < 640 || room.H < 440 {
		games = ui.Column(10, s.strip(minesweeper, room), s.strip(morris, room)).MaxWidth(520)
	} else {
		picture := geom.Clamp(min(room.H-2*size-290, room.W/2-80), 110, 380)
		width := min(440, (room.W-24)/2)
		games = ui.Split(24, s.tall(minesweeper, picture).Width(width), s.tall(morris, picture).Width(width)).Hug(paint.Center)
	}
	buttons := []*ui.Widget{
		ui.Button("records", e.T("common.records"), s.going(route.Records{})),
		ui.Button("settings", e.T("common.settings"), s.going(route.Settings{})),
		ui.Button("open", e.OpenCommand().Name, e.ShowOpen),
		s.language(),
		ui.Button("quit", e.T("common.quit"), e.Quit),
	}
	gap := geom.Clamp(room.H/60, 5, 13)
	return ui.Column(gap, ui.Spacer(), title, ui.Column(0, games).Pad(0, gap), offer, ui.Tiles(ui.Gap, buttons...).MaxWidth(640), ui.Spacer())
}

// language returns the button that goes on to the next language.
func (s *Scene) language() *ui.Widget {
	e, all := s.env, i18n.Languages()
	next := all[(slices.Index(all, e.Text.Language())+1)%len(all)]
	return ui.Button("language", e.Text.Language().Name(), func() { e.SetLanguage(string(next)) }).Describe(e.T("settings.language"))
}

func (s *Scene) tall(c card, picture float64) *ui.Widget {
	return s.frame(c, ui.Column(10, c.picture.MinHeight(picture), c.words(25).Grow(), s.buttons(c)).Pad(26, 22))
}

func (s *Scene) strip(c card, room geom.Size) *ui.Widget {
	side := geom.Clamp((room.H-380)/2, 76, min(room.W*0.42, 190))
	picture := ui.If(room.W >= 280, c.picture.Width(side).MinHeight(side))
	return s.frame(c, ui.Column(10, ui.Row(14, picture, c.words(20).Grow()), s.buttons(c)).Pad(14, 12))
}

func (c card) words(size float64) *ui.Widget {
	return ui.Column(2, ui.Text(c.name, ui.Style{Size: size, Bold: true}), ui.Text(c.summary, ui.Style{Size: 15, Ink: ui.SoftInk})).Decoration()
}

func (s *Scene) buttons(c card) *ui.Widget {
	label, spoken := "home.play", "home.playGame"
	if c.unfinished {
		label, spoken = "home.continue", "home.continueGame"
	}
	play := ui.Button(c.id, s.env.T(label), s.going(c.board)).Primary().Describe(c.summary).Grow()
	play.Label = s.env.T(spoken, i18n.Args{"game": c.name})
	return ui.Flow(ui.Gap, append([]*ui.Widget{play}, c.others...)...)
}

// frame makes a card of content. A click anywhere on it plays the game.
func (s *Scene) frame(c card, content *ui.Widget) *ui.Widget {
	c.picture.Decoration()
	content.Proxy = c.id
	content.Paint = func(p *ui.Painter, w *ui.Widget) {
		const radius = 20
		p.Box(w.Rect, radius, p.Theme.Card, p.Theme.Line)
		if p.Focused(w) {
			p.Outline(w.Rect, radius, 2, p.Theme.Accent)
		}
	}
	return content
}
