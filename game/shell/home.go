package shell

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/platform/access"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// home is the first screen: a card for each game, a row for today, and the way to everything else.
type home struct {
	app   *App
	env   *Env
	today play.Date
}

// newHome returns the screen, with the focus on a game that waits to be finished.
func newHome(a *App) *home {
	s := &home{app: a, env: &a.env, today: a.env.Today()}
	cards := s.cards()
	waiting := slices.IndexFunc(cards, func(c homeCard) bool { return c.Unfinished })
	a.Focus(cards[max(waiting, 0)].id)
	return s
}

// announceLessons tells a screen reader's user of the first lessons, once.
func announceLessons(e *Env) {
	if !e.Settings().LessonOffered {
		e.Change(func(chosen *settings.Settings) { chosen.LessonOffered = true })
		e.Announce(e.T("learn.offer.question"))
	}
}

// Update builds the cards anew at midnight, as they may speak of the day.
func (s *home) Update() (changed bool) {
	before := s.today
	s.today = s.env.Today()
	return s.today != before
}

// Title names the screen.
func (s *home) Title() string { return "Minemill" }

// Commands returns the menu, and Save as…, which here has no game to save, and so exports the records.
func (s *home) Commands() []ui.Command {
	return []ui.Command{s.menu(), s.env.SaveCommand(s.app.exportRecords)}
}

func (s *home) menu() ui.Command {
	e := s.env
	return e.MoreMenu(func() []Group {
		return []Group{
			{Items: []ui.Command{e.OpenCommand(), {Name: e.T("controls.title"), Do: e.ShowControls}}},
			{Items: []ui.Command{s.app.quitCommand()}},
		}
	})
}

type homeCard struct {
	Card
	id, name string
	unplayed bool
}

func (s *home) cards() (cards []homeCard) {
	for _, game := range s.app.options.Games {
		cards = append(cards, homeCard{game.Card(), game.Info().ID, game.Name(), game.LastPlayed().IsZero()})
	}
	return cards
}

// View sets the cards side by side where there is room, and else one above the other.
func (s *home) View(room geom.Size) *ui.Widget {
	const leastCard = 340
	cards := s.cards()
	if room.W < float64(len(cards))*leastCard || room.H < 500 {
		return s.narrow(cards, room)
	}
	return s.wide(cards, room)
}

func (s *home) wide(cards []homeCard, room geom.Size) *ui.Widget {
	const gap, widestCard, leastPicture = 20, 490, 110
	count := float64(len(cards))
	width := min(room.W, count*(widestCard+gap)-gap)
	cardWidth := (width+gap)/count - gap
	today := s.todayCard(width)
	words := captionFor(cards, cardWidth-2*tallPadding)
	left := room.H - s.underPictures(cards, words, cardWidth) - 2*gap
	if today != nil {
		left -= today.HeightIn(width)
	}
	// Of the room between the corners' buttons, the name takes two thirds until it stops growing.
	between := room.W - 620
	top := s.top(geom.Clamp(min(room.H*0.24, max(between/3, between-230), left-leastPicture), 56, 190))
	left -= top.HeightIn(room.W)
	var widgets []*ui.Widget
	for _, c := range cards {
		picture := c.Picture.MinHeight(geom.Clamp(left, leastPicture, cardWidth*0.56))
		widgets = append(widgets, s.frame(c, s.tall(picture, words, c)).Width(cardWidth))
	}
	body := ui.Column(gap-4, ui.Split(gap, widgets...), today).MaxWidth(width)
	return ui.Column(4, top, ui.Spacer(), body, ui.Spacer())
}

// top returns the windmill, of some size, between the buttons in the corners.
func (s *home) top(mill float64) *ui.Widget {
	corner := func(side paint.Align, buttons ...*ui.Widget) *ui.Widget {
		return ui.Column(0, ui.Row(ui.Gap, buttons...).Hug(side))
	}
	return ui.Even(0,
		corner(paint.Left, s.language()), ui.Row(0, s.mark(mill).Hug(paint.Center).Grow()),
		corner(paint.Right, s.records(), s.settings(), s.more()))
}

func (s *home) narrow(cards []homeCard, room geom.Size) *ui.Widget {
	const widest = 520
	mill := geom.Clamp(min(room.H/9, room.W/4.5), 36, 110)
	parts := []*ui.Widget{ui.Spacer(), s.mark(mill).Hug(paint.Center)}
	for _, c := range cards {
		parts = append(parts, s.strip(c, room))
	}
	footer := ui.Flow(6, s.records().Grow(), s.settings().Grow(), s.more())
	if room.W >= 440 {
		footer = ui.Flow(6, s.language().Grow(), s.records().Grow(), s.settings().Grow(), s.more())
	}
	parts = append(parts, s.todayCard(min(room.W, widest)), footer, ui.Spacer())
	return ui.Column(geom.Clamp(room.H/75, 6, 12), parts...).MaxWidth(widest)
}

// mark returns the windmill, of some size, and the program's name.
func (s *home) mark(size float64) *ui.Widget {
	name := ui.Text(s.Title(), ui.Style{Size: geom.Clamp(size*0.5, 24, 58), Bold: true}).As(access.RoleHeading, s.Title())
	return ui.Row(size/16, ui.Picture(s.env.Theme.Windmill(), size).Decoration(), name)
}

func (s *home) records() *ui.Widget {
	return ui.Button("records", s.env.T("common.records"), s.env.ShowRecords)
}

func (s *home) settings() *ui.Widget {
	return ui.Button("settings", s.env.T("common.settings"), s.env.ShowSettings)
}

func (s *home) more() *ui.Widget { return s.menu().Button("more").Icon(ui.IconMore) }

// language returns the button that lists the languages, each by its own name.
func (s *home) language() *ui.Widget {
	e := s.env
	list := func() []Group {
		var items []ui.Command
		for _, l := range i18n.Languages() {
			items = append(items, ui.Command{Name: l.Name(), Do: func() { s.app.SetLanguage(string(l)) }})
		}
		return []Group{{Items: items}}
	}
	title := e.T("settings.language")
	return ui.Button("language", e.Text.Language().Name(), func() { e.OpenMenu("language", title, list) }).Describe(title)
}

// The measures of a card that stands beside another.
const (
	tallPadding = 24
	tallTitle   = 26
)

// A caption lays out a card's name and summary.
type caption func(c homeCard, size float64) *ui.Widget

// captionFor sets the summaries beside the names if all of them fit, so that the names stay level.
func captionFor(cards []homeCard, width float64) caption {
	for _, c := range cards {
		if ui.Fit(c.line(tallTitle), c.words(tallTitle)).HeightIn(width) >= c.words(tallTitle).HeightIn(width) {
			return homeCard.words
		}
	}
	return homeCard.line
}

// tall sets a card's words and buttons under a picture.
func (s *home) tall(picture *ui.Widget, words caption, c homeCard) *ui.Widget {
	return ui.Column(10, picture, ui.Column(0, words(c, tallTitle)).Grow(), s.buttons(c, 48)).Pad(tallPadding, 20)
}

// underPictures returns the height that the cards need besides their pictures.
func (s *home) underPictures(cards []homeCard, words caption, width float64) (height float64) {
	for _, c := range cards {
		height = max(height, s.tall(new(ui.Widget), words, c).HeightIn(width))
	}
	return height
}

func (s *home) strip(c homeCard, room geom.Size) *ui.Widget {
	side := geom.Clamp((room.H-420)/2, 68, min(room.W*0.42, 190))
	picture := ui.If(room.W >= 280, c.Picture.Width(side).MinHeight(side))
	return s.frame(c, ui.Column(10, ui.Row(14, picture, c.words(20).Grow()), s.buttons(c, ui.ControlHeight)).Pad(12, 12))
}

func (c homeCard) words(size float64) *ui.Widget {
	return ui.Column(0, c.title(size), c.summary()).Decoration()
}

func (c homeCard) line(size float64) *ui.Widget {
	return ui.Row(16, c.title(size).Grow(), c.summary()).Decoration()
}

func (c homeCard) title(size float64) *ui.Widget {
	return ui.Text(c.name, ui.Style{Size: size, Bold: true})
}

func (c homeCard) summary() *ui.Widget {
	return ui.Text(c.Summary, ui.Style{Size: 15, Ink: ui.SoftInk})
}

// buttons returns at most three: Play, the way on, and Learn.
func (s *home) buttons(c homeCard, height float64) *ui.Widget {
	e := s.env
	label, spoken := "home.play", "home.playGame"
	if c.Unfinished {
		label, spoken = "home.continue", "home.continueGame"
	}
	start := ui.Button(c.id, e.T(label), c.Play).Primary().Describe(c.Summary).GrowBy(4)
	start.Label = e.T(spoken, i18n.Args{"game": c.name})
	buttons := []*ui.Widget{start, s.wayOn(c)}
	if c.Course != nil {
		learn := ui.Button("learn/"+c.id, e.T("learn.button"), c.Course.Open).Grow()
		learn.Label = c.Course.Title()
		buttons = append(buttons, learn)
	}
	return ui.Split(0, ui.Fit(ui.Split(ui.Gap, buttons...), ui.Tiles(ui.Gap, buttons...)).Grow()).MinHeight(height)
}

// wayOn returns a game's path, or nil. One who has neither played nor done a lesson gets its first step instead.
func (s *home) wayOn(c homeCard) *ui.Widget {
	id, command := "path/", c.Path
	if c.unplayed && c.Course != nil && !c.Course.Begun() {
		id, command = "offer/", c.Offer
		if command.Name == "" {
			command = ui.Command{Name: s.env.T("learn.offer.button"), Do: c.Course.OpenFirstLesson}
		}
	}
	if command.Name == "" {
		return nil
	}
	button := command.Button(id + c.id).Grow()
	button.Label = command.Name + ": " + c.name
	return button
}

// frame makes a card of content. A click anywhere on it plays the game.
func (s *home) frame(c homeCard, content *ui.Widget) *ui.Widget {
	c.Picture.Decoration()
	content.Proxy = c.id
	content.Paint = paintHomeCard
	return content
}

func paintHomeCard(p *ui.Painter, w *ui.Widget) { p.Card(w.Rect, 20) }
