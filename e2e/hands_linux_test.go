package e2e

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/internal/desktoptest"
)

// hands play with one device. A cell is its index on the board, in reading order.
type hands interface {
	press(id string)
	pick(cell int) // opens a cell, or acts on a point
	flag(cell int)
	chord(cell int)
}

// devices returns a maker of hands for each device of a guest.
func devices() map[string]func(*guest) hands {
	return map[string]func(*guest) hands{"mouse": mouse, "touch": finger, "keyboard": keyboard, "gamepad": gamepad}
}

// pointing hands go straight to a place.
type pointing struct {
	*program
	primary, secondary, middle func(desktoptest.Element)
}

func (h pointing) press(id string) { h.primary(h.widget(id)) }
func (h pointing) pick(cell int)   { h.primary(h.widget("board").Child(cell)) }
func (h pointing) flag(cell int)   { h.secondary(h.widget("board").Child(cell)) }
func (h pointing) chord(cell int)  { h.middle(h.widget("board").Child(cell)) }

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func mouse(g *guest) hands {
	with := func(button ebiten.MouseButton) func(desktoptest.Element) {
		return func(e desktoptest.Element) { g.click(centre(e.Bounds()), button) }
	}
	return pointing{g.program, with(ebiten.MouseButtonLeft), with(ebiten.MouseButtonRight), with(ebiten.MouseButtonMiddle)}
}

func finger(g *guest) hands {
	tap := func(e desktoptest.Element) { g.touch(centre(e.Bounds()), func() {}) }
	hold := func(e desktoptest.Element) {
		before := e.Name()
		g.touch(centre(e.Bounds()), func() { g.await("a long press", func() bool { return e.Name() != before }) })
	}
	return pointing{g.program, tap, hold, tap}
}

// stepping hands move the focus to a place, one press at a time.
type stepping struct {
	*program
	arrow                            func(direction image.Point)
	next, confirm, flagKey, chordKey func()
}

var (
	left  = image.Pt(-1, 0)
	right = image.Pt(1, 0)
	up    = image.Pt(0, -1)
	down  = image.Pt(0, 1)
)

func keyboard(g *guest) hands {
	arrows := map[image.Point]ebiten.Key{left: ebiten.KeyLeft, right: ebiten.KeyRight, up: ebiten.KeyUp, down: ebiten.KeyDown}
	on := func(key ebiten.Key) func() { return func() { g.key(key) } }
	return stepping{
		g.program, func(d image.Point) { g.key(arrows[d]) },
		on(ebiten.KeyTab), on(ebiten.KeyEnter), on(ebiten.KeyF), on(ebiten.KeyC),
	}
}

// The gamepad's buttons.
const (
	padA     = ebiten.StandardGamepadButtonRightBottom
	padB     = ebiten.StandardGamepadButtonRightRight
	padX     = ebiten.StandardGamepadButtonRightLeft
	padY     = ebiten.StandardGamepadButtonRightTop
	padRB    = ebiten.StandardGamepadButtonFrontTopRight
	padStart = ebiten.StandardGamepadButtonCenterRight
	padLeft  = ebiten.StandardGamepadButtonLeftLeft
	padRight = ebiten.StandardGamepadButtonLeftRight
	padUp    = ebiten.StandardGamepadButtonLeftTop
	padDown  = ebiten.StandardGamepadButtonLeftBottom
)

func gamepad(g *guest) hands {
	arrows := map[image.Point]ebiten.StandardGamepadButton{left: padLeft, right: padRight, up: padUp, down: padDown}
	on := func(button ebiten.StandardGamepadButton) func() { return func() { g.button(button) } }
	return stepping{g.program, func(d image.Point) { g.button(arrows[d]) }, on(padRB), on(padA), on(padX), on(padY)}
}

func (h stepping) press(id string) { h.tabTo(id); h.confirm() }
func (h stepping) pick(cell int)   { h.goTo(cell); h.confirm() }
func (h stepping) flag(cell int)   { h.goTo(cell); h.flagKey() }
func (h stepping) chord(cell int)  { h.goTo(cell); h.chordKey() }

// moveFocus does something that moves the focus, and waits for that.
func (p *program) moveFocus(do func()) {
	p.t.Helper()
	from := p.focus()
	do()
	p.await("the focus to move", func() bool { return p.focus() != from })
}

func (h stepping) tabTo(id string) {
	h.t.Helper()
	h.widget(id)
	h.await("the focus to settle", func() bool { return h.focus().Is(desktoptest.Focused) })
	for start := h.focus(); !strings.HasPrefix(widgetID(h.focus())+"/", id+"/"); {
		h.moveFocus(h.next)
		if h.focus() == start {
			h.t.Fatalf("the focus went round without reaching %s", id)
		}
	}
}

func (h stepping) goTo(cell int) {
	h.t.Helper()
	h.tabTo("board")
	board := h.focus().Parent()
	for _, direction := range route(placesOn(board), h.focus().Index(), cell) {
		h.moveFocus(func() { h.arrow(direction) })
	}
	if at := h.focus().Index(); at != cell {
		h.t.Fatalf("the arrows led to cell %d, not %d", at, cell)
	}
}

// placesOn returns the column and row of each cell of a board.
func placesOn(board desktoptest.Element) (places []image.Point) {
	columns := int(desktoptest.Property[int32](board, "Table.NColumns"))
	if columns == 0 {
		return morrisPlaces()
	}
	for i := range int(desktoptest.Property[int32](board, "Accessible.ChildCount")) {
		places = append(places, image.Pt(i%columns, i/columns))
	}
	return places
}

// route returns the fewest arrows from one place to another, where an arrow
// leads to the next place straight ahead.
func route(places []image.Point, from, to int) []image.Point {
	const longestStep = 3 // along the outer square of Morris
	exists := map[image.Point]bool{}
	for _, place := range places {
		exists[place] = true
	}
	ways := map[image.Point][]image.Point{places[from]: {}}
	for queue := []image.Point{places[from]}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, direction := range []image.Point{left, right, up, down} {
			next := at.Add(direction)
			for n := 1; n < longestStep && !exists[next]; n++ {
				next = next.Add(direction)
			}
			if exists[next] && ways[next] == nil {
				ways[next] = append([]image.Point{}, append(ways[at], direction)...)
				queue = append(queue, next)
			}
		}
	}
	return ways[places[to]]
}
