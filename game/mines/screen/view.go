package screen

import (
	"math"
	"slices"
	"strconv"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// The measures of the screen.
const (
	wideRoom           = 900 // from this width, the message fits between the tools
	faceCentreRoom     = 700 // and from this, a result fits beside the face
	leastCountersWidth = 420
	leastCardWidth     = 300
	mostCardWidth      = 420
	leastCardRoom      = 420  // the height that the card needs
	leastResultHeight  = 570  // beside a low board
	cardTop            = 8    // more room under the header
	cardShare          = 0.97 // of its width, that the board must keep beside a card
	toolCardHeight     = 460  // with a hint of some lines
	longResultHeight   = 760  // with a verdict, or all the figures
	cardGap            = 20
	partGap            = 6
	countersHeight     = shell.ResultStripHeight
)

// View builds the screen: the board with a card beside it where that costs the
// board nothing, and else with a strip above and one below.
//
// The room for each part follows from the window and the size of the board, and
// never from the state of the game. So no cell moves under the pointer, and the
// end leaves the board where it was.
func (s *Scene) View(room geom.Size) *ui.Widget {
	header := s.header(room)
	room.H -= header.HeightIn(room.W) + partGap
	size := s.play.Game().Size()
	roomBesideCard := geom.Size{W: room.W - cardGap - leastCardWidth, H: room.H - cardTop - countersHeight - partGap}
	besideCard := s.board.SizeIn(size, roomBesideCard)
	betweenStrips := s.board.SizeIn(size, s.roomBetweenStrips(room))
	var body *ui.Widget
	if room.H >= leastCardRoom && room.W >= 2*leastCardWidth && besideCard.W >= cardShare*betweenStrips.W {
		zoom := max(1, s.env.Prefs().Zoom)
		body = s.withCard(room, geom.Size{W: min(zoom*besideCard.W, roomBesideCard.W), H: min(zoom*besideCard.H, roomBesideCard.H)})
	} else {
		body = s.withStrips(room, betweenStrips)
	}
	page := ui.Column(partGap, header, body.Grow())
	// The path of the pointer goes on where it strays off the board.
	page.Handle = func(_ *ui.Widget, a input.Action) bool {
		if a.Kind == input.Move {
			s.board.Track(a.At)
		}
		return false
	}
	return page
}

func (s *Scene) header(room geom.Size) *ui.Widget {
	e := s.env
	var more []*ui.Widget // in a narrow window it stands with the tools
	if room.W >= wideRoom {
		more = append(more, s.moreButton())
	}
	if s.onDaily() {
		return e.Header(s.Title(), dailyBanner(e, s.play.Saved().Daily), more...)
	}
	newGame := s.newGameCommand()
	button := ui.Button("new", newGame.Name, newGame.Do).Primary()
	if room.W < wideRoom {
		return e.Header(s.Title(), s.sizeChoice(), button)
	}
	choices := ui.Row(12, s.sizeChoice().MinWidth(400), s.noGuessSwitch()).Hug(paint.Center)
	return e.Header(s.Title(), choices, append(more, button.MinWidth(120))...)
}

func (s *Scene) over() bool { return s.play.Game().Status().Over() }

// withCard sets the board under its counters, and beside them a card that holds
// the tools during the game and the result after it.
func (s *Scene) withCard(room, board geom.Size) *ui.Widget {
	cardWidth := geom.Clamp(room.W-cardGap-board.W, leastCardWidth, mostCardWidth)
	boardWidth := min(room.W-cardGap-cardWidth, max(board.W, leastCountersWidth))
	fieldHeight := countersHeight + partGap + board.H
	cardHeight := min(room.H-cardTop, max(fieldHeight, leastResultHeight))
	var card *ui.Widget
	if s.over() {
		if s.lost() || s.env.Prefs().AllFigures {
			cardHeight = min(room.H-cardTop, max(cardHeight, longResultHeight))
		}
		card = s.env.ResultPanel(s.result())
	} else {
		// The tools begin level with the board, where that leaves them room.
		above := geom.Clamp((cardHeight+fieldHeight)/2-board.H, 0, max(0, cardHeight-toolCardHeight))
		card = ui.Column(0, new(ui.Widget).MinHeight(above), s.toolCard(room, cardWidth), ui.Spacer())
	}
	right := ui.Row(0, s.clock().Width(110), ui.Spacer(), ui.If(room.W < wideRoom, s.moreButton()))
	left := ui.Row(0, ui.Spacer(), s.minesLeft().Width(110))
	field := centred(ui.Column(partGap, s.aroundFace(boardWidth, left, right), s.boardWidget()), fieldHeight)
	card = centred(ui.Scroll("card", card), cardHeight)
	return ui.Column(cardTop, new(ui.Widget), ui.Split(cardGap, field.Width(boardWidth), card.Width(cardWidth)).Hug(paint.Center).Grow())
}

// centred gives a widget a height, in the middle of whatever room there is.
func centred(w *ui.Widget, height float64) *ui.Widget {
	return ui.Column(0, ui.Spacer(), w.MinHeight(height), ui.Spacer())
}

// aroundFace returns the line above the board, with the face in its middle.
func (s *Scene) aroundFace(width float64, left, right *ui.Widget) *ui.Widget {
	half := (width - ui.ControlHeight - 2*ui.Gap) / 2
	return ui.Row(ui.Gap, left.Width(half), s.faceButton(), right.Width(half)).MinHeight(countersHeight)
}

func (s *Scene) toolCard(room geom.Size, width float64) *ui.Widget {
	const pad = 20
	e := s.env
	var figures *ui.Widget
	if e.Prefs().AllFigures {
		figures = figureGrid(e, s.figureList(), width-2*pad)
	}
	words := ui.Column(ui.Gap, s.message().widget(15, paint.Left), s.stepButtons()).Pad(14, 12).MinHeight(88).
		Panel(func(t *ui.Theme) (fill, line paint.Color) { return t.Background, t.Background })
	return ui.Column(16,
		s.cardHead(), figures,
		ui.Flow(16, s.flagSwitch(), ui.If(room.W < wideRoom, s.noGuessSwitch())),
		ui.Tiles(ui.Gap, s.hint().Button("hint"), s.oddsButton(), s.pause().Button("pause")),
		ui.If(s.message().text != "", words),
	).Card().Pad(pad, 18)
}

// cardHead names the game, and says what there is to beat.
func (s *Scene) cardHead() *ui.Widget {
	e, game := s.env, s.play.Saved()
	if s.onDaily() {
		return ui.Column(4, ui.Heading(e.Date(game.Daily.Time())), ui.Note(e.T("daily.about")))
	}
	tally := e.History.Tally(s.play.Board())
	goal := ui.If(!e.Prefs().AllFigures, ui.Note(e.T("mines.goal")))
	return ui.Column(14, ui.Column(4, ui.Heading(gameName(e, game)), goal), ui.Even(ui.Gap,
		s.bestTime(), counter(e.T("figures.streak"), strconv.Itoa(tally.Streak))).Pad(0, 4))
}

// roomBetweenStrips returns what the board can have with the least of a message under it.
func (s *Scene) roomBetweenStrips(room geom.Size) geom.Size {
	room.H -= countersHeight + partGap + s.footHeight(room.W, ui.ControlHeight) + partGap
	if live := s.liveFigures(room.W); live != nil {
		room.H -= live.HeightIn(room.W) + partGap
	}
	return room
}

// withStrips sets the counters or the result above the board, and the message and
// the tools below it. The message gets the height that the board has no use for.
func (s *Scene) withStrips(room, board geom.Size) *ui.Widget {
	const mostLines = 6
	spare := s.roomBetweenStrips(room).H - board.H + ui.ControlHeight
	height := max(ui.ControlHeight, messageHeight(min(math.Floor(spare/messageHeight(1)), mostLines)))
	foot := ui.Scroll("foot", s.foot(room.W, height)).MinHeight(s.footHeight(room.W, height))
	return ui.Column(partGap, s.topStrip(room.W, board.W), s.liveFigures(room.W), s.boardWidget(), foot)
}

func (s *Scene) liveFigures(width float64) *ui.Widget {
	if !s.env.Prefs().AllFigures {
		return nil
	}
	return figureGrid(s.env, s.figureList(), min(width, 1100))
}

func (s *Scene) topStrip(width, boardWidth float64) *ui.Widget {
	e := s.env
	switch {
	case width < faceCentreRoom && s.over():
		return ui.Row(ui.Gap, s.faceButton(), e.ResultStrip(s.result).Rest())
	case width < faceCentreRoom:
		roomy := width >= 300 && !s.onDaily()
		counters := ui.Even(0, s.minesLeft(), s.clock(), ui.If(roomy, s.bestTime()))
		return ui.Row(ui.Gap, s.faceButton(), counters.Rest()).MinHeight(countersHeight)
	case s.over():
		var figures []*ui.Widget
		for _, f := range s.resultFigures() {
			if len(figures) < 3 {
				figures = append(figures, counter(f.Caption, f.Value).Width(104))
			}
		}
		width = geom.Clamp(boardWidth, min(width, 900), 1400)
		return s.aroundFace(width, e.ResultStrip(s.result), ui.Row(0, figures...)).Hug(paint.Center)
	}
	return s.aroundFace(width,
		ui.Row(0, ui.Spacer(), s.minesLeft().Width(130)),
		ui.Row(0, s.clock().Width(130), ui.If(!s.onDaily(), s.bestTime().Width(130))))
}

// counter is a figure under its caption, of one height whatever its words.
func counter(caption, value string) *ui.Widget {
	return ui.Column(0,
		ui.Line(caption, ui.Style{Size: 13, Ink: ui.SoftInk, Align: paint.Center}).Decoration(),
		ui.Line(value, ui.Style{Size: 23, Bold: true, Align: paint.Center}).Decoration(),
	).As(access.RoleLabel, caption+": "+value)
}

func (s *Scene) minesLeft() *ui.Widget {
	return counter(s.env.T("mines.minesLeft"), strconv.Itoa(s.play.Game().MinesLeft()))
}

// clock shows whole seconds, or with all the figures hundredths.
func (s *Scene) clock() *ui.Widget {
	e, elapsed := s.env, s.play.Elapsed()
	seconds := strconv.Itoa(int(elapsed.Seconds()))
	if !e.Prefs().AllFigures {
		return counter(e.T("mines.time"), seconds)
	}
	// A screen reader is told of a change once a second.
	return counter(e.T("mines.time"), e.Seconds(elapsed)).As(access.RoleLabel, e.T("mines.time")+": "+seconds)
}

func (s *Scene) bestTime() *ui.Widget {
	e := s.env
	if best, ok := e.History.Tally(s.play.Board()).Best(); ok {
		return counter(e.T("mines.bestTime"), e.Seconds(best))
	}
	return counter(e.T("mines.bestTime"), noFigure).As(access.RoleLabel, e.T("mines.noBestTime"))
}

// footHeight returns the height of the strip under the board, given that of its message.
func (s *Scene) footHeight(width, message float64) float64 {
	if width >= wideRoom {
		return max(message, messageHeight(3))
	}
	return message + partGap + s.narrowTools().HeightIn(width)
}

func (s *Scene) foot(width, height float64) *ui.Widget {
	words := s.footWords(width)
	if width >= wideRoom {
		words = ui.Scroll("words", words).MinHeight(s.footHeight(width, height)).Rest()
		if s.over() {
			return ui.Row(16, words, ui.Row(partGap, s.detailsButton(), s.endTools(len(s.resultActions()), nil)))
		}
		return ui.Row(16, s.flagSwitch(), words, ui.Row(ui.Gap,
			s.hint().Button("hint").MinWidth(112), s.oddsButton().MinWidth(112), s.pause().Button("pause").MinWidth(112)))
	}
	tools := s.narrowTools()
	if s.over() {
		withActions := func(most int) *ui.Widget { return s.endTools(most, s.moreButton()) }
		tools = ui.Fit(withActions(3), withActions(2), withActions(1), withActions(0))
	}
	return ui.Column(partGap, ui.Scroll("words", words).MinHeight(height), tools)
}

// footWords returns the message, or after a win what the strip above has no room for.
// Before the first click a narrow window has No guessing there too.
func (s *Scene) footWords(width float64) *ui.Widget {
	m := s.message()
	if s.over() && m.text == "" {
		m = message{text: s.restOfResult(width), ink: ui.SoftInk}
	}
	line := m.widget(ui.SmallSize, paint.Center).Rest()
	if width < wideRoom && s.play.Game().Status() == minesweeper.Ready && !s.onDaily() && m.text == s.prompt() {
		return ui.Fit(ui.Row(ui.Gap, s.noGuessSwitch(), line.MinWidth(200)), s.noGuessSwitch())
	}
	return ui.Row(ui.Gap, line, s.stepButtons())
}

func (s *Scene) restOfResult(width float64) (text string) {
	remarks := s.remarks()
	for _, remark := range remarks[min(1, len(remarks)):] {
		text = ui.Join(text, remark.Text)
	}
	if streak := s.play.Ending().Streak; width < faceCentreRoom && streak > 1 && !s.onDaily() {
		text = ui.Join(text, s.env.N("mines.winsInARow", streak))
	}
	return text
}

// narrowTools returns the tools of a game in play. With little room the odds are
// left to the menu.
func (s *Scene) narrowTools() *ui.Widget {
	icon := ui.IconPause
	if s.play.Paused() {
		icon = ui.IconPlay
	}
	tools := func(odds bool) *ui.Widget {
		return ui.Row(partGap,
			s.hint().Button("hint").Prompt().Grow(), ui.If(odds, s.oddsButton().Prompt().Grow()),
			s.pause().Button("pause").Icon(icon), s.moreButton())
	}
	flag := s.flagSwitch
	return ui.Fit(
		ui.Row(ui.Gap, flag(), tools(true).Grow()),
		ui.Row(ui.Gap, flag(), tools(false).Grow()),
		ui.Column(2, flag(), tools(false)))
}

// endTools returns Play again, at most so many of the other actions, and the menu's
// button, which may be nil.
func (s *Scene) endTools(most int, more *ui.Widget) *ui.Widget {
	var buttons []*ui.Widget
	actions := s.resultActions()
	for _, action := range actions[:min(most, len(actions))] {
		buttons = append(buttons, action.Button(action.ID).Grow())
	}
	again := s.playAgain().Button("playAgain").Prompt(input.Enter, input.PadA).Primary().Grow()
	return ui.Row(partGap, slices.Concat(buttons, []*ui.Widget{again, more})...)
}

// detailsButton leads to what the strip leaves out of a win. After a loss the
// verdict needs the room.
func (s *Scene) detailsButton() *ui.Widget {
	e := s.env
	return ui.If(!s.lost(), ui.Button("details", e.T("mines.details"), func() { e.ShowResult(s.result) }))
}

func (s *Scene) flagSwitch() *ui.Widget {
	e := s.env
	return ui.Switch("flagMode", e.T("mines.flagMode"), e.Prefs().FlagMode, func(on bool) {
		e.changePrefs(func(s *prefs.Settings) { s.FlagMode = on })
	})
}

func (s *Scene) oddsButton() *ui.Widget { return s.odds().Button("odds").Toggled(s.play.Odds().On()) }

func (s *Scene) moreButton() *ui.Widget { return s.more().Button("more").Icon(ui.IconMore) }
