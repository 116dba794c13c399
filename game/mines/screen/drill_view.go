package screen

import (
	"strconv"
	"time"

	"minemill/game/geom"
	"minemill/game/mines/board"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// View builds the screen.
func (d *drillPage) View(geom.Size) *ui.Widget {
	header := d.env.Header(d.Title(), nil)
	centred := func(card *ui.Widget) *ui.Widget {
		return ui.Column(ui.Gap, header, ui.Spacer(), card.MaxWidth(480), ui.Spacer().GrowBy(2))
	}
	e, pattern := d.env, patternMessages[d.to.Pattern]
	switch d.stage {
	case beforeRound:
		start := ui.Button("start", e.T("drill.start"), func() { d.begin(0) }).Primary().Disable(len(d.drills) == 0)
		about := ui.Column(ui.Gap, ui.Title(e.T(pattern.name)), ui.Body(e.T(pattern.about)), ui.Note(d.introduction()))
		return centred(ui.Column(14, about.Readable("about"), start).Card().Pad(22, 20))
	case afterRound:
		return centred(e.ResultPanel(d.result()).MinHeight(260))
	}
	return ui.Column(ui.Gap, header, d.counters(), d.boardWidget(), messageLine(d.message(), 3).MaxWidth(640), d.buttons())
}

func (d *drillPage) introduction() string {
	switch {
	case d.cutting.Running():
		return d.env.T("drill.searching")
	case len(d.drills) == 0:
		return d.env.T("drill.none")
	}
	return d.env.T("drill.introduction", i18n.Args{"n": len(d.drills)})
}

func (d *drillPage) counters() *ui.Widget {
	e, clock := d.env, noFigure
	switch d.stage {
	case solving:
		clock = e.Text.Decimal(d.shown.Seconds(), 1)
	case afterFind:
		clock = e.Text.Decimal(d.finds[len(d.finds)-1].now.Seconds(), 1)
	}
	return ui.Tiles(ui.Gap,
		ui.Stat(e.T("drill.position"), d.progress(), 22),
		ui.Stat(e.T("mines.time"), clock, 22),
		ui.Stat(e.T("mines.minesLeft"), strconv.Itoa(d.game().MinesLeft()), 22),
	).MaxWidth(420)
}

func (d *drillPage) boardWidget() *ui.Widget {
	state := board.State{Game: d.game(), Large: true, FlagMode: d.env.Prefs().FlagMode}
	if d.stage == solving {
		state.Play = d.play
	}
	return d.board.Widget(state)
}

func (d *drillPage) message() message {
	e := d.env
	switch d.stage {
	case afterFind:
		return message{text: d.foundText(), ink: ui.GoodInk}
	case afterMiss:
		return message{d.board.Explanation(), ui.PlainInk, true}
	}
	task := e.T("drill.task", i18n.Args{"pattern": e.T(patternMessages[d.to.Pattern].name)})
	return message{text: task + "\n" + d.board.Prompt(e.Prefs().FlagMode), ink: ui.SoftInk}
}

func (d *drillPage) buttons() *ui.Widget {
	button := d.answerCommand().Button("answer")
	if d.stage == afterMiss {
		button = ui.Button("nextDrill", d.env.T("drill.next"), d.next).Primary()
	}
	return ui.Row(0, button.MinWidth(180)).Hug(paint.Center)
}

// result sums up a round, and compares it with the games that it was cut from.
func (d *drillPage) result() shell.Result {
	e, found := d.env, len(d.finds)
	r := shell.Result{
		Outcome: shell.Loss, End: &d.end, Headline: e.T("drill.score", i18n.Args{"found": found, "all": len(d.drills)}),
		Actions: []shell.Action{{ID: "done", Command: ui.Command{Name: e.T("drill.done"), Do: e.Back}}},
		Again:   ui.Command{Name: e.T("drill.again"), Do: d.newRound},
	}
	if 2*found > len(d.drills) {
		r.Outcome = shell.Win
	}
	if found == 0 {
		r.Remarks = []shell.Remark{{Text: e.T(patternMessages[d.to.Pattern].about)}}
		return r
	}
	var sum find
	for _, f := range d.finds {
		sum.now += f.now
		sum.inGame += f.inGame
	}
	r.Figure = tenths(e, sum.now/time.Duration(found))
	inGames := shell.Remark{Text: e.T("drill.inGames", i18n.Args{"time": tenths(e, sum.inGame/time.Duration(found))})}
	if sum.now < sum.inGame {
		inGames.Tone = ui.Good
	}
	r.Remarks = []shell.Remark{{Text: e.T("drill.average")}, inGames}
	return r
}
