// Package board is the Morris board and its one controller. The game, the review,
// the set-up, the lessons and the puzzles all use them, each over its own model.
package board

import (
	"slices"

	"minemill/game/input"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// ID is the board's widget ID.
const ID = "board"

// Model is the state under a board.
type Model interface {
	View() session.View
	// Pick is a click, a tap, Enter, A, a typed name or the start of a drag.
	Pick(morris.Point) session.Step
	// Put is the end of a drag, on another point.
	Put(morris.Point) session.Step
	// TakeBack is Escape or B. If the step is Ignored, the key leaves the screen.
	TakeBack() session.Step
}

// Screen is what a controller needs of the screen that its board is on.
type Screen struct {
	// Status says how the game stands, for a player who asks.
	Status func() string
	// Stepped, which may be nil, follows every step that is not Ignored, once the
	// controller has sounded and announced it. A refusal is the screen's to show.
	Stepped func(session.Step)
	// Player, which may be nil for White and Black, returns what a side is called.
	Player func(morris.Side) string
	// IsYou, which may be nil for never, reports whether a side is spoken of as "you".
	IsYou func(morris.Side) bool
	// TwoPlayers, which may be nil for never, reports whether two gamepads may take a side each.
	TwoPlayers func() bool
	// Coordinates, which may be nil for always, reports whether the files and ranks are named.
	Coordinates func() bool
	// Use is what the board is for.
	Use Use
}

// Use is what a board is for, which decides the controls that it lists.
type Use int

// The uses.
const (
	Playing Use = iota
	Editing
)

// Controller turns every device's gestures into calls to a model, and answers
// each with sound and speech.
type Controller struct {
	env    *shell.Env
	model  Model
	screen Screen
	widget widget
	demo   demo
	seats  seats
}

// NewController returns the controller of a board, which gets the focus.
func NewController(env *shell.Env, model Model, screen Screen) *Controller {
	if screen.Player == nil {
		screen.Player = func(side morris.Side) string { return SideName(env.Text, side) }
	}
	c := &Controller{env: env, screen: screen}
	c.Reset(model)
	return c
}

// Reset shows a new position with no motion from the old one, and gives the
// board the focus.
func (c *Controller) Reset(model Model) {
	c.model = model
	c.widget = widget{focus: c.widget.focus, turned: c.widget.turned}
	c.demo = demo{}
	c.seats = seats{}
	c.env.Focus(ID)
}

// Update follows the gamepads and any line that is being shown. It reports whether the board has changed.
func (c *Controller) Update() bool {
	c.vacateSeats()
	return c.advanceDemo()
}

// Turned reports whether the board is seen from the other side.
func (c *Controller) Turned() bool { return c.widget.turned }

// Turn turns the board half round.
func (c *Controller) Turn() { c.widget.turned = !c.widget.turned }

// View returns what the board shows.
func (c *Controller) View() session.View {
	if c.demo.running() {
		v := c.demo.view()
		v.Withheld = c.model.View().Withheld
		return v
	}
	return c.model.View()
}

// Widget returns the board as one stop for the focus: the largest square that
// fits the room it is given.
func (c *Controller) Widget() *ui.Widget {
	w := c.widget.build(c.env.Text, c.style(), c.View(), c.demo.running(), gestures{
		pick: c.pick,
		put:  func(p morris.Point) { c.answer(c.model.Put(p)) },
	})
	handle := w.Handle
	w.Handle = func(w *ui.Widget, a input.Action) bool { return c.outOfTurn(a) || handle(w, a) }
	return w
}

func (c *Controller) style() Style {
	return Style{Board: prefs.Of(c.env.Settings()).Board, Coordinates: c.screen.Coordinates == nil || c.screen.Coordinates()}
}

// Handle takes the keys that work wherever the focus is: a point's name, and
// Escape while there is something to take back. It reports whether a was one.
func (c *Controller) Handle(a input.Action) bool {
	if a.Kind != input.KeyPress {
		return false
	}
	name, taken := c.widget.typeName(a)
	switch p, onBoard := morris.ParsePoint(name); {
	case onBoard:
		c.env.Focus(ID)
		c.pick(p)
	case name != "":
		c.env.Play(sound.Refusal)
		c.env.Notify(ui.Bad, c.env.T("morris.refused.noPoint", i18n.Args{"point": name}))
	case !taken && a.GoesBack():
		return c.stopDemo() || c.TakeBack()
	}
	return taken
}

// TakeBack takes back what is half done, and reports whether there was any.
func (c *Controller) TakeBack() bool {
	step := c.model.TakeBack()
	c.answer(step)
	return step.Kind != session.Ignored
}

// pick ends a demonstration if there is one, since it was aimed at another position.
func (c *Controller) pick(p morris.Point) {
	if !c.stopDemo() {
		side := c.model.View().Position.Turn()
		step := c.model.Pick(p)
		c.answer(step)
		if step.Kind == session.Moved {
			c.seat(side)
		}
	}
}

func (c *Controller) answer(step session.Step) {
	e, v := c.env, c.model.View()
	switch step.Kind {
	case session.Ignored:
		return
	case session.Refused:
		e.Play(sound.Refusal)
	case session.Selected:
		e.Announce(reach(e.Text, v))
	case session.Deselected:
		e.Announce(e.T("morris.said.deselected"))
	case session.TakenBack:
		e.Focus(ID)
		e.Announce(e.T("morris.said.takenBack"))
	case session.Returned:
		e.Announce(e.T("morris.said.returned"))
	case session.MillClosed:
		e.Play(sound.Mill)
		e.Announce(ui.Join(TakePrompt(e.Text, v.Player), takeable(e.Text, v)))
	case session.Moved:
		c.Moved()
	case session.Edited:
		e.Play(sound.Place)
		e.Announce(label(e.Text, v, step.Point))
	}
	if c.screen.Stepped != nil {
		c.screen.Stepped(step)
	}
}

// Moved announces the model's last move, and sounds it unless the ending will.
// A screen calls it for a move that did not come through the controller.
func (c *Controller) Moved() {
	v := c.model.View()
	c.env.Announce(c.LastMove())
	if v.Ending == session.NotOver {
		c.env.Play(SoundOf(v.Last))
	}
}

// LastMove returns a sentence on the model's last move.
func (c *Controller) LastMove() string {
	v := c.model.View()
	if !isMove(v.Last) {
		return c.env.T("morris.ask.noMove")
	}
	mover, _ := v.SideOn(v.Last.To)
	if c.screen.IsYou != nil && c.screen.IsYou(mover) {
		return yourMoves.tell(c.env.Text, "", v.Last)
	}
	return othersMoves.tell(c.env.Text, c.screen.Player(mover), v.Last)
}

// SoundOf returns the sound of a move.
func SoundOf(m morris.Move) sound.Effect {
	switch {
	case m.Take != morris.NoPoint:
		return sound.Take
	case m.From != morris.NoPoint:
		return sound.Slide
	}
	return sound.Place
}

// Commands returns the board's own keys, then those of the screen, and then the
// questions to the board. The letters a to g spell points, so the screen must
// leave them alone, and X too so that a whole move can be typed.
func (c *Controller) Commands(screen ...ui.Command) []ui.Command {
	e, confirm := c.env, ui.Keys(input.Enter, input.Space, input.PadA)
	own := []ui.Command{{Name: e.T("morris.keys.move"), Keys: shell.Arrows()}}
	byName := ui.Command{Name: e.T("morris.keys.name"), Keys: ui.Keys("a1 … g7")}
	switch c.screen.Use {
	case Playing:
		back := ui.Keys(input.Escape, input.PadB)
		own = append(own,
			ui.Command{Name: e.T("morris.keys.pick"), Keys: confirm, Pointer: e.T("morris.keys.pickPointer")}, byName,
			ui.Command{Name: e.T("morris.keys.deselect"), Keys: back, Pointer: e.T("morris.keys.deselectPointer")})
	case Editing:
		own = append(own, ui.Command{Name: e.T("morris.setUp.change"), Keys: confirm, Pointer: e.T("morris.setUp.changePointer")}, byName)
	}
	return slices.Concat(own, screen, c.questions())
}

func isMove(m morris.Move) bool { return m != morris.Move{} }
