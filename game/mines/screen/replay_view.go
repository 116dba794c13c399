package screen

import (
	"math"
	"strconv"
	"strings"
	"time"

	"minemill/game/geom"
	"minemill/game/mines/board"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper"
)

const (
	replayCardWidth = 330
	// leastRoomForCard is the narrowest room that has the coach beside the board.
	leastRoomForCard = 860
)

// View builds the screen.
func (r *Replay) View(room geom.Size) *ui.Widget {
	e := r.env
	more := r.more().Button("more").Icon(ui.IconMore)
	if room.W < leastRoomForCard {
		return ui.Column(6, e.Header(r.Title(), r.modeNote(), more),
			figureGrid(e, append(r.counters(), r.figureList()...), min(room.W, 640)),
			r.boardWidget(), r.captionRow(3), r.controls(ui.Button("coach", e.T("coach.title"), r.openCoach)))
	}
	header := e.Header(r.Title(), r.modeNote(), more)
	return ui.Column(ui.Gap, header, ui.Split(16,
		ui.Column(6, r.boardWidget(), r.captionRow(2), r.controls(nil)).Width(room.W-replayCardWidth-16),
		ui.Column(0, r.sideCard(room.H-header.HeightIn(room.W)-ui.Gap), ui.Spacer()).Width(replayCardWidth),
	).Grow())
}

// reportTab is a side of the card beside the board.
type reportTab int

const (
	timeTab reportTab = iota
	adviceTab
)

// mostHesitations is how many of a game's hesitations its replay lists.
const mostHesitations = 3

// sideCard returns the counters and one side of the report. It is as high as what it
// holds. In a lower room it lists fewer hesitations, and then scrolls.
func (r *Replay) sideCard(room float64) *ui.Widget {
	const margin, padX, padY = 14, 6, 10
	const width = replayCardWidth - 2*padX
	e := r.env
	room -= 2 * padY
	var counters []*ui.Widget
	for _, f := range r.counters() {
		counters = append(counters, ui.Stat(f.Caption, f.Value, 28))
	}
	tabs := ui.Choice("tab", e.T("coach.title"), r.tab, func(tab reportTab) { r.tab = tab },
		shell.Option(timeTab, e.T("coach.timeTab")), shell.Option(adviceTab, e.T("coach.adviceTab")))
	above := func(side ...*ui.Widget) *ui.Widget {
		return ui.Column(ui.Gap, append([]*ui.Widget{ui.Even(ui.Gap, counters...), tabs}, side...)...).Pad(margin, 4)
	}
	direct := func(do func()) func() { return do }
	card := above(figureGrid(e, r.figureList(), width-2*margin), r.timeReport(), r.habitsButton(direct))
	if r.tab == adviceTab {
		card = above(r.advice(mostHesitations, direct))
		for most := mostHesitations - 1; most >= 0 && card.HeightIn(width) >= room; most-- {
			card = above(r.advice(most, direct))
		}
	}
	height := min(card.HeightIn(width)+1, room)
	return ui.Column(0, ui.Scroll("report", card).MinHeight(max(height, 100))).Card().Pad(padX, padY)
}

func (r *Replay) counters() []shell.Figure {
	e, p := r.env, r.playback
	return []shell.Figure{
		{Caption: e.T("mines.time"), Value: e.Seconds(p.elapsed)},
		{Caption: e.T("mines.minesLeft"), Value: strconv.Itoa(p.game.MinesLeft())},
	}
}

func (r *Replay) figureList() []shell.Figure {
	return r.figures.list(r.env, r.playback.game, r.playback.elapsed, false)
}

func (r *Replay) boardWidget() *ui.Widget {
	p := r.playback
	state := board.State{Game: p.game, Marks: r.shown.marks, Odds: p.odds.Chances()}
	move, ok := p.last()
	if !ok {
		return r.board.Widget(state)
	}
	// A click that the coach shows has the whole way to it.
	length := trailLength
	if r.shown.number > 0 {
		length = max(length, p.elapsed-r.shown.since)
	}
	trail := r.path.trail(p.elapsed, length)
	if r.board.Explanation() == "" {
		if len(trail) > 0 {
			state.Pressed = pressedBy(trail[len(trail)-1], p.game)
		}
		if state.Marks == nil && (len(trail) == 0 || !p.playing()) {
			state.Marks = board.Marks{move.Cell: board.Clicked}
		}
	} else if r.shown.number == 0 {
		return r.board.Widget(state)
	}
	return withPointer(r.board.Widget(state), r.board, trail)
}

// captionRow returns room for some lines under the board, with the buttons that go with them.
func (r *Replay) captionRow(lines float64) *ui.Widget {
	var practise *ui.Widget
	if h := r.shown.hesitation; h != nil && h.Pattern.HasDrills() {
		practise = ui.Button("practise", r.env.T("coach.practise"), func() { r.coaching.practise(h.Pattern) })
	}
	m, spoken := r.caption()
	words, steps := messageLine(m, lines), r.board.StepButtons()
	if spoken != m.text {
		words = ui.Column(0, words.Decoration()).As(access.RoleLabel, spoken)
	}
	if practise == nil && steps == nil {
		return words
	}
	buttons := ui.Row(ui.Gap, steps, practise)
	return ui.Fit(
		ui.Row(12, ui.Column(0, words).MinWidth(400).Grow(), buttons).Squeezable(),
		ui.Column(4, words, ui.Row(0, buttons).Hug(paint.Center)))
}

// controls returns the timeline and the buttons under it, with one more if it is not nil.
func (r *Replay) controls(extra *ui.Widget) *ui.Widget {
	e := r.env
	var buttons []*ui.Widget
	for _, c := range r.transport() {
		button := c.Button(c.id).Icon(c.icon)
		if c.id == "play" {
			button.Primary()
		}
		buttons = append(buttons, button)
	}
	keys := ui.Flow(ui.Gap, buttons...)
	speed := ui.Choice("speed", e.T("replay.speed"), r.playback.speed, r.setSpeed, speeds[:]...)
	// Where the speeds have no room, one button goes round them.
	nextSpeed := ui.Button("nextSpeed", r.speedLabel(), func() {
		if faster := r.changeSpeed("", 2); faster.Disabled {
			r.changeSpeed("", speeds[0].Value/r.playback.speed).Do()
		} else {
			faster.Do()
		}
	}).Describe(e.T("replay.speed"))
	timeline := ui.Row(ui.Gap, r.timeline().Grow(), extra)
	return ui.Fit(
		ui.Row(ui.Gap, keys, ui.Column(0, timeline).MinWidth(240).Grow(), speed),
		ui.Column(4, timeline, ui.Row(16, keys, speed).Hug(paint.Center)),
		ui.Column(4, timeline, ui.Flow(12, keys, nextSpeed).Hug(paint.Center)))
}

// timeline returns a slider over the game's clock, in milliseconds.
func (r *Replay) timeline() *ui.Widget {
	const steps = 200
	e, p := r.env, r.playback
	length := float64(p.replay.Duration().Milliseconds())
	step := 10 * max(1, math.Ceil(length/steps/10))
	position := access.Range{
		Max: step * max(1, math.Ceil(length/step)), Step: step, Value: float64(p.elapsed.Milliseconds()),
		Text: e.WithUnit(e.Seconds(p.elapsed)),
	}
	if p.atEnd() {
		position.Value = position.Max
	} else if p.playing() {
		position.Text = e.WithUnit(strconv.Itoa(int(p.elapsed.Seconds())))
	}
	return ui.Slider("scrub", e.T("mines.time"), position, func(ms float64) { r.seekTime(time.Duration(ms) * time.Millisecond) })
}

func (r *Replay) openCoach() {
	e := r.env
	e.OpenDialog(shell.Dialog{Title: e.T("coach.title"), Cross: true, View: func() *ui.Widget {
		advice := ui.If(r.coaching.report != nil, r.advice(mostHesitations, e.Closing))
		return ui.Column(ui.Gap, r.timeReport(), advice, r.habitsButton(e.Closing))
	}})
}

// timeReport returns where the game's time went.
func (r *Replay) timeReport() *ui.Widget {
	e, report := r.env, r.coaching.report
	if report == nil {
		return ui.Note(e.T("coach.reviewing"))
	}
	return ui.Column(ui.Gap, append([]*ui.Widget{r.originNote()}, report.charts(e, &r.playback.elapsed)...)...)
}

// habitsButton leads, through chosen, to the coach's page for the game's board. It comes with the report.
func (r *Replay) habitsButton(chosen func(do func()) func()) *ui.Widget {
	open := chosen(func() { r.env.OpenCoachAt(r.coaching.game.Board) })
	return ui.If(r.coaching.report != nil, ui.Button("habits", r.env.T("coach.overAllGames"), open))
}

// advice returns the coach's lines, with some of the hesitations. What a line does goes through chosen.
func (r *Replay) advice(hesitations int, chosen func(do func()) func()) *ui.Widget {
	e, report := r.env, r.coaching.report
	if report == nil {
		return ui.Note(e.T("coach.reviewing"))
	}
	var rows []*ui.Widget
	for i, h := range report.longest(hesitations) {
		show := chosen(func() { r.showHesitation(h) })
		rows = append(rows, e.AdviceRow("hesitation/"+strconv.Itoa(i), hesitationText(e, h), e.T("coach.show"), show))
	}
	rows = append(rows, report.clickAdvice(e, func(clicks ...int) { chosen(func() { r.showNext(clicks...) })() })...)
	if len(rows) == 0 {
		return ui.Note(e.T("coach.noAdvice"))
	}
	return ui.Column(6, rows...)
}

// modeNote says why the game is no plain one, or is nil.
func (r *Replay) modeNote() *ui.Widget {
	mode := r.playback.replay.Origin().Mode
	if !mode.Helped() {
		return nil
	}
	message := "replay.otherRules"
	switch mode {
	case minesweeper.KnownBoardMode:
		message = "replay.knownBoard"
	case minesweeper.PracticeMode:
		message = "replay.practice"
	case minesweeper.CheatMode, minesweeper.HelpedMode, minesweeper.HelpedNoGuessMode, minesweeper.HelpedHardLogicMode:
		message = "replay.helped"
	}
	return ui.Text(r.env.T(message), ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk, Align: paint.Center}).Readable("mode")
}

// originNote returns what a file says of who played the game, when and with what, or nil.
func (r *Replay) originNote() *ui.Widget {
	e, origin := r.env, r.playback.replay.Origin()
	var facts []string
	if origin.Player != "" {
		facts = append(facts, e.T("replay.player", i18n.Args{"name": origin.Player}))
	}
	if !origin.Started.IsZero() {
		facts = append(facts, e.Date(origin.StartedIn(e.Now.Location())))
	}
	if origin.Program != "" {
		facts = append(facts, origin.Program)
	}
	return ui.If(len(facts) > 0, ui.Text(strings.Join(facts, " · "), ui.Style{Size: 13, Ink: ui.SoftInk}).Readable("origin"))
}
