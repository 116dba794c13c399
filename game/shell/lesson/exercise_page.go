package lesson

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// ExercisePage is the page round an exercise, wherever its task comes from.
type ExercisePage[T any] struct {
	Exercise Exercise[T]
	Header   *ui.Widget
	Caption  string     // over the task, or ""
	Gauge    *ui.Widget // beside the caption, or nil
	Task     string
	Remark   Remark
	Buttons  []*ui.Widget // after the exercise's own
}

const (
	// narrowRoom is what a narrow window shows with the board, with no scrolling.
	narrowRoom = 300
	leastBoard = 230
	// In a room under tinyWidth, the board and the words are not in view together.
	tinyWidth = 280
	// panelMargin leaves room for the focus ring and the bar inside the panel's scroll.
	panelMargin = 8
)

// View sets the words beside the board where there is room, and else under it.
// The board's place follows from the room alone, so no remark moves it.
func (p ExercisePage[T]) View(room geom.Size) *ui.Widget {
	var page *ui.Widget
	if room.W < 480 || room.W < 1.1*room.H {
		page = p.narrow(room)
	} else {
		page = p.wide(room)
	}
	page.Handle = func(_ *ui.Widget, a input.Action) bool { return p.Exercise.Handle(a) }
	return page
}

func (p ExercisePage[T]) narrow(room geom.Size) *ui.Widget {
	boardSize := p.Exercise.BoardSize(geom.Size{W: room.W, H: max(room.H-narrowRoom, leastBoard)})
	boardSize.H = min(boardSize.H, room.W)
	board := ui.Column(0, p.Exercise.Board().Width(boardSize.W).MinHeight(boardSize.H))
	size := geom.Clamp(room.H/48, 15, 17)
	if room.W < tinyWidth {
		return ui.Column(ui.Gap, p.Header, p.taskCard(size), board, p.remarkCard(size), p.tools(), p.Exercise.Counters())
	}
	return ui.Column(ui.Gap, append([]*ui.Widget{p.Header, board}, p.newestFirst(size)...)...)
}

// newestFirst returns the words and the buttons for a room in which the last of
// them may be out of view.
func (p ExercisePage[T]) newestFirst(size float64) []*ui.Widget {
	switch {
	case p.Exercise.Done():
		return []*ui.Widget{p.remarkCard(size), p.tools()}
	case p.Remark != Remark{}:
		return []*ui.Widget{p.remarkCard(size), p.tools(), p.taskCard(size), p.Exercise.Counters()}
	}
	return []*ui.Widget{p.taskCard(size), p.tools(), p.Exercise.Counters()}
}

func (p ExercisePage[T]) wide(room geom.Size) *ui.Widget {
	width, size := geom.Clamp(room.W*0.42, 230, 380), 15.0
	if room.W >= 860 && room.H >= 560 {
		size = 18
	}
	gap := size + 4
	height := max(room.H-p.Header.HeightIn(room.W)-ui.Gap-2*panelMargin, leastBoard)
	boardSize := p.Exercise.BoardSize(geom.Size{W: room.W - width - gap, H: height})
	parts := []*ui.Widget{p.taskCard(size), p.remarkCard(size - 1), ui.Spacer(), p.Exercise.Counters(), p.tools()}
	if size < 18 {
		parts = p.newestFirst(size)
	}
	sideHeight := min(max(boardSize.H, 500), height) + 2*panelMargin
	side := ui.Scroll("side", ui.Column(10, parts...).Pad(panelMargin, panelMargin)).Width(width).MinHeight(sideHeight)
	board := ui.Column(0, p.Exercise.Board().Width(boardSize.W).MinHeight(boardSize.H)).Pad(0, panelMargin)
	body := ui.Split(0, ui.Spacer(), board, new(ui.Widget).Width(gap), side, ui.Spacer())
	return ui.Column(ui.Gap, p.Header, ui.Row(0, body.Grow()).Grow())
}

func (p ExercisePage[T]) taskCard(size float64) *ui.Widget {
	style, done := ui.Style{Size: size}, p.Exercise.Done()
	if done {
		style.Ink = ui.SoftInk
	}
	top := ui.Row(12, ui.Text(p.Caption, ui.Style{Size: 13, Bold: true, Ink: ui.AccentInk}), p.Gauge)
	how := ui.If(!done, ui.Note(p.Exercise.How()))
	return ui.Column(size/3, ui.If(p.Caption != "", top), ui.Text(p.Task, style), how).Card().Pad(size-2, size-4).Readable("task")
}

func (p ExercisePage[T]) remarkCard(size float64) *ui.Widget {
	r := p.Remark
	if r == (Remark{}) {
		return nil
	}
	icon, ink := r.Tone.sign()
	heading := ui.Row(ui.Gap, badge(icon, ink, 20), ui.Text(r.Heading, ui.Style{Size: size, Bold: true, Ink: ink}).Grow())
	card := ui.Column(4, ui.If(r.Heading != "", heading), ui.If(r.Text != "", ui.Text(r.Text, ui.Style{Size: size})))
	return card.Pad(size-2, size-4).Readable("remark").Panel(func(t *ui.Theme) (fill, line paint.Color) { return t.Card, t.Color(ink) })
}

func (p ExercisePage[T]) tools() *ui.Widget {
	return ui.Tiles(ui.Gap, slices.Concat(p.Exercise.Tools(), p.Buttons)...)
}

// Show makes sure that the player gets the words of a card, once. Where they
// would be out of view the focus goes to the card, which has them read too.
// unseen is for one who cannot see the board.
func Show(env *shell.Env, card, words, unseen string) {
	if env.Window.W < tinyWidth {
		env.Focus(card)
	} else {
		env.Announce(words)
	}
	env.Announce(unseen)
}

// badge returns a symbol on a disc.
func badge(icon ui.Icon, ink ui.Ink, size float64) *ui.Widget {
	return ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		p.Circle(w.Rect.Center(), size/2, p.Theme.Color(ink))
		p.Tinted(geom.Around(w.Rect.Center(), size*0.58, size*0.58), icon, p.Theme.OnAccent)
	})
}

// gauge returns a bar in parts, of which those that are filled are lit.
func gauge(parts int, filled func(i int) bool) *ui.Widget {
	shares := make([]float64, parts)
	for i := range shares {
		if filled(i) {
			shares[i] = 1
		}
	}
	return ui.Progress(ui.AccentInk, shares...).Grow()
}

// repeatCommand says a task again, for one who cannot read it off the screen.
func repeatCommand(env *shell.Env, task func() string) ui.Command {
	return ui.Command{Name: env.T("learn.step.repeat"), Keys: ui.Keys("i", input.RT(input.PadX)), Do: func() { env.Announce(task()) }}
}
