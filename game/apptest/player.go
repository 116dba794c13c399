package apptest

import (
	"cmp"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
)

// Player works the application with one device alone. With keys or a gamepad it finds its way as a
// newcomer does: by the arrows, and by Tab or RB only to leave a board. It never presses two together.
type Player struct {
	*Driver
	device input.Device
	pad    input.PadID
}

// With returns the player of a device. Its gamepad is pad 0.
func (d *Driver) With(device input.Device) Player { return Player{Driver: d, device: device} }

// Player returns the player who holds the gamepad.
func (g Gamepad) Player() Player { return Player{g.d, input.Gamepad, g.id} }

// control is one of the things that both the keyboard and a gamepad can do.
type control struct{ key, button input.Key }

var (
	confirm  = control{input.Enter, input.PadA}
	goBack   = control{input.Escape, input.PadB}
	nextStop = control{input.Tab, input.PadRB}
)

// arrow is a control that moves the focus.
type arrow struct {
	control
	way geom.Point
}

var arrows = []arrow{
	{control{input.ArrowUp, input.PadUp}, geom.Pt(0, -1)}, {control{input.ArrowDown, input.PadDown}, geom.Pt(0, 1)},
	{control{input.ArrowLeft, input.PadLeft}, geom.Pt(-1, 0)}, {control{input.ArrowRight, input.PadRight}, geom.Pt(1, 0)},
}

func (p Player) hit(c control) {
	if p.device == input.Gamepad {
		p.Pad(p.pad).Press(c.button)
	} else {
		p.Key(c.key)
	}
}

// Use presses a control.
func (p Player) Use(id string) {
	p.t.Helper()
	if p.device.Points() {
		p.Widgets().Reveal(p.Widget(id))
		p.pointAt(p.Widget(id).Rect.Center())
		return
	}
	p.Reach(id)
	p.hit(confirm)
}

// UseCell presses a cell of a board.
func (p Player) UseCell(id string, cell int) {
	p.t.Helper()
	if p.device.Points() {
		p.pointAt(p.Cells(id)(cell).Rect.Center())
		return
	}
	p.ReachCell(id, cell)
	p.hit(confirm)
}

// ReachCell moves the focus to a cell of a board.
func (p Player) ReachCell(id string, cell int) {
	p.t.Helper()
	p.Reach(id)
	p.steer(func() (from, to geom.Rect) {
		cells := p.Cells(id)
		return cells(p.Widget(id).Grid.Focus).Rect, cells(cell).Rect
	}, func() bool { return false })
}

// Leave goes back a screen.
func (p Player) Leave() {
	p.t.Helper()
	if p.device.Points() {
		p.Use("back")
		return
	}
	if _, _, toast := p.ShownToast(); !toast.Empty() {
		p.hit(goBack)
	}
	p.hit(goBack)
}

func (p Player) pointAt(at geom.Point) {
	if p.device == input.Touch {
		p.TapAt(at)
	} else {
		p.ClickAt(at, input.Left)
	}
}

// Reach moves the focus to a widget.
func (p Player) Reach(id string) {
	p.t.Helper()
	places := func() (from, to geom.Rect) { return p.Widgets().Focused().Rect, p.Widget(id).Rect }
	p.steer(places, func() bool { return p.Focused() == "board" })
}

// steer moves the focus until it is where it is wanted. Of the arrows that it has least tried from a
// place, it takes the one that points most nearly there. Where they are trapped, it takes the next stop.
func (p Player) steer(places func() (from, to geom.Rect), trapped func() bool) {
	const patience = 80
	p.t.Helper()
	type try struct {
		from geom.Rect
		arrow
	}
	tried := map[try]int{}
	for range patience {
		from, to := places()
		if from == to {
			return
		}
		if trapped() {
			p.hit(nextStop)
			continue
		}
		off := to.Center().Sub(from.Center())
		toward := func(a arrow) float64 { return a.way.X*off.X + a.way.Y*off.Y }
		best := slices.MinFunc(arrows, func(a, b arrow) int {
			return cmp.Or(tried[try{from, a}]-tried[try{from, b}], cmp.Compare(toward(b), toward(a)))
		})
		tried[try{from, best}]++
		p.hit(best.control)
	}
	_, to := places()
	p.t.Fatalf("%d presses leave the focus on %q, short of %v; the screen has:\n%s", patience, p.Focused(), to, p.Text())
}
