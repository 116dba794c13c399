package lesson

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// exercisePage is the page round an exercise, which is the same for a lesson and a puzzle.
type exercisePage[T any] struct {
	exercise Exercise[T]
	header   *ui.Widget
	caption  string     // over the task
	gauge    *ui.Widget // beside the caption, or nil
	task     string
	remark   Remark
	buttons  []*ui.Widget // after the exercise's own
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

// view sets the words beside the board where there is room, and else under it.
// The board's place follows from the room alone, so no remark moves it.
func (d exercisePage[T]) view(room geom.Size) *ui.Widget {
	var page *ui.Widget
	if room.W < 480 || room.W < 1.1*room.H {
		page = d.narrow(room)
	} else {
		page = d.wide(room)
	}
	page.Handle = func(_ *ui.Widget, a input.Action) bool { return d.exercise.Handle(a) }
	return page
}

func (d exercisePage[T]) narrow(room geom.Size) *ui.Widget {
	boardSize := d.exercise.BoardSize(geom.Size{W: room.W, H: max(room.H-narrowRoom, leastBoard)})
	boardSize.H = min(boardSize.H, room.W)
	board := ui.Column(0, d.exercise.Board().Width(boardSize.W).MinHeight(boardSize.H))
	size := geom.Clamp(room.H/48, 15, 17)
	if room.W < tinyWidth {
		return ui.Column(ui.Gap, d.header, d.taskCard(size), board, d.remarkCard(size), d.tools(), d.exercise.Counters())
	}
	return ui.Column(ui.Gap, append([]*ui.Widget{d.header, board}, d.newestFirst(size)...)...)
}

// newestFirst returns the words and the buttons for a room in which the last of
// them may be out of view.
func (d exercisePage[T]) newestFirst(size float64) []*ui.Widget {
	switch {
	case d.exercise.Done():
		return []*ui.Widget{d.remarkCard(size), d.tools()}
	case d.remark != Remark{}:
		return []*ui.Widget{d.remarkCard(size), d.tools(), d.taskCard(size), d.exercise.Counters()}
	}
	return []*ui.Widget{d.taskCard(size), d.tools(), d.exercise.Counters()}
}

func (d exercisePage[T]) wide(room geom.Size) *ui.Widget {
	width, size := geom.Clamp(room.W*0.42, 230, 380), 15.0
	if room.W >= 860 && room.H >= 560 {
		size = 18
	}
	gap, height := size+4, max(room.H-d.header.HeightIn(room.W)-ui.Gap-2*panelMargin, leastBoard)
	boardSize := d.exercise.BoardSize(geom.Size{W: room.W - width - gap, H: height})
	parts := []*ui.Widget{d.taskCard(size), d.remarkCard(size - 1), ui.Spacer(), d.exercise.Counters(), d.tools()}
	if size < 18 {
		parts = d.newestFirst(size)
	}
	sideHeight := min(max(boardSize.H, 500), height) + 2*panelMargin
	side := ui.Scroll("side", ui.Column(10, parts...).Pad(panelMargin, panelMargin)).Width(width).MinHeight(sideHeight)
	board := ui.Column(0, d.exercise.Board().Width(boardSize.W).MinHeight(boardSize.H)).Pad(0, panelMargin)
	body := ui.Split(0, ui.Spacer(), board, new(ui.Widget).Width(gap), side, ui.Spacer())
	return ui.Column(ui.Gap, d.header, ui.Row(0, body.Grow()).Grow())
}

func (d exercisePage[T]) taskCard(size float64) *ui.Widget {
	style, done := ui.Style{Size: size}, d.exercise.Done()
	if done {
		style.Ink = ui.SoftInk
	}
	top := ui.Row(12, ui.Text(d.caption, ui.Style{Size: 13, Bold: true, Ink: ui.AccentInk}), d.gauge)
	how := ui.If(!done, ui.Note(d.exercise.How()))
	return ui.Column(size/3, top, ui.Text(d.task, style), how).Card().Pad(size-2, size-4).Readable("task")
}

func (d exercisePage[T]) remarkCard(size float64) *ui.Widget {
	r := d.remark
	if r == (Remark{}) {
		return nil
	}
	icon, ink := r.Tone.sign()
	heading := ui.Row(ui.Gap, badge(icon, ink, 20), ui.Text(r.Heading, ui.Style{Size: size, Bold: true, Ink: ink}).Grow())
	card := ui.Column(4, ui.If(r.Heading != "", heading), ui.If(r.Text != "", ui.Text(r.Text, ui.Style{Size: size})))
	return card.Pad(size-2, size-4).Readable("remark").Panel(func(t *ui.Theme) (fill, line paint.Color) { return t.Card, t.Color(ink) })
}

func (d exercisePage[T]) tools() *ui.Widget {
	return ui.Tiles(ui.Gap, slices.Concat(d.exercise.Tools(), d.buttons)...)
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
	return ui.Custom(geom.Size{H: 6}, func(p *ui.Painter, w *ui.Widget) {
		const gap = 3
		width := (w.Rect.W+gap)/float64(parts) - gap
		for i := range parts {
			color := p.Theme.Raised
			if filled(i) {
				color = p.Theme.Accent
			}
			p.Round(geom.R(w.Rect.X+float64(i)*(width+gap), w.Rect.Center().Y-3, max(width, 1), 6), 3, color)
		}
	}).Grow()
}

// repeatCommand says a task again, for one who cannot read it off the screen.
func repeatCommand(env *shell.Env, task func() string) ui.Command {
	return ui.Command{Name: env.T("learn.step.repeat"), Keys: ui.Keys("i", input.RT(input.PadX)), Do: func() { env.Announce(task()) }}
}
