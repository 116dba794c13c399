package screen

import (
	"context"
	"strconv"
	"time"

	"minemill/game/geom"
	"minemill/game/mines/board"
	"minemill/game/mines/coach"
	"minemill/game/mines/learn"
	"minemill/game/mines/prefs"
	"minemill/game/platform/sound"
	"minemill/game/play"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// drillStage is where a round of drills stands.
type drillStage int

const (
	beforeRound drillStage = iota
	solving
	afterFind // the next drill comes by itself
	afterMiss // the answer is shown until the player goes on
	afterRound
)

// pauseAfterFind is how long a solved drill stays, so that a second click does
// not land on the next one.
const pauseAfterFind = 700 * time.Millisecond

// drillPage is timed drills of one pattern, cut from the player's own games.
type drillPage struct {
	env     *Env
	to      coach.Order
	cutting job.Job[[]coach.Drill]
	drills  []coach.Drill
	board   *board.Board

	stage   drillStage
	current int
	attempt learn.Attempt
	clock   play.Clock // how long the stage has been in sight
	inSight bool
	shown   time.Duration // the clock as it was last drawn
	finds   []find
	end     shell.GameEnd
}

// find is a solved drill: how long it took now, and in the game that it is from.
type find struct{ now, inGame time.Duration }

func newDrillPage(e *Env, to coach.Order) *drillPage {
	d := &drillPage{env: e, to: to, board: board.New(e.Env, minesweeper.Cell{}), inSight: true}
	d.newRound()
	return d
}

func (d *drillPage) newRound() {
	library, to, seed := d.env.History, d.to, d.env.Seeds.Seed()
	d.stage = beforeRound
	d.drills, d.finds = nil, nil
	d.cutting.Start(func(ctx context.Context) ([]coach.Drill, error) {
		return coach.Round(ctx, library, to, seed)
	})
	d.env.Focus("start")
}

// Title names the screen.
func (d *drillPage) Title() string { return d.env.T("drill.title") }

// Close stops the search for drills.
func (d *drillPage) Close() { d.cutting.Cancel() }

// SetInSight stops the clock while the board is out of sight.
func (d *drillPage) SetInSight(inSight bool) {
	d.inSight = inSight
	d.clock.Run(inSight, d.env.Now)
}

func (d *drillPage) elapsed() time.Duration { return d.clock.Read(d.env.Now) }

// Update takes in the drills, runs the clock, and moves on from a solved drill.
func (d *drillPage) Update() bool {
	if d.stage == afterFind && d.elapsed() >= pauseAfterFind {
		d.next()
		return true
	}
	if d.stage == solving {
		before := d.shown
		d.shown = d.elapsed().Truncate(time.Second / 10)
		return d.shown != before
	}
	return d.cutting.Poll(func(drills []coach.Drill, _ error) {
		d.drills = drills
		d.env.Announce(d.introduction())
	})
}

func (d *drillPage) setStage(stage drillStage) {
	d.stage = stage
	d.clock, d.shown = play.Clock{}, 0
	d.clock.Run(d.inSight, d.env.Now)
}

func (d *drillPage) game() *minesweeper.Game { return d.attempt.Game() }

func (d *drillPage) begin(drill int) {
	e := d.env
	d.current = drill
	d.attempt.Begin(learn.DrillTask(d.drills[drill]))
	d.setStage(solving)
	d.board.Reset(d.game().Size().Middle())
	d.board.ClearExplanation()
	e.Focus(board.ID)
	e.Announce(ui.Join(d.progress(), ui.Join(e.N("board.minesLeft", d.game().MinesLeft()), d.board.Describe(d.game(), nil))))
}

func (d *drillPage) next() {
	if d.current+1 < len(d.drills) {
		d.begin(d.current + 1)
		return
	}
	d.setStage(afterRound)
	d.end = d.env.EndNow()
	d.env.Focus("playAgain")
	d.env.Announce(d.result().Spoken())
}

func (d *drillPage) play(action minesweeper.Action, c minesweeper.Cell) {
	e := d.env
	answer := d.attempt.Try(action, c)
	if answer.Objection != learn.NoObjection {
		e.Play(sound.Refusal)
		d.showAnswer(func() string { return e.T("drill.missed") })
		return
	}
	d.board.Show(d.game(), minesweeper.Move{Action: action, Cell: c}, answer.Outcome)
	if d.attempt.Done() {
		d.finds = append(d.finds, find{d.elapsed(), d.drills[d.current].Wait})
		d.setStage(afterFind)
		e.Announce(d.foundText())
	}
}

// showAnswer explains the pattern on the board as it began.
func (d *drillPage) showAnswer(lead func() string) {
	drill := d.drills[d.current]
	d.setStage(afterMiss)
	d.attempt.Begin(learn.DrillTask(drill))
	d.board.ExplainSteps(d.game(), lead, solver.Steps{drill.Proof})
	d.env.Focus("nextDrill")
}

func (d *drillPage) progress() string {
	return d.env.T("coach.progress", i18n.Args{"done": d.current + 1, "all": len(d.drills)})
}

func (d *drillPage) foundText() string {
	return d.env.T("drill.found", i18n.Args{"time": tenths(d.env, d.finds[len(d.finds)-1].now)})
}

func (d *drillPage) answerCommand() ui.Command {
	return ui.Command{
		Name:     d.env.T("drill.showAnswer"),
		Keys:     board.Keys(d.env.Env, prefs.AskHint),
		Disabled: d.stage != solving,
		Do:       func() { d.showAnswer(func() string { return "" }) },
	}
}

// Commands returns the screen's keys.
func (d *drillPage) Commands() []ui.Command {
	if d.stage == beforeRound || d.stage == afterRound {
		return nil
	}
	return append(d.board.Commands(), readCountCommand(d.env, d.game()), d.answerCommand())
}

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
	return message{text: task + "\n" + d.board.Prompt(d.game(), e.Prefs().FlagMode), ink: ui.SoftInk}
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
