package shell

import (
	"slices"
	"time"

	"minemill/game/geom"
	"minemill/game/platform/access"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// home is the first screen: a card for each game, and the way to everything else.
type home struct {
	app      *App
	env      *Env
	today    string
	offering bool // the first lesson
}

// newHome returns the screen, with the focus on a game that waits to be finished.
func newHome(a *App) *home {
	s := &home{app: a, env: &a.env}
	cards := s.cards()
	waiting := slices.IndexFunc(cards, func(c homeCard) bool { return c.Unfinished })
	a.Focus(cards[max(waiting, 0)].id)
	return s
}

// Update builds the cards anew at midnight, as they may speak of the day.
func (s *home) Update() (changed bool) {
	before := s.today
	s.today = s.env.Now.Local().Format(time.DateOnly)
	return s.today != before
}

// Title names the screen.
func (s *home) Title() string { return "Minemill" }

// Commands returns Save as…, which here has no game to save, and so exports the records.
func (s *home) Commands() []ui.Command {
	return []ui.Command{s.env.SaveCommand(s.app.exportRecords)}
}

type homeCard struct {
	Card
	id, name string
}

func (s *home) cards() (cards []homeCard) {
	for _, game := range s.app.options.Games {
		cards = append(cards, homeCard{game.Card(), game.Info().ID, game.Name()})
	}
	return cards
}

func (s *home) View(room geom.Size) *ui.Widget {
	e := s.env
	cards := s.cards()
	offer := s.offer(cards)
	if offer != nil {
		room.H -= offer.HeightIn(room.W)
	}
	size := geom.Clamp(min(room.H/15, room.W/6), 26, 46)
	title := ui.Text(s.Title(), ui.Style{Size: size, Bold: true, Align: paint.Center}).As(access.RoleHeading, s.Title())
	games := s.games(cards, room, size)
	buttons := []*ui.Widget{
		ui.Button("records", e.T("common.records"), e.ShowRecords),
		ui.Button("settings", e.T("common.settings"), e.ShowSettings),
		ui.Button("open", e.OpenCommand().Name, e.ShowOpen),
		s.language(),
		ui.Button("quit", e.T("common.quit"), e.Quit),
	}
	gap := geom.Clamp(room.H/60, 5, 13)
	footer := ui.Tiles(ui.Gap, buttons...).MaxWidth(640)
	return ui.Column(gap, ui.Spacer(), title, ui.Column(0, games).Pad(0, gap), offer, footer, ui.Spacer())
}

// games sets the cards side by side where there is room, and else one above the other.
func (s *home) games(cards []homeCard, room geom.Size, titleSize float64) *ui.Widget {
	const gap, leastWidth = 24, 320
	count := float64(len(cards))
	var widgets []*ui.Widget
	if room.W < count*leastWidth || room.H < 440 {
		for _, c := range cards {
			widgets = append(widgets, s.strip(c, room))
		}
		return ui.Column(10, widgets...).MaxWidth(520)
	}
	picture := geom.Clamp(min(room.H-2*titleSize-290, room.W/count-80), 110, 380)
	width := min(440, (room.W+gap)/count-gap)
	for _, c := range cards {
		widgets = append(widgets, s.tall(c, picture).Width(width))
	}
	return ui.Split(gap, widgets...).Hug(paint.Center)
}

// language returns the button that goes on to the next language.
func (s *home) language() *ui.Widget {
	e, all := s.env, i18n.Languages()
	next := all[(slices.Index(all, e.Text.Language())+1)%len(all)]
	return ui.Button("language", e.Text.Language().Name(), func() { s.app.SetLanguage(string(next)) }).Describe(e.T("settings.language"))
}

func (s *home) tall(c homeCard, picture float64) *ui.Widget {
	return s.frame(c, ui.Column(10, c.Picture.MinHeight(picture), c.words(25).Grow(), s.buttons(c)).Pad(26, 22))
}

func (s *home) strip(c homeCard, room geom.Size) *ui.Widget {
	side := geom.Clamp((room.H-380)/2, 76, min(room.W*0.42, 190))
	picture := ui.If(room.W >= 280, c.Picture.Width(side).MinHeight(side))
	return s.frame(c, ui.Column(10, ui.Row(14, picture, c.words(20).Grow()), s.buttons(c)).Pad(14, 12))
}

func (c homeCard) words(size float64) *ui.Widget {
	name := ui.Text(c.name, ui.Style{Size: size, Bold: true})
	return ui.Column(2, name, ui.Text(c.Summary, ui.Style{Size: 15, Ink: ui.SoftInk})).Decoration()
}

func (s *home) buttons(c homeCard) *ui.Widget {
	label, spoken := "home.play", "home.playGame"
	if c.Unfinished {
		label, spoken = "home.continue", "home.continueGame"
	}
	play := ui.Button(c.id, s.env.T(label), c.Play).Primary().Describe(c.Summary).Grow()
	play.Label = s.env.T(spoken, i18n.Args{"game": c.name})
	buttons := append([]*ui.Widget{play}, c.Buttons...)
	if c.Course != nil {
		learn := ui.Button("learn/"+c.id, s.env.T("learn.button"), c.Course.Open)
		learn.Label = c.Course.Title()
		buttons = append(buttons, learn)
	}
	return ui.Flow(ui.Gap, buttons...)
}

// frame makes a card of content. A click anywhere on it plays the game.
func (s *home) frame(c homeCard, content *ui.Widget) *ui.Widget {
	c.Picture.Decoration()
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

// offerLesson offers the first lesson of each game, unless that has ever been
// done before. The offer stands until the player goes anywhere or declines.
func (s *home) offerLesson() {
	s.offering = !s.env.Settings().LessonOffered
	if s.offering {
		s.env.Change(func(chosen *settings.Settings) { chosen.LessonOffered = true })
		s.env.Announce(s.env.T("learn.offer.question"))
	}
}

// offer returns the offer as a bar, or nil.
func (s *home) offer(cards []homeCard) *ui.Widget {
	if !s.offering {
		return nil
	}
	e := s.env
	var buttons []*ui.Widget
	for _, c := range cards {
		if c.Course != nil {
			take := ui.Button("offer/"+c.id, c.name, c.Course.OpenFirstLesson)
			take.Label = e.T("learn.offer.take", i18n.Args{"game": c.name})
			buttons = append(buttons, take)
		}
	}
	decline := ui.Button("decline", e.T("learn.offer.decline"), func() {
		s.offering = false
		e.Focus(cards[0].id)
	})
	question := ui.Body(e.T("learn.offer.question"))
	answers := ui.Tiles(ui.Gap, append(buttons, decline)...)
	bar := ui.Fit(ui.Row(16, question.Grow(), answers), ui.Column(ui.Gap, question, answers))
	return ui.Column(0, bar).Pad(14, 10).MaxWidth(904).Panel(func(t *ui.Theme) (fill, line paint.Color) { return t.Card, t.Line })
}
