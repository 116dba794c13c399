package screen

import (
	"context"
	"slices"
	"time"

	"minemill/game/mines/board"
	"minemill/game/mines/coach"
	"minemill/game/mines/prefs"
	"minemill/game/platform/sound"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/ui"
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
	to      drillOrder
	cutting job.Job[[]coach.Drill]
	drills  []coach.Drill
	board   *board.Board

	stage   drillStage
	current int
	game    *minesweeper.Game
	clock   time.Duration // how long the stage has been in sight
	ticked  time.Time     // zero while it is out of sight
	finds   []find
	end     shell.GameEnd
}

// find is a solved drill: how long it took now, and in the game that it is from.
type find struct{ now, inGame time.Duration }

// drillOrder is the pattern to drill.
type drillOrder struct {
	Pattern coach.Pattern
	From    minesweeper.Replay // a game to cut from before those in the records, if any
}

func newDrillPage(e *Env, to drillOrder) *drillPage {
	d := &drillPage{env: e, to: to, board: board.New(e.Env, minesweeper.Cell{}), ticked: e.Now}
	d.newRound()
	return d
}

func (d *drillPage) newRound() {
	library, to, seed := d.env.History, d.to, d.env.Seeds.Seed()
	d.stage, d.drills, d.finds = beforeRound, nil, nil
	d.cutting.Start(func(ctx context.Context) ([]coach.Drill, error) {
		return coach.Round(ctx, library, to.Pattern, to.From, seed)
	})
	d.env.Focus("start")
}

// Title names the screen.
func (d *drillPage) Title() string { return d.env.T("drill.title") }

// Close stops the search for drills.
func (d *drillPage) Close() { d.cutting.Cancel() }

// SetInSight stops the clock while the board is out of sight.
func (d *drillPage) SetInSight(inSight bool) {
	if d.ticked = (time.Time{}); inSight {
		d.ticked = d.env.Now
	}
}

// tick brings the clock up to now.
func (d *drillPage) tick() {
	if now := d.env.Now; !d.ticked.IsZero() && now.After(d.ticked) {
		d.clock, d.ticked = d.clock+now.Sub(d.ticked), now
	}
}

// Update runs the clock, and moves on from a solved drill.
func (d *drillPage) Update() bool {
	const tenth = time.Second / 10
	shown := d.clock / tenth
	d.tick()
	if d.stage == afterFind && d.clock >= pauseAfterFind {
		d.next()
		return true
	}
	return d.cutting.Poll(func(drills []coach.Drill, _ error) {
		d.drills = drills
		d.env.Announce(d.introduction())
	}) || d.stage == solving && d.clock/tenth != shown
}

func (d *drillPage) setStage(stage drillStage) {
	d.tick()
	d.stage, d.clock = stage, 0
}

func (d *drillPage) begin(drill int) {
	e := d.env
	d.current, d.game = drill, d.drills[drill].Start.Game()
	d.setStage(solving)
	d.board.Reset(d.game.Size().Middle())
	d.board.ClearExplanation()
	e.Focus(board.ID)
	e.Announce(ui.Join(d.progress(), ui.Join(e.N("board.minesLeft", d.game.MinesLeft()), d.board.Describe(d.game, nil))))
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
	e, drill, move := d.env, d.drills[d.current], minesweeper.Move{Action: action, Cell: c}
	d.tick()
	answer, outcome := drill.Try(context.Background(), d.game, move)
	if answer == coach.Missed {
		e.Play(sound.Refusal)
		d.showAnswer(func() string { return e.T("drill.missed") })
		return
	}
	d.board.Show(d.game, move, outcome)
	if answer == coach.Found {
		d.finds = append(d.finds, find{d.clock, drill.Wait})
		d.setStage(afterFind)
		e.Announce(d.foundText())
	}
}

func (d *drillPage) showAnswer(lead func() string) {
	drill := d.drills[d.current]
	d.setStage(afterMiss)
	d.game = drill.Start.Game()
	d.board.ExplainSteps(d.game, lead, solver.Steps{drill.Proof})
	d.env.Focus("nextDrill")
}

func (d *drillPage) progress() string {
	return d.env.T("coach.progress", i18n.Args{"done": d.current + 1, "all": len(d.drills)})
}

func (d *drillPage) foundText() string {
	return d.env.T("drill.found", i18n.Args{"time": tenths(d.env, d.finds[len(d.finds)-1].now)})
}

func (d *drillPage) answerCommand() ui.Command {
	return ui.Command{Name: d.env.T("drill.showAnswer"), Keys: board.Keys(d.env.Env, prefs.AskHint), Disabled: d.stage != solving, Do: func() {
		d.showAnswer(func() string { return "" })
	}}
}

// Commands returns the screen's keys.
func (d *drillPage) Commands() []ui.Command {
	if d.stage == beforeRound || d.stage == afterRound {
		return nil
	}
	e := d.env
	return slices.Concat(d.board.Commands(), []ui.Command{
		{
			Name: e.T("mines.minesLeft"),
			Keys: board.Keys(e.Env, prefs.ReadCount),
			Do:   func() { e.Toast(e.N("board.minesLeft", d.game.MinesLeft())) },
		},
		d.answerCommand(),
	})
}
