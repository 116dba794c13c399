package screen

import (
	"slices"
	"strings"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/platform/access"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// opponents is the screen that asks whom to play, and with which colour. Only when the
// game is to start, and may, do the answers become the settings that start reads.
type opponents struct {
	*Env
	title string // a message
	// chosen has the computer as its opponent. Two players have a dialog of their own.
	chosen prefs.Settings
	// fromPosition is set for a game that goes on from a position, which has its rules and its pieces.
	fromPosition bool
	// confirm asks, if need be, before the unfinished game is thrown away.
	confirm func(do func())
	start   func()
}

func (s *opponents) open() {
	if s.chosen.Opponent == history.Human {
		s.chosen.Opponent = s.chosen.Level
	}
	s.Go(s)
	if s.Cramped() { // the button is a screenful below the faces
		s.Focus("opponent/" + string(s.chosen.Opponent))
		return
	}
	s.Focus("start")
}

// Title names the screen.
func (s *opponents) Title() string { return s.T(s.title) }

// Commands returns the screen's keys.
func (s *opponents) Commands() []ui.Command { return []ui.Command{s.startCommand()} }

func (s *opponents) startCommand() ui.Command {
	name := s.T("morris.new.start")
	if s.chosen.Opponent.OnLadder() {
		name = s.playName(s.chosen.Opponent)
	}
	return ui.Command{Name: name, Keys: ui.Keys(input.F2, input.PadStart), Do: func() { s.begin(s.chosen.Opponent) }}
}

func (s *opponents) begin(opponent history.Opponent) {
	chosen := s.chosen
	chosen.Choose(opponent)
	chosen.WhiteName, chosen.BlackName = strings.TrimSpace(chosen.WhiteName), strings.TrimSpace(chosen.BlackName)
	if s.fromPosition {
		chosen.Rules = s.Prefs().Rules
	}
	s.confirm(func() {
		s.changePrefs(func(p *prefs.Settings) { *p = chosen })
		s.start()
	})
}

// game returns the game that the present choices would start against an opponent.
func (s *opponents) game(opponent history.Opponent) history.Game {
	chosen := s.chosen
	chosen.Opponent = opponent
	return session.Fresh(s.History, chosen, 0)
}

// View sets the ladder in two rows of five, or where that is too wide in rows of four or fewer.
func (s *opponents) View(room geom.Size) *ui.Widget {
	const leastWide, widest, leastTile, leastTall = 620, 1240, 78, 740
	header := s.Header(s.Title(), nil)
	others := []*ui.Widget{ui.Button("twoPlayers", s.T("morris.level.human"), s.openTwoPlayers), s.myLevel()}
	options := []*ui.Widget{s.sideButton(), s.rulesButton(s.chosen.Opponent)}
	start := s.startCommand().Button("start").Primary()
	if room.W < leastWide {
		columns := min(max(int(room.W/leastTile), 2), 4)
		if room.H >= leastTall {
			columns = min(columns, 3)
		}
		rows := float64((len(history.Ladder()) + len(others)) / columns)
		foot := ui.Column(ui.Gap, s.about(ui.SmallSize), buttons(options...), start).Card().Pad(10, 8)
		spare := room.H - header.HeightIn(room.W) - foot.HeightIn(room.W)
		size := tileSize{face: geom.Clamp(min(spare/rows-56, room.W/float64(columns)-24), 36, 110), name: 13, note: 11, pad: 3, gap: 6}
		for _, w := range others {
			w.Width((room.W+size.gap)/float64(columns) - size.gap)
		}
		return ui.Column(ui.Gap, header, s.grid(columns, size, others...), ui.Spacer(), foot)
	}
	width := min(room.W, widest)
	choices := buttons(slices.Concat(others, options)...)
	bar := ui.Fit(ui.Row(24, choices, ui.Spacer(), start.MinWidth(220)), ui.Column(ui.Gap, choices, start))
	foot := ui.Column(10, s.about(16), bar).Card()
	spare := room.H - header.HeightIn(room.W) - foot.HeightIn(width)
	size := tileSize{face: min(spare/2-104, width/5*0.62), name: 21, note: 15, pad: 14, gap: 14}
	if size.face < 96 {
		size = tileSize{face: geom.Clamp(min(spare/2-74, width/5*0.62), 40, 110), name: 16, note: 12, pad: 6, gap: ui.Gap}
	}
	body := ui.Column(size.gap, s.grid(5, size), foot).MaxWidth(width)
	return ui.Column(4, header, ui.Spacer(), body, ui.Spacer())
}

// tileSize is the measures of an opponent's tile, and the gap between two.
type tileSize struct{ face, name, note, pad, gap float64 }

// grid returns the ladder, and after it any other choices.
func (s *opponents) grid(columns int, size tileSize, others ...*ui.Widget) *ui.Widget {
	var tiles, rows []*ui.Widget
	for _, opponent := range history.Ladder() {
		tiles = append(tiles, s.tile(opponent, size))
	}
	for row := range slices.Chunk(append(tiles, others...), columns) {
		rows = append(rows, ui.Even(size.gap, row...))
	}
	grid := ui.Column(size.gap, rows...).As(access.RoleRadioGroup, s.T("morris.new.opponent"))
	grid.ID = "ladder"
	return grid
}

func (s *opponents) tile(opponent history.Opponent, size tileSize) *ui.Widget {
	next, hasNext := s.History.NextOpponent()
	beaten, mood := s.History.Beaten(opponent), art.Calm
	if opponent == s.chosen.Opponent {
		mood = art.Pleased
	}
	label, note := ui.Join(s.AnimalName(opponent), s.levelName(opponent)), s.levelName(opponent)
	noteStyle := ui.Style{Size: size.note, Ink: ui.SoftInk, Align: paint.Center}
	if hasNext && opponent == next {
		note = s.T("morris.ladder.next")
		label = ui.Join(label, note)
		noteStyle.Ink, noteStyle.Bold = ui.AccentInk, true
	}
	if beaten {
		label = ui.Join(label, s.T("morris.ladder.beaten"))
	}
	name := ui.Text(s.AnimalName(opponent), ui.Style{Size: size.name, Bold: true, Align: paint.Center})
	words := ui.Column(0, name, ui.If(note != "", ui.Text(note, noteStyle))).MinHeight(1.35 * (size.name + size.note))
	tile := ui.Column(size.pad/2, tickedFace(Portrait(opponent, mood), size.face, beaten), words).Pad(2, size.pad+1)
	return s.choice(opponent, label, tile, func(p *ui.Painter, w *ui.Widget) { paintChoice(p, w, ui.CardRadius) })
}

func (s *opponents) myLevel() *ui.Widget {
	name := s.T("morris.level.myLevel")
	w := ui.Row(0, ui.Text(name, ui.Style{Align: paint.Center}).Grow()).Pad(6, 2).MinWidth(110).MinHeight(ui.ControlHeight)
	return s.choice(history.MyLevel, name, w, func(p *ui.Painter, w *ui.Widget) { paintChoice(p, w, ui.ControlRadius) })
}

// choice makes a widget the radio button of an opponent. With a gamepad, a second press starts the game.
func (s *opponents) choice(opponent history.Opponent, label string, w *ui.Widget, draw func(*ui.Painter, *ui.Widget)) *ui.Widget {
	w.As(access.RoleRadio, label).Describe(s.manner(s.game(opponent))).Readable("opponent/" + string(opponent))
	w.Checked = opponent == s.chosen.Opponent
	w.Activate = func() {
		if s.chosen.Opponent == opponent && s.Device == input.Gamepad {
			s.begin(opponent)
			return
		}
		s.chosen.Opponent = opponent
	}
	w.Paint = draw
	return w
}

func paintChoice(p *ui.Painter, w *ui.Widget, radius float64) {
	p.Card(w.Rect, radius)
	_, over := p.Hover(w)
	switch {
	case w.Checked:
		p.Round(w.Rect, radius, p.Theme.Chosen)
		p.Mark("chosen", func() { p.Outline(w.Rect, radius, 3, p.Theme.Accent) })
	case over:
		p.Box(w.Rect, radius, paint.Mix(p.Theme.Card, p.Theme.Raised, 0.5), p.Theme.Line)
	default:
		p.Outline(w.Rect, radius, 1, p.Theme.Line)
	}
}

// tickedFace returns a face of some size, with a tick at its corner if it is beaten.
func tickedFace(face art.Portrait, size float64, beaten bool) *ui.Widget {
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		p.Art(geom.Around(w.Rect.Center(), size, size), face)
		if !beaten {
			return
		}
		paintBeatenTick(p, w.Rect.Center().Add(geom.Pt(0.39*size, 0.34*size)), max(8, size/8), 2)
	})
}

// about says how the chosen opponent plays, and how the player has done against it.
// It keeps room for its longest form, so that the tiles keep still.
func (s *opponents) about(size float64) *ui.Widget {
	game := s.game(s.chosen.Opponent)
	var strength string
	if game.Opponent.OnLadder() && s.History.HasPlayed() { // a number on the scale tells a newcomer nothing
		strength = s.T("morris.level.strength", i18n.Args{"rating": game.Strength().String()})
	}
	facts := listing.Dotted(s.levelName(game.Opponent), strength, s.score(game), s.unusualRules())
	lines := ui.Column(0, ui.Text(s.manner(game), ui.Style{Size: size, Bold: true}), ui.If(facts != "", ui.Note(facts)))
	return ui.Row(0, lines.Grow()).Pad(4, 0).MinHeight(58).Readable("about")
}

func (s *opponents) sideButton() *ui.Widget {
	name := func() string {
		if s.chosen.ComputerStarts {
			return s.T("morris.ladder.youBlack")
		}
		return s.T("morris.ladder.youWhite")
	}
	return ui.Button("side", name(), func() {
		s.chosen.ComputerStarts = !s.chosen.ComputerStarts
		s.Announce(name())
	}).Describe(s.T("morris.ladder.swapSides"))
}
