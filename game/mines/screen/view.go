package screen

import (
	"math"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/mines/prefs"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// The measures of the screen.
const (
	wideRoom       = 920 // from this width, which a television has, the header and the foot are one line each
	titleRoom      = 980 // and from this the header has room for the title
	wideFootHeight = 78
	leastCardWidth = 290
	mostCardWidth  = 370
	leastCardRoom  = 400 // the height that a result's card needs
	cardDrop       = 260 // from the middle of the board to the card's lower edge
	hintWidth      = 130
	cardGap        = 24
	partGap        = 6
)

// View builds the screen: the board in the middle and as large as it can be, with its
// counters above it and the tools below. A result stands beside the board if there is
// room, and else takes the place of the tools.
//
// The room for each part follows from the window and the size of the board, so no cell
// moves under the pointer. Only an explanation that is too long for its room takes some
// from the board.
func (s *Scene) View(room geom.Size) *ui.Widget {
	top := s.top(room.W, false)
	field := geom.Size{W: room.W, H: room.H - top.HeightIn(room.W) - 2*partGap - s.leastFootHeight(room.W)}
	size := s.board.SizeIn(s.play.Game().Size(), field)
	var page *ui.Widget
	zoomed := size.W * max(1, s.env.Prefs().Zoom)
	if s.over() && field.H >= leastCardRoom && room.W-zoomed-cardGap >= leastCardWidth {
		page = ui.Column(partGap, top, s.besideResult(field, zoomed).Grow())
	} else {
		page = ui.Column(partGap, s.top(room.W, s.over()), s.boardWidget(0), s.foot(room.W, field.H-size.H))
	}
	page = ui.Column(0, page.Grow(), ui.If(s.celebrates(), s.env.Confetti(&s.end)))
	page.Handle = s.handle
	return page
}

func (s *Scene) handle(_ *ui.Widget, a input.Action) bool {
	switch {
	case a.Kind == input.Move:
		// The path of the pointer goes on where it strays off the board.
		s.board.Track(a.At)
	case s.pointed && a.Is(input.Tab):
		s.pointed = false
		s.env.Focus(board.ID)
		return true
	}
	return false
}

func (s *Scene) over() bool { return s.play.Game().Status().Over() }

// top returns all that stands above the board. A narrow window can have the result there.
func (s *Scene) top(width float64, withResult bool) *ui.Widget {
	e := s.env
	var figures *ui.Widget
	reasonNeedsRoom := withResult && s.lost() && width < wideRoom
	if e.Prefs().AllFigures && !reasonNeedsRoom {
		figures = figureGrid(e, s.figureList(), min(width, 1100))
		if !s.play.AllowsHelp() {
			figures = emptyRoom(figures.HeightIn(width))
		}
	}
	if width >= wideRoom {
		return ui.Column(partGap, s.wideHeader(width).Pad(0, 1), figures)
	}
	counters := s.counters(width)
	if withResult {
		counters = ui.Row(ui.Gap, s.faceButton(), e.ResultStrip(s.result).Rest())
	}
	choice := ui.Row(ui.Gap, s.choiceButton().Rest(), s.newGameButton())
	header := e.Header(s.Title(), choice, s.moreButton())
	if s.play.Racing() {
		waysOut := ui.Row(0, s.backButton(), ui.Spacer(), s.moreButton())
		header = ui.Column(0, waysOut, ui.Spacer()).MinHeight(header.HeightIn(width))
	}
	return ui.Column(partGap, header, counters.MinHeight(shell.ResultStripHeight), figures)
}

// emptyRoom stands for what a tournament game does not show, so that no cell moves as it begins or ends.
func emptyRoom(height float64) *ui.Widget { return new(ui.Widget).MinHeight(height) }

// wideHeader has the counters in its very middle, over that of the board.
func (s *Scene) wideHeader(width float64) *ui.Widget {
	e, half := s.env, (width-countersWidth)/2
	help := ui.Button("controls", e.T("common.help"), e.ShowHelp).Icon(ui.IconHelp).Prompt(input.PadSelect)
	name, choice := ui.Title(s.Title()), s.choiceButton()
	if width < titleRoom && !s.onTask() { // A task has no New game, and so has the room.
		name, choice = choice, nil
	}
	tools := ui.Row(ui.Gap, ui.Spacer(), choice, s.newGameButton(), help, s.moreButton())
	header := ui.Row(0, ui.Row(14, s.backButton(), name).Width(half), s.counters(width), tools.Width(half))
	if s.play.Racing() {
		back, more := ui.Row(0, s.backButton(), ui.Spacer()), ui.Row(0, ui.Spacer(), s.moreButton())
		return ui.Row(0, back.Width(half), s.counters(width), more.Width(half)).MinHeight(header.HeightIn(width))
	}
	return header
}

func (s *Scene) backButton() *ui.Widget {
	return ui.Button("back", s.env.T("common.back"), s.env.Back).Icon(ui.IconBack).Prompt(input.PadB)
}

func (s *Scene) newGameButton() *ui.Widget {
	newGame := s.newGameCommand()
	return ui.If(!s.onTask(), ui.Button("new", newGame.Name, newGame.Do))
}

// besideResult returns the board with the result's card to its right. The board keeps
// its size, and gives up the middle only if it must.
func (s *Scene) besideResult(field geom.Size, boardWidth float64) *ui.Widget {
	middle := (field.W - boardWidth) / 2
	left, cardWidth := middle, min(middle-cardGap, mostCardWidth)
	if cardWidth < leastCardWidth {
		cardWidth = min(2*middle-cardGap, mostCardWidth)
		left = middle - (cardGap+cardWidth)/2
	}
	foot := partGap + s.leastFootHeight(field.W)
	bottom := min(field.H+foot, max(field.H/2+cardDrop, leastCardRoom+foot))
	card := s.env.ResultCard(s.result(), geom.Size{W: cardWidth, H: bottom})
	blank := func() *ui.Widget { return new(ui.Widget) }
	return ui.Split(0,
		blank().Width(left),
		ui.Column(0, s.boardWidget(left-middle), blank().MinHeight(foot)).Width(boardWidth),
		blank().Width(cardGap),
		ui.Column(0, ui.Column(0, ui.Spacer(), card).MinHeight(bottom), ui.Spacer()).Width(cardWidth))
}

// leastFootHeight returns the height that is always kept free under the board.
func (s *Scene) leastFootHeight(width float64) float64 {
	if width >= wideRoom {
		return wideFootHeight
	}
	return s.leastWordsHeight() + partGap + s.narrowTools().HeightIn(width)
}

// guidedLines is the room that an introduction and a message need together.
const guidedLines = 4

// leastWordsHeight returns the height that a narrow window keeps for the message.
func (s *Scene) leastWordsHeight() float64 {
	if s.teaches() {
		return messageHeight(guidedLines)
	}
	return ui.ControlHeight
}

// foot returns all that stands under the board. While a tournament game runs, that is
// nothing, unless the game can set no time.
func (s *Scene) foot(width, spare float64) *ui.Widget {
	foot := s.messageAndTools(width, spare)
	if !s.play.Racing() {
		return foot
	}
	standing := message{text: s.standing(), ink: ui.SoftInk}
	return ui.Column(0, ui.If(standing.text != "", standing.widget(ui.SmallSize, paint.Center))).MinHeight(foot.HeightIn(width))
}

// messageAndTools gives the message of a narrow window some of the spare height that
// the board has no use for.
func (s *Scene) messageAndTools(width, spare float64) *ui.Widget {
	const mostLines = 6
	if width >= wideRoom {
		return s.wideFoot().MinHeight(wideFootHeight)
	}
	tools := s.narrowTools()
	if s.over() {
		r := s.result()
		again := func() *ui.Widget { return r.AgainButton().Grow() }
		watch, details := s.watch().Button("watch").Prompt(), s.showDetails().Button("details")
		second := details
		if s.onStage() {
			offer := s.stageOffers()[0]
			watch = offer.Button(offer.ID)
			second = watch
		}
		all := ui.Fit(ui.Row(partGap, again(), watch, details), ui.Row(partGap, again(), second), again())
		tools = ui.Column(0, ui.Spacer(), all).MinHeight(tools.HeightIn(width))
	}
	lines := min(math.Floor((spare+s.leastWordsHeight())/messageHeight(1)), mostLines)
	return ui.Column(partGap, s.footWords(max(s.leastWordsHeight(), messageHeight(lines))), tools)
}

func (s *Scene) wideFoot() *ui.Widget {
	e := s.env
	if s.over() {
		r := s.result()
		r.Actions = []shell.Action{{ID: "watch", Command: s.watch()}, {ID: "details", Command: s.showDetails()}}
		if s.onStage() {
			r.Actions[0] = s.stageOffers()[0]
		}
		m := s.message()
		words := ui.Row(ui.Gap, m.widget(ui.SmallSize, paint.Left).Rest(), s.stepButtons())
		return e.ResultBanner(r, ui.If(s.lost() || m.text != "", words))
	}
	const side = 270
	odds := ui.If(s.play.Odds().On() || e.Prefs().AllFigures, s.oddsButton())
	hint, pause := s.hint().Button("hint").MinWidth(hintWidth), s.pause().Button("pause").MinWidth(112)
	help := ui.Row(ui.Gap, ui.Spacer(), odds, hint, pause)
	if s.play.Tournament() {
		help = ui.Row(0)
	}
	return ui.Row(16, ui.Row(20, s.flagSwitch(), s.bestTime()).MinWidth(side), s.footWords(wideFootHeight).Rest(), help.MinWidth(side))
}

// footWords returns the message, or after a win the remarks on it, in a height that
// only an explanation or a result may go beyond.
func (s *Scene) footWords(height float64) *ui.Widget {
	m := s.message()
	if s.over() && m.text == "" {
		for _, remark := range s.remarks() {
			m.text = ui.Join(m.text, remark.Text)
		}
	}
	if about := s.introduction(); about != "" && height >= messageHeight(guidedLines) && s.note == "" && !m.news {
		m.text = about + "\n" + m.text
	}
	words := ui.Row(ui.Gap, m.widget(ui.SmallSize, paint.Center).Rest(), s.stepButtons())
	if m.news || s.over() {
		return words.MinHeight(height)
	}
	return ui.Scroll("words", words).MinHeight(height)
}

// introduction explains an untouched board: the daily one, or one of a kind that the player has never won.
// A stage may have more to say.
func (s *Scene) introduction() string {
	switch {
	case s.onStage():
		return s.stageGuide()
	case s.play.Game().Status() != minesweeper.Ready:
	case s.onDaily():
		return s.env.T("daily.about")
	case s.env.History.Tally(s.play.Board()).Won == 0:
		return s.env.T("mines.goal")
	}
	return ""
}

// narrowTools returns the tools of a game in play.
func (s *Scene) narrowTools() *ui.Widget {
	if s.play.Tournament() {
		return ui.Row(0, s.flagSwitch().Grow()).MinHeight(ui.ControlHeight + 2)
	}
	icon := ui.IconPause
	if s.play.Paused() {
		icon = ui.IconPlay
	}
	tools := func() *ui.Widget {
		// The width does not follow the note, which comes and goes.
		hint := s.hint().Button("hint").Prompt(input.PadRT).Width(hintWidth)
		return ui.Row(partGap, hint, s.pause().Button("pause").Icon(icon)).MinHeight(ui.ControlHeight + 2)
	}
	return ui.Fit(ui.Row(ui.Gap, s.flagSwitch().Grow(), tools()), ui.Column(2, s.flagSwitch(), tools()))
}

func (s *Scene) flagSwitch() *ui.Widget {
	e := s.env
	return ui.Switch("flagMode", e.T("mines.flagMode"), e.Prefs().FlagMode, func(on bool) {
		e.changePrefs(func(s *prefs.Settings) { s.FlagMode = on })
	})
}

func (s *Scene) oddsButton() *ui.Widget {
	odds := s.odds()
	odds.Name = s.env.T("mines.oddsShort")
	return odds.Button("odds").Toggled(s.play.Odds().On())
}

func (s *Scene) moreButton() *ui.Widget { return s.more().Button("more").Icon(ui.IconMore) }
