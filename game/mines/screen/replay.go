package screen

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minemill/game/input"
	"minemill/game/mines/board"
	"minemill/game/mines/coach"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// Replay is the screen that a game is watched on.
type Replay struct {
	env      *Env
	playback *playback
	path     pointerPath
	board    *board.Board
	figures  figureSheet
	coaching *coaching
	tab      reportTab

	wanted     int             // a click to show once the report has come, from 1
	shown      shownClick      // the click that the coach is showing
	explaining job.Job[func()] // a proof for the board as it stands
}

// shownClick is a click that is being pointed out. The zero value is none.
type shownClick struct {
	number     int // from 1
	hesitation *coach.Hesitation
	since      time.Duration // when the click before it was made
	marks      board.Marks
}

// Viewing is a game to watch.
type Viewing struct {
	Game minesweeper.Replay
	// Board is the size and kind whose games it is compared with.
	Board history.Board
	// Best is the game to compare its pace with, if not the best on its size and kind.
	Best store.ID
	// Click, counted from 1, is a hesitation or a mistake to show, if the game is
	// not to run from its start.
	Click int
	// PointerHeld says that the pointer could not leave the board.
	PointerHeld bool
}

func viewingOf(game history.Game) Viewing {
	return Viewing{Game: game.Recording(), Board: game.Board(), PointerHeld: game.PointerHeld}
}

// ViewingOfFile returns a game from a file, whose kind of board is that of its mode.
func ViewingOfFile(game minesweeper.Replay) Viewing {
	return Viewing{Game: game, Board: history.Board{Size: game.Size(), Kind: game.Origin().BoardKind()}}
}

// newReplay returns the screen, with the game running from its start. With
// reduced motion it waits to be started.
func newReplay(e *Env, viewing Viewing) *Replay {
	size := viewing.Game.Size()
	viewing.Best = cmp.Or(viewing.Best, e.History.Tally(viewing.Board).BestGame)
	r := &Replay{
		env: e, playback: newPlayback(viewing.Game), path: slices.Collect(viewing.Game.Path()),
		board: board.New(e.Env, size.Middle()), wanted: viewing.Click,
		coaching: newCoaching(e, viewing),
	}
	if viewing.Click > 0 {
		r.playback.seek(viewing.Click - 1)
		r.tab = adviceTab
	} else if !e.Settings().ReducedMotion {
		r.playback.play(e.Now)
	}
	e.Focus("play")
	return r
}

// Title names the screen.
func (r *Replay) Title() string { return r.env.T("replay.title") }

// SetInSight stops the replay when it goes out of sight.
func (r *Replay) SetInSight(inSight bool) {
	if !inSight {
		r.playback.stop()
	}
}

// Close stops all that runs in the background.
func (r *Replay) Close() {
	r.playback.showOdds(false)
	r.coaching.Close()
	r.explaining.Cancel()
}

// Update moves the replay on.
func (r *Replay) Update() bool {
	p, moves := r.playback, r.playback.moves
	changed := p.update(r.env.Now)
	if p.moves != moves {
		r.moved()
	}
	if r.coaching.Update() {
		changed = true
		if r.wanted > 0 {
			r.showClick(r.wanted - 1)
		}
	}
	return r.explaining.Poll(func(explain func(), err error) {
		if err == nil {
			explain()
		}
	}) || changed
}

// moved drops what was said of the board as it stood, and follows the latest click.
func (r *Replay) moved() {
	p := r.playback
	r.stopShowing()
	if move, ok := p.last(); ok {
		r.board.MoveTo(move.Cell)
	}
	if !p.playing() {
		r.announceClick()
	}
	if replay := p.replay; p.game.Status() == minesweeper.Lost {
		r.explaining.Start(func(ctx context.Context) (func(), error) {
			verdict, err := solver.Judge(ctx, replay)
			return func() { r.board.ExplainLoss(p.game, verdict) }, err
		})
	}
}

func (r *Replay) stopShowing() {
	r.wanted = 0
	r.shown = shownClick{}
	r.explaining.Cancel()
	r.board.ClearExplanation()
}

func (r *Replay) seek(moves int) {
	outcome := r.playback.seek(moves)
	r.moved()
	if opened := len(outcome.Opened); opened > 1 {
		r.env.Announce(r.env.N("board.opened", opened))
	}
}

func (r *Replay) seekTime(t time.Duration) {
	r.playback.seekTime(t)
	r.moved()
}

func (r *Replay) togglePlay() {
	if r.playback.playing() {
		r.playback.stop()
		r.announceClick()
		return
	}
	r.stopShowing()
	r.playback.play(r.env.Now)
}

// showNext shows the first of some clicks that comes after the one on show.
func (r *Replay) showNext(clicks ...int) {
	next := slices.IndexFunc(clicks, func(click int) bool { return click >= r.shown.number })
	if !slices.Contains(clicks, r.shown.number-1) {
		next = 0
	}
	r.showVerdict(clicks[max(next, 0)])
}

// showClick shows a click that the result of a game has pointed out.
func (r *Replay) showClick(click int) {
	report := r.coaching.report
	i := slices.IndexFunc(report.Hesitations, func(h coach.Hesitation) bool { return h.Click == click })
	if i >= 0 && report.Clicks[click].Verdict != coach.Needless {
		r.showHesitation(report.Hesitations[i])
	} else {
		r.showVerdict(click)
	}
}

// showVerdict stops at a click. Before a needless guess it shows what was safe.
func (r *Replay) showVerdict(click int) {
	e, review := r.env, r.coaching.report.Review
	c := review.Clicks[click]
	if c.Verdict != coach.Needless {
		r.seek(click + 1)
		r.shown.number = click + 1
		r.shown.since = c.At - c.Took
		return
	}
	r.stopBefore(click)
	r.shown.marks = board.Marks{c.Cell: board.Guess}
	lead := func() string { return e.T("coach.needlessHere", i18n.Args{"chance": board.Chance(e.Text, c.Risk)}) }
	r.explaining.Start(func(ctx context.Context) (func(), error) {
		steps, err := coach.SafeInstead(ctx, review, click)
		return func() {
			r.board.ExplainSteps(r.playback.game, lead, steps)
		}, err
	})
}

// showHesitation stops in a wait, and shows the pattern that was there to be
// seen. What the easier steps before it settle is only marked, but a chain is
// shown step by step.
func (r *Replay) showHesitation(h coach.Hesitation) {
	r.stopBefore(h.Click)
	r.shown.hesitation = &h
	lead := func() string { return hesitationText(r.env, h) + "." }
	switch click := r.coaching.report.Clicks[h.Click]; h.Pattern {
	case coach.Chain:
		r.board.ExplainSteps(r.playback.game, lead, h.Steps)
		return
	case coach.NoPattern:
		r.shown.marks = board.Marks{click.Cell: board.Clicked}
		r.board.ExplainSteps(r.playback.game, func() string {
			verdict, _ := clickVerdict(r.env, click)
			return ui.Join(lead(), verdict)
		}, nil)
		return
	}
	pattern := h.Steps.Hardest()
	target := slices.Concat(pattern.Safe, pattern.Mines)[0]
	for _, earlier := range h.Steps[:slices.IndexFunc(h.Steps, func(p solver.Proof) bool { return p.Settles(target) })] {
		r.shown.marks = r.shown.marks.With(board.KnownSafe, earlier.Safe...).With(board.KnownMine, earlier.Mines...)
	}
	r.board.MoveTo(target)
	r.board.ExplainSteps(r.playback.game, lead, solver.Steps{pattern})
}

func (r *Replay) stopBefore(click int) {
	p := r.playback
	r.stopShowing()
	p.seek(click)
	r.shown.since = p.elapsed
	p.elapsed = max(p.elapsed, p.replay.Move(click).At-time.Millisecond)
	r.shown.number = click + 1
	r.board.MoveTo(p.replay.Move(click).Cell)
}

// caption returns the line under the board, and what a screen reader says for it.
func (r *Replay) caption() (m message, spoken string) {
	switch {
	case r.playback.odds.TooHard():
		m = message{text: r.env.T("mines.tooHard"), ink: ui.BadInk}
	case r.board.Explanation() != "":
		m = message{r.board.Explanation(), ui.PlainInk, true}
	default:
		return r.describe()
	}
	return m, m.text
}

// describe says which click is shown, how good it was, and how the game ended if
// it has. Only what is spoken gives its place.
func (r *Replay) describe() (m message, spoken string) {
	e, p := r.env, r.playback
	move, ok := p.last()
	if !ok {
		return message{text: e.T("replay.start"), ink: ui.SoftInk}, e.T("replay.start")
	}
	action := e.T("replay.flags")
	switch move.Action {
	case minesweeper.Open:
		action = e.T("replay.opens")
	case minesweeper.Chord:
		action = e.T("replay.chords")
	}
	verdict, ink := "", ui.SoftInk
	if report := r.coaching.report; report != nil {
		click := report.Clicks[p.moves-1]
		if click.Kind == coach.Unflag {
			action = e.T("replay.unflags")
		}
		var tone ui.Tone
		verdict, tone = clickVerdict(e, click)
		if tone == ui.Bad {
			ink = ui.BadInk
		}
	}
	switch p.game.Status() {
	case minesweeper.Won:
		verdict = ui.Join(verdict, e.T("mines.won"))
	case minesweeper.Lost:
		verdict = ui.Join(verdict, e.T("mines.lost"))
	}
	args := i18n.Args{"click": p.moves, "clicks": p.replay.Len(), "action": action, "place": r.board.Place(move.Cell)}
	return message{text: ui.Join(e.T("replay.click", args), verdict), ink: ink}, ui.Join(e.T("replay.clickAloud", args), verdict)
}

func (r *Replay) announceClick() {
	_, spoken := r.describe()
	r.env.Announce(spoken)
}

// speeds are what a replay can run at, as a multiple of the game's own.
var speeds = [...]ui.Option[float64]{
	{Value: 0.25, Label: "¼×"}, {Value: 0.5, Label: "½×"}, {Value: 1, Label: "1×"},
	{Value: 2, Label: "2×"}, {Value: 4, Label: "4×"}, {Value: 8, Label: "8×"},
}

func (r *Replay) setSpeed(speed float64) { r.playback.speed = speed }

// changeSpeed returns the command that multiplies the speed.
func (r *Replay) changeSpeed(name string, factor float64, keys ...input.Key) ui.Command {
	speed := r.playback.speed * factor
	return ui.Command{Name: name, Keys: keys, Disabled: speed < speeds[0].Value || speed > speeds[len(speeds)-1].Value, Do: func() {
		r.setSpeed(speed)
		r.env.Announce(r.env.T("replay.speed") + " " + r.speedLabel())
	}}
}

func (r *Replay) speedLabel() string {
	return speeds[slices.IndexFunc(speeds[:], func(o ui.Option[float64]) bool { return o.Value == r.playback.speed })].Label
}

// transportCommand is a command that moves through the replay, with its button.
type transportCommand struct {
	id   string
	icon ui.Icon
	ui.Command
}

func (r *Replay) transport() []transportCommand {
	e, p := r.env, r.playback
	toggle, icon := e.T("replay.play"), ui.IconPlay
	if p.playing() {
		toggle, icon = e.T("mines.pause"), ui.IconPause
	}
	jump := func(name string, to int, keys ...input.Key) ui.Command {
		return ui.Command{Name: e.T(name), Keys: keys, Do: func() { r.seek(to) }}
	}
	step := func(name string, by int, keys ...input.Key) ui.Command {
		return ui.Command{Name: e.T(name), Keys: keys, Repeats: true, Do: func() { r.seek(p.moves + by) }}
	}
	return []transportCommand{
		{"first", ui.IconFirst, jump("replay.first", 0, input.Ctrl(input.Home), input.RT(input.PadLB))},
		{"previous", ui.IconBack, step("replay.previous", -1, ",", input.PadX)},
		{"play", icon, ui.Command{Name: toggle, Keys: board.Keys(e.Env, prefs.Pause), Do: r.togglePlay}},
		{"next", ui.IconForward, step("replay.next", 1, ".", input.PadY)},
		{"last", ui.IconLast, jump("replay.last", p.replay.Len(), input.Ctrl(input.End), input.RT(input.PadRB))},
	}
}

func (r *Replay) oddsCommand() ui.Command {
	e, p := r.env, r.playback
	return ui.Command{Name: e.T("mines.odds"), Keys: board.Keys(e.Env, prefs.ToggleOdds), On: new(p.odds.On()), Do: func() {
		p.showOdds(!p.odds.On())
		e.Announce(onOrOff(e, "mines.odds", p.odds.On()))
	}}
}

func (r *Replay) playOn() ui.Command {
	e, game := r.env, r.playback.game
	return ui.Command{Name: e.T("replay.playOn"), Disabled: game.Status().Over(), Do: func() { e.OpenPractice(game.Replay()) }}
}

func (r *Replay) fileCommands() []ui.Command {
	return gameFiles{r.env, r.playback.game, r.coaching.game, true}.commands()
}

func (r *Replay) more() ui.Command {
	view := func() []ui.Command { return append([]ui.Command{allFigures(r.env)}, r.board.ZoomCommands()...) }
	return r.env.MoreMenu(func() []shell.Group {
		return []shell.Group{
			{Items: []ui.Command{r.playOn(), r.oddsCommand()}},
			{Items: []ui.Command{submenu(r.env, "mines.menuView", view), submenu(r.env, "mines.menuFiles", r.fileCommands)}},
			r.env.GeneralGroup(),
		}
	})
}

// Commands returns the screen's keys.
func (r *Replay) Commands() (commands []ui.Command) {
	e := r.env
	for _, c := range r.transport() {
		commands = append(commands, c.Command)
	}
	return slices.Concat(commands, []ui.Command{
		r.changeSpeed(e.T("replay.slower"), 0.5, "[", input.RT(input.PadLeft)),
		r.changeSpeed(e.T("replay.faster"), 2, "]", input.RT(input.PadRight)),
		r.oddsCommand(), r.more(), r.playOn(),
	}, r.fileCommands(), r.board.Commands(), e.GeneralGroup().Items)
}
