package ui

import (
	"minemill/game/geom"
	"minemill/game/ui/paint"
)

// layout sizes one kind of widget and places its children. Width comes first:
// a widget says how wide it can be, is given a width, and then says how high
// it must be. A widget with no layout has only the sizes set on it.
type layout interface {
	span(w *Widget) span
	height(w *Widget, width float64) float64
	arrange(w *Widget, content geom.Rect)
}

// sizeless is a layout that asks for no room and places nothing. Others embed it.
type sizeless struct{}

func (sizeless) span(*Widget) span               { return span{} }
func (sizeless) height(*Widget, float64) float64 { return 0 }
func (sizeless) arrange(*Widget, geom.Rect)      {}

// span is the least width that a widget can do with, and the one it would like.
type span struct{ least, natural float64 }

// bounds are the sizes set on a widget from outside.
type bounds struct {
	minWidth, maxWidth, minHeight float64
	pad                           geom.Size
	grow                          float64
	hug, squeezable, yields       bool
	align                         paint.Align
}

// Grow gives the widget a share of what its row or column has to spare.
func (w *Widget) Grow() *Widget { return w.GrowBy(1) }

// GrowBy is Grow with a weight other than 1.
func (w *Widget) GrowBy(weight float64) *Widget {
	w.bounds.grow = weight
	return w
}

// Rest gives the widget what its row has left once all others have their natural width.
func (w *Widget) Rest() *Widget {
	w.bounds.yields = true
	return w.Grow()
}

// MinWidth makes the widget at least so wide, where there is room.
func (w *Widget) MinWidth(width float64) *Widget {
	w.bounds.minWidth = width
	return w
}

// MaxWidth makes the widget at most so wide, in the middle of any more room.
func (w *Widget) MaxWidth(width float64) *Widget {
	w.bounds.maxWidth, w.bounds.align = width, paint.Center
	return w
}

// Width fixes the widget's width, where there is room.
func (w *Widget) Width(width float64) *Widget { return w.MinWidth(width).MaxWidth(width) }

// MinHeight makes the widget at least so high.
func (w *Widget) MinHeight(height float64) *Widget {
	w.bounds.minHeight = height
	return w
}

// Pad leaves room inside the widget, at the sides and at the top and bottom.
func (w *Widget) Pad(x, y float64) *Widget {
	w.bounds.pad = geom.Size{W: x, H: y}
	return w
}

// Hug keeps the widget at its natural width, at one side of any more room.
func (w *Widget) Hug(align paint.Align) *Widget {
	w.bounds.hug, w.bounds.align = true, align
	return w
}

func (w *Widget) widths() span {
	if w.span == nil {
		var s span
		if w.layout != nil {
			s = w.layout.span(w)
		}
		b := w.bounds
		if b.yields {
			s.natural = s.least
		}
		s = span{max(s.least+2*b.pad.W, b.minWidth), max(s.natural+2*b.pad.W, b.minWidth)}
		if b.maxWidth > 0 {
			s = span{min(s.least, b.maxWidth), min(s.natural, b.maxWidth)}
		}
		w.span = &s
	}
	return *w.span
}

// widthIn returns how much of the room the widget takes.
func (w *Widget) widthIn(room float64) float64 {
	switch {
	case w.bounds.hug:
		return min(room, w.widths().natural)
	case w.bounds.maxWidth > 0:
		return min(room, w.bounds.maxWidth)
	}
	return room
}

// HeightIn returns the height that the widget needs in a room of some width.
func (w *Widget) HeightIn(room float64) float64 {
	if width := w.widthIn(room); w.heightAt.W != width || width == 0 {
		height := 2 * w.bounds.pad.H
		if w.layout != nil {
			height += w.layout.height(w, width-2*w.bounds.pad.W)
		}
		w.heightAt = geom.Size{W: width, H: max(height, w.bounds.minHeight)}
	}
	return w.heightAt.H
}

// place lays out the widget and all in it.
func (w *Widget) place(room geom.Rect) {
	width := w.widthIn(room.W)
	w.Rect = geom.R(room.X+(room.W-width)*float64(w.bounds.align), room.Y, width, room.H)
	if w.layout != nil {
		w.layout.arrange(w, w.content())
	}
	for _, child := range w.Children {
		child.parent = w
	}
}

// content returns the room inside the widget's padding.
func (w *Widget) content() geom.Rect {
	pad := w.bounds.pad
	return geom.R(w.Rect.X+pad.W, w.Rect.Y+pad.H, w.Rect.W-2*pad.W, w.Rect.H-2*pad.H)
}

// Column stacks widgets, each as wide as the column.
func Column(gap float64, children ...*Widget) *Widget { return container(column{gap}, children) }

type column struct{ gap float64 }

func (column) span(w *Widget) (s span) {
	for _, child := range w.Children {
		c := child.widths()
		s = span{max(s.least, c.least), max(s.natural, c.natural)}
	}
	return s
}

func (c column) height(w *Widget, width float64) float64 {
	height := gaps(c.gap, len(w.Children))
	for _, child := range w.Children {
		height += child.HeightIn(width)
	}
	return height
}

func (c column) arrange(w *Widget, r geom.Rect) {
	spare, y := max(0, r.H-c.height(w, r.W)), r.Y
	weights := growth(w.Children)
	for _, child := range w.Children {
		height := child.HeightIn(r.W)
		if weights > 0 {
			height += spare * child.bounds.grow / weights
		}
		child.place(geom.R(r.X, y, r.W, height))
		y += height + c.gap
	}
}

func gaps(gap float64, n int) float64 { return gap * float64(max(n-1, 0)) }

func growth(children []*Widget) (weights float64) {
	for _, child := range children {
		weights += child.bounds.grow
	}
	return weights
}

// Fit shows the first alternative whose natural width fits, or else the last.
// This is how controls reflow.
func Fit(alternatives ...*Widget) *Widget {
	w := container(nil, alternatives)
	w.layout = fit{w.Children}
	w.Children = w.Children[:1]
	return w
}

type fit struct{ alternatives []*Widget }

func (f fit) choose(width float64) *Widget {
	last := len(f.alternatives) - 1
	for _, w := range f.alternatives[:last] {
		if s := w.widths(); s.natural <= width+tolerance || w.bounds.squeezable && s.least <= width {
			return w
		}
	}
	return f.alternatives[last]
}

func (f fit) span(*Widget) span {
	return span{f.choose(0).widths().least, f.alternatives[0].widths().natural}
}

func (f fit) height(_ *Widget, width float64) float64 { return f.choose(width).HeightIn(width) }

func (f fit) arrange(w *Widget, r geom.Rect) {
	w.Children = []*Widget{f.choose(r.W)}
	w.Children[0].place(r)
}

// tolerance absorbs rounding when a width is compared with its own sum.
const tolerance = 0.01

// Squeezable makes Fit take the widget as long as it fits with its texts wrapped.
func (w *Widget) Squeezable() *Widget {
	w.bounds.squeezable = true
	return w
}
