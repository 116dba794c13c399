package screen

import (
	"strconv"

	"minemill/game/internal/geom"
	"minemill/game/internal/mines/board"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/records"
	"minemill/game/internal/scene"
	"minemill/game/internal/settings"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper"
)

// wideRoom is the width from which the message fits between the tools.
const wideRoom = 900

// View builds the screen. While a game is in play nothing round the board
// changes its height, so that no cell moves from under the pointer.
func (s *Scene) View(room geom.Size) *ui.Widget {
	e, status := s.env, s.play.Game().Status()
	message, marks := s.message()
	field := s.board.Widget(board.State{
		Game: s.play.Game(), Marks: marks, Odds: s.play.Odds().Chances(), Hidden: s.play.Hidden(),
		FlagMode: e.Settings().FlagMode, Play: s.move, Unhide: s.pause().Do,
	})
	newGame := ui.Button("new", e.T("common.newGame"), s.newGameCommand().Do).Primary()
	if room.W >= wideRoom {
		return ui.Column(ui.Gap,
			e.Header(s.Title(), ui.Row(12, s.sizes().MinWidth(400), s.noGuess()).Hug(paint.Center), newGame.MinWidth(120)),
			s.figures(), field,
			ui.Row(16, ui.If(!status.Over(), s.flagSwitch()), messageLine(message, 3).Rest(), s.tools(true)))
	}
	// Height is dear here, so No guessing gives way to the game once that has begun.
	line := messageLine(message, 2).MinHeight(ui.ControlHeight)
	if status == minesweeper.Ready {
		switch both := ui.Row(ui.Gap, s.noGuess(), line.MinWidth(110).Rest()); {
		case both.HeightIn(room.W) <= ui.ControlHeight:
			line = both
		case message.text == s.board.Prompt(e.Settings().FlagMode):
			line = s.noGuess()
		default:
			line = ui.Column(2, s.noGuess(), line)
		}
	}
	toggle := s.flagSwitch()
	if status.Over() {
		toggle = s.noGuess()
	}
	return ui.Column(6,
		e.Header(s.Title(), s.sizes(), newGame),
		s.figures(), field, line,
		ui.Fit(ui.Row(ui.Gap, toggle, ui.Spacer(), s.tools(true)), ui.Row(ui.Gap, toggle, s.tools(false).Grow()), ui.Column(2, toggle, s.tools(false))))
}

// message is the line under the board.
type message struct {
	text string
	ink  ui.Ink
	news bool // worth coming back to, so the focus can rest on it
}

func messageLine(m message, lines float64) *ui.Widget {
	style := ui.Style{Size: ui.SmallSize, Ink: m.ink, Align: paint.Center}
	w := ui.Text(m.text, style).MinHeight(lines * paint.Font{Size: style.Size}.LineHeight())
	if m.news {
		w.Readable("message")
	}
	return w
}

// standardSizes returns the three sizes with the ids of their names.
func standardSizes() []ui.Option[minesweeper.Size] {
	return []ui.Option[minesweeper.Size]{
		{Value: minesweeper.Beginner(), Label: "mines.beginner"},
		{Value: minesweeper.Intermediate(), Label: "mines.intermediate"},
		{Value: minesweeper.Expert(), Label: "mines.expert"},
	}
}

// SizeName returns the name of a size, or its measures if it has none.
func SizeName(e *scene.Env, size minesweeper.Size) string {
	for _, standard := range standardSizes() {
		if standard.Value == size {
			return e.T(standard.Label)
		}
	}
	return e.N("mines.customName", size.Mines, i18n.Args{"columns": size.Width, "rows": size.Height})
}

// BoardName returns the name of a kind of game.
func BoardName(e *scene.Env, kind records.Board) string {
	if kind.NoGuess {
		return e.T("mines.fairName", i18n.Args{"size": SizeName(e, kind.Size)})
	}
	return SizeName(e, kind.Size)
}

func gameName(e *scene.Env, game records.MinesGame) string {
	if game.Daily != "" {
		return e.T("mines.daily")
	}
	return BoardName(e, records.Board{Size: game.Replay.Size(), NoGuess: game.NoGuess})
}

func (s *Scene) gameName() string { return gameName(s.env, s.play.Saved()) }

func (s *Scene) sizes() *ui.Widget {
	var custom minesweeper.Size // stands for every size that is not a standard one
	options, chosen := standardSizes(), custom
	for i, option := range options {
		options[i].Label = s.env.T(option.Label)
		if option.Value == s.play.Game().Size() {
			chosen = option.Value
		}
	}
	options = append(options, ui.Option[minesweeper.Size]{Value: custom, Label: s.env.T("mines.custom")})
	return ui.Choice("size", s.env.T("mines.boardSize"), chosen, func(size minesweeper.Size) {
		if size == custom {
			s.askCustom()
		} else {
			s.newGame(records.Board{Size: size, NoGuess: s.next().NoGuess})
		}
	}, options...)
}

func (s *Scene) noGuess() *ui.Widget {
	return ui.Switch("noGuess", s.env.T("mines.noGuess"), s.play.Board().NoGuess, func(on bool) {
		s.newGame(records.Board{Size: s.next().Size, NoGuess: on})
	})
}

func (s *Scene) flagSwitch() *ui.Widget {
	e := s.env
	return ui.Switch("flagMode", e.T("mines.flagMode"), e.Settings().FlagMode, func(on bool) {
		e.Change(func(s *settings.Settings) { s.FlagMode = on })
	})
}

// tools returns the buttons under the board: those of a game in play, or those
// of one that is over. With little room the odds are left to the menu.
func (s *Scene) tools(roomy bool) *ui.Widget {
	var buttons []*ui.Widget
	switch {
	case s.play.Game().Status().Over():
		for i, c := range s.afterwards() {
			if !c.Disabled {
				buttons = append(buttons, c.Button([...]string{"again", "takeBack", "watch"}[i]))
			}
		}
		if s.play.Game().Status() == minesweeper.Lost {
			// The button has its place before the verdict comes, and room only for a word.
			teach := s.teach()
			w := ui.Button("lesson", s.env.T("learn.toLesson"), teach.Do).Prompt(teach.Keys...).Disable(teach.Disabled)
			w.Label, buttons = teach.Name, append(buttons, w)
		}
	case roomy:
		buttons = []*ui.Widget{s.hint().Button("hint"), s.oddsButton(), s.pause().Button("pause")}
	default:
		icon := ui.IconPause
		if s.play.Paused() {
			icon = ui.IconPlay
		}
		buttons = []*ui.Widget{s.hint().Button("hint"), s.pause().Button("pause").Icon(icon)}
	}
	more := s.more().Button("more").Icon(ui.IconMore)
	for _, button := range buttons {
		if roomy {
			button.MinWidth(112)
		} else {
			button.Prompt().Grow()
		}
	}
	if buttons = append(buttons, more); roomy {
		return ui.Row(ui.Gap, buttons...)
	}
	return ui.Fit(ui.Row(6, buttons...).Squeezable(), ui.Flow(6, buttons...))
}

func (s *Scene) oddsButton() *ui.Widget {
	w := s.odds().Button("odds")
	if w.Role, w.Checked = access.RoleSwitch, s.play.Odds().On(); w.Checked {
		w.Primary()
	}
	return w
}

// figures returns the counters, or once the game is over its result and how it was played.
func (s *Scene) figures() *ui.Widget {
	e, game := s.env, s.play.Game()
	best := "–"
	if time, ok := e.Store.Tally(s.play.Board()).Best(); ok {
		best = e.Seconds(time)
	}
	if !game.Status().Over() {
		return ui.Tiles(ui.Gap,
			ui.Stat(e.T("mines.minesLeft"), strconv.Itoa(game.MinesLeft()), figureSize),
			ui.Stat(e.T("mines.time"), strconv.Itoa(int(s.play.Elapsed().Seconds())), figureSize),
			bestTime(e, best, figureSize),
		).MaxWidth(480).MinHeight(figuresHeight)
	}
	stats := statistics(e, game, s.play.Elapsed(), bestTime(e, best, statisticSize))
	return ui.Fit(ui.Row(20, s.verdictPill(), stats.MinWidth(520).Grow()).MaxWidth(860), ui.Column(4, s.verdictPill().Hug(paint.Center), stats)).MinHeight(figuresHeight)
}

const (
	figureSize    = 25
	statisticSize = 19
	figuresHeight = 50
)

func bestTime(e *scene.Env, best string, size float64) *ui.Widget {
	w := ui.Stat(e.T("mines.bestTime"), best, size)
	if best == "–" {
		w.Label = e.T("mines.noBestTime")
	}
	return w
}

// verdictPill says in a word, a colour and a symbol how the game ended.
func (s *Scene) verdictPill() *ui.Widget {
	text, ink, icon := s.env.T("mines.lost"), ui.BadInk, ui.IconCross
	if s.play.Game().Status() == minesweeper.Won {
		text, ink, icon = s.env.T("mines.won"), ui.GoodInk, ui.IconTick
	}
	if s.play.NewBest() {
		text = s.env.T("mines.newBest")
	}
	symbol := ui.Custom(geom.Size{W: 18, H: 18}, func(p *ui.Painter, w *ui.Widget) { p.Tinted(w.Rect.Square(), icon, p.Theme.OnAccent) })
	return ui.Row(ui.Gap, symbol, ui.Text(text, ui.Style{Size: 17, Bold: true, Ink: ui.OnAccentInk})).Pad(14, 8).
		Panel(func(t *ui.Theme) (fill, line paint.Color) { return t.Color(ink), t.Color(ink) })
}
