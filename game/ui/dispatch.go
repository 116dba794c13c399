package ui

import "minemill/game/input"

// Offer gives an action to the widgets that handle such actions themselves, and
// reports whether one took it. Pointer actions always end here.
func (t *Tree) Offer(a input.Action) bool {
	switch a.Kind {
	case input.KeyPress:
		if a.Aslant {
			t.stepAslant(a)
			return true
		}
		taker := bubble(t.Focused(), a)
		t.chase = t.chase || taker != nil
		return taker != nil
	case input.Scroll, input.Zoom:
		t.scrollOrZoom(a)
	default:
		t.point(a)
	}
	return true
}

// stepAslant gives the second direction of a diagonal to a grid with rows and columns. Elsewhere it is a slip of the thumb.
func (t *Tree) stepAslant(a input.Action) {
	if w := t.Focused(); w != nil && w.Grid != nil && w.Grid.Rows > 1 {
		w.offer(a)
		t.chase = true
	}
}

// Navigate does what a key does on any screen, and reports whether it is such a key.
func (t *Tree) Navigate(a input.Action) bool {
	d, travels := a.Direction()
	if t.jumpInList(a) || a.Is(input.Enter) && !a.Repeat && t.confirmDialog() {
		return true
	}
	switch {
	case travels:
		t.travel(d)
	case a.Is(input.Tab, input.PadRB):
		t.step(1)
	case a.Is(input.BackTab, input.PadLB):
		t.step(-1)
	case a.Is(input.PageDown):
		t.page(0.8 * t.root.Rect.H)
	case a.Is(input.PageUp):
		t.page(-0.8 * t.root.Rect.H)
	case a.Confirms() && a.Repeat:
	case a.Confirms():
		t.Focused().activate()
	default:
		return false
	}
	return true
}

func (w *Widget) activate() {
	if w != nil && w.Activate != nil && !w.Disabled {
		w.Activate()
	}
}

// offer gives an action to w's own handler, and reports whether that took it.
func (w *Widget) offer(a input.Action) bool { return w.Handle != nil && !w.Disabled && w.Handle(w, a) }

// bubble offers an action to w and then to what holds it, and returns who took it.
func bubble(w *Widget, a input.Action) *Widget {
	for ; w != nil; w = w.parent {
		if w.offer(a) {
			return w
		}
	}
	return nil
}

// page scrolls around the focus, or else the first Scroll that can move.
func (t *Tree) page(by float64) {
	moved := t.scrollBy(t.Focused(), by)
	t.root.Walk(func(w *Widget) {
		if s, ok := w.layout.(*scroll); ok && !moved {
			moved = t.scrollTo(w, s.offset+s.rest+by)
		}
	})
}

func (t *Tree) scrollOrZoom(a input.Action) {
	target := t.root.at(a.At)
	if a.Device == input.Gamepad {
		target = t.Focused()
	}
	taker := bubble(target, a)
	switch {
	case taker != nil, a.Kind == input.Zoom:
	case a.Device == input.Gamepad:
		t.page(-a.Delta.Y)
	default:
		t.scrollBy(target, -a.Delta.Y)
	}
}

func (t *Tree) point(a input.Action) {
	under := t.root.at(a.At)
	control := t.controlOf(under)
	t.pointer, t.hover = a.At, ""
	if control != nil {
		t.hover = control.ID
	}
	switch {
	case a.Kind == input.Press && a.Held == a.Button:
		t.captor, t.dragged = "", ""
		t.press(under, control, a)
	case t.dragged != "":
		t.drag(a)
	case t.captor != "":
		t.follow(a)
	case a.Kind == input.Move && a.Held == 0:
		bubble(under, a)
	}
	if a.Held == 0 {
		t.captor, t.dragged = "", ""
	}
}

// controlOf returns the control that a pointer over w is on, or nil.
func (t *Tree) controlOf(w *Widget) *Widget {
	for ; w != nil && !w.Focusable; w = w.parent {
		if w.Proxy != "" {
			return t.byID[w.Proxy]
		}
	}
	return w
}

func (t *Tree) press(under, control *Widget, a input.Action) {
	for w := under; w != nil; w = w.parent {
		if s, ok := w.layout.(*scroll); ok && s.limit >= 1 && a.At.X > w.Rect.Right()-barWidth {
			t.dragged, t.byBar = w.ID, true
			t.dragBar(w, a.At.Y)
			return
		}
	}
	if control == nil {
		t.dragged, t.byBar = draggable(under, a), false
		return
	}
	t.focus, t.captor = control.ID, control.ID
	control.offer(a)
}

// follow passes the rest of a press to the widget that it began on.
func (t *Tree) follow(a input.Action) {
	w := t.byID[t.captor]
	if w == nil || w.offer(a) {
		return
	}
	switch {
	case a.Kind == input.Move && a.Dragged && draggable(w, a) != "":
		t.captor = ""
		t.dragged, t.byBar = draggable(w, a), false
		if w.Handle != nil {
			w.Handle(w, input.Action{Kind: input.Cancel, Device: a.Device, At: a.At})
		}
		t.drag(a)
	case a.Kind == input.Release && a.Button == input.Left && t.hover == w.ID:
		w.activate()
	}
}

// draggable returns the ID of the Scroll that a finger on w takes hold of, or "".
func draggable(w *Widget, a input.Action) string {
	for ; w != nil && a.Device == input.Touch; w = w.parent {
		if s, ok := w.layout.(*scroll); ok && s.limit >= 1 {
			return w.ID
		}
	}
	return ""
}

func (t *Tree) drag(a input.Action) {
	switch w := t.byID[t.dragged]; {
	case w == nil || a.Kind != input.Move:
	case t.byBar:
		t.dragBar(w, a.At.Y)
	default:
		t.scrollBy(w, -a.Delta.Y)
	}
}
