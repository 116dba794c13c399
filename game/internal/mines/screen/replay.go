package screen

import (
	"slices"
	"strconv"
	"time"

	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/mines/board"
	"minemill/game/internal/mines/session"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/game/internal/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper"
)

// Replay is the screen that a game is watched on.
type Replay struct {
	env      *scene.Env
	playback *session.Playback
	board    *board.Board
	figures  figureSheet
	shown    time.Duration // on the clock
}

// NewReplay returns the screen, with the game running from its start. With
// reduced motion it waits to be started.
func NewReplay(env *scene.Env, replay minesweeper.Replay) *Replay {
	r := &Replay{env: env, playback: session.NewPlayback(replay, env.Clock), board: board.New(env, replay.Size().Middle())}
	r.playback.SetPlaying(!env.Settings().ReducedMotion)
	env.Focus("play")
	return r
}

// Title names the screen.
func (r *Replay) Title() string { return r.env.T("replay.title") }

// SetInSight stops the replay when it goes out of sight.
func (r *Replay) SetInSight(inSight bool) {
	if !inSight {
		r.playback.SetPlaying(false)
	}
}

// Close stops the count of the odds.
func (r *Replay) Close() { r.playback.Odds.Hide() }

// Update moves the replay on.
func (r *Replay) Update() bool {
	p, moves := r.playback, r.playback.Moves()
	changed := p.Update()
	if p.Moves() != moves {
		r.follow()
		if !p.Playing() {
			r.env.Announce(r.describe())
		}
	}
	if now := r.clock(); now != r.shown {
		r.shown, changed = now, true
	}
	return changed
}

// clock returns the time to show: whole seconds while it runs.
func (r *Replay) clock() time.Duration {
	if r.playback.Playing() {
		return r.playback.Elapsed().Truncate(time.Second)
	}
	return r.playback.Elapsed()
}

// last returns the latest move shown.
func (r *Replay) last() (minesweeper.Move, bool) {
	if n := r.playback.Moves(); n > 0 {
		return r.playback.Replay().Move(n - 1), true
	}
	return minesweeper.Move{}, false
}

func (r *Replay) follow() {
	if move, ok := r.last(); ok {
		r.board.MoveTo(move.Cell)
	}
}

func (r *Replay) seek(moves int) {
	outcome := r.playback.Seek(moves)
	r.follow()
	r.env.Announce(r.describe())
	if opened := len(outcome.Opened); opened > 1 {
		r.env.Announce(r.env.N("board.opened", opened))
	}
}

// describe says which move is shown, and how the game ended if it has.
func (r *Replay) describe() string {
	e, p := r.env, r.playback
	move, ok := r.last()
	if !ok {
		return e.T("replay.start")
	}
	action := e.T([...]string{
		minesweeper.Open: "replay.opens", minesweeper.Chord: "replay.chords", minesweeper.Flag: "replay.flags", minesweeper.Mark: "replay.flags",
	}[move.Action])
	text := e.T("replay.click", i18n.Args{"click": p.Moves(), "clicks": p.Replay().Len(), "action": action, "place": r.board.Place(move.Cell)})
	switch p.Game().Status() {
	case minesweeper.Won:
		text = ui.Join(text, e.T("mines.won"))
	case minesweeper.Lost:
		text = ui.Join(text, e.T("mines.lost"))
	}
	return text
}

// transport returns the commands that move through the replay, with their symbols.
func (r *Replay) transport() ([]ui.Command, []ui.Icon) {
	e, p := r.env, r.playback
	toggle, icon := e.T("replay.play"), ui.IconPlay
	if p.Playing() {
		toggle, icon = e.T("mines.pause"), ui.IconPause
	}
	return []ui.Command{
		{Name: e.T("replay.first"), Keys: ui.Keys(input.Ctrl(input.Home), input.RT(input.PadLB)), Do: func() { r.seek(0) }},
		{Name: e.T("replay.previous"), Keys: ui.Keys(",", input.PadX), Repeats: true, Do: func() { r.seek(p.Moves() - 1) }},
		{Name: toggle, Keys: ui.Keys("p", input.PadStart), Do: func() { p.SetPlaying(!p.Playing()) }},
		{Name: e.T("replay.next"), Keys: ui.Keys(".", input.PadY), Repeats: true, Do: func() { r.seek(p.Moves() + 1) }},
		{Name: e.T("replay.last"), Keys: ui.Keys(input.Ctrl(input.End), input.RT(input.PadRB)), Do: func() { r.seek(p.Replay().Len()) }},
	}, []ui.Icon{ui.IconFirst, ui.IconBack, icon, ui.IconForward, ui.IconLast}
}

func (r *Replay) extras() []ui.Command {
	e, p := r.env, r.playback
	return slices.Concat([]ui.Command{
		{Name: e.T("replay.playOn"), Disabled: p.Game().Status().Over(), Do: func() { e.Go(route.MinesPractice{From: p.Game().Replay()}) }},
	}, fileCommands(e, p.Game(), p.Replay(), true))
}

func (r *Replay) more() ui.Command {
	return r.env.More(func() []ui.Command { return slices.Concat(r.extras(), r.board.ZoomCommands()) })
}

// Commands returns the screen's keys.
func (r *Replay) Commands() []ui.Command {
	e := r.env
	transport, _ := r.transport()
	odds := ui.Command{Name: e.T("mines.odds"), Keys: ui.Keys("o", input.RT(input.PadX)), Do: func() {
		r.playback.ToggleOdds()
		e.Announce(onOrOff(e, "mines.odds", r.playback.Odds.On()))
	}}
	return slices.Concat(transport, []ui.Command{odds, r.more()}, r.extras(), r.board.Commands())
}

// View builds the screen.
func (r *Replay) View(room geom.Size) *ui.Widget {
	e, p := r.env, r.playback
	var marks board.Marks
	if move, ok := r.last(); ok {
		marks = board.Marks{move.Cell: board.Clicked}
	}
	field := r.board.Widget(board.State{Game: p.Game(), Marks: marks, Odds: p.Odds.Chances()})
	var buttons []*ui.Widget
	transport, icons := r.transport()
	for i, c := range transport {
		buttons = append(buttons, c.Button([...]string{"first", "previous", "play", "next", "last"}[i]).Icon(icons[i]))
	}
	buttons[2].Primary()
	line := message{text: r.describe(), ink: ui.SoftInk}
	if p.Odds.TooHard() {
		line = message{text: e.T("mines.tooHard"), ink: ui.BadInk}
	}
	position := access.Range{Max: float64(p.Replay().Len()), Step: 1, Value: float64(p.Moves()), Text: strconv.Itoa(p.Moves())}
	scrubber := ui.Slider("scrub", e.T("mines.clicks"), position, func(moves float64) { r.seek(int(moves)) }).Grow()
	odds := ui.Switch("odds", e.T("mines.odds"), p.Odds.On(), func(bool) { p.ToggleOdds() })
	keys := ui.Flow(6, buttons...)
	stats := figureGrid(e, r.figures.list(e, p.Game(), r.clock()), min(room.W, 640))
	// Figures that tick would be read out again and again.
	stats.Focusable = !p.Playing()
	return ui.Column(6,
		e.Header(r.Title(), nil, r.more().Button("more").Icon(ui.IconMore)),
		stats.MaxWidth(640), field, messageLine(line, 1),
		ui.Fit(ui.Row(12, keys, ui.Row(0, scrubber).MinWidth(200).Grow(), odds).MaxWidth(900), ui.Column(2, ui.Flow(ui.Gap, keys, odds).Hug(paint.Center), ui.Row(0, scrubber))))
}
