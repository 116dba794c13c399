package ui

import "minemill/game/geom"

// Row sets widgets side by side, each in the middle of the row's height. Where
// room is short their texts wrap.
func Row(gap float64, children ...*Widget) *Widget { return container(row{gap: gap}, children) }

// Split is a Row whose widgets all take its full height.
func Split(gap float64, children ...*Widget) *Widget {
	return container(row{gap: gap, stretch: true}, children)
}

// Even is a Split whose widgets are equally wide, where there is room.
func Even(gap float64, children ...*Widget) *Widget {
	return container(row{gap: gap, stretch: true, even: true}, children)
}

// Flow is a Row that goes on to new lines where room is short.
func Flow(gap float64, children ...*Widget) *Widget {
	return container(row{gap: gap, wrap: true}, children)
}

// Tiles is Even on as many lines as it takes, with the lines equally full.
func Tiles(gap float64, children ...*Widget) *Widget {
	return container(row{gap: gap, stretch: true, even: true, wrap: true}, children)
}

type row struct {
	gap                 float64
	stretch, even, wrap bool
}

func (r row) span(w *Widget) span {
	s := r.lineSpan(w.Children)
	if r.wrap {
		s.least = column{}.span(w).least
	}
	return s
}

func (r row) lineSpan(line []*Widget) span {
	s := span{gaps(r.gap, len(line)), gaps(r.gap, len(line))}
	for _, child := range line {
		s = span{s.least + child.widths().least, s.natural + child.widths().natural}
	}
	return s
}

// lines breaks the children into lines that fit.
func (r row) lines(children []*Widget, width float64) (lines [][]*Widget) {
	if !r.wrap {
		return [][]*Widget{children}
	}
	fill := func(most int) (lines [][]*Widget) {
		for rest := children; len(rest) > 0; {
			n := 1
			for n < min(most, len(rest)) && r.lineSpan(rest[:n+1]).natural <= width+tolerance {
				n++
			}
			lines = append(lines, rest[:n])
			rest = rest[n:]
		}
		return lines
	}
	lines = fill(len(children))
	if r.even && len(lines) > 1 {
		if level := fill((len(children) + len(lines) - 1) / len(lines)); len(level) == len(lines) {
			return level
		}
	}
	return lines
}

// share divides a line's width among its widgets.
func (r row) share(line []*Widget, width float64) []float64 {
	widths, total, weights := make([]float64, len(line)), r.lineSpan(line), growth(line)
	spacing := gaps(r.gap, len(line))
	for i, child := range line {
		switch c := child.widths(); {
		case width < total.least:
			widths[i] = c.least * (width - spacing) / (total.least - spacing)
		case width < total.natural:
			widths[i] = c.least + (c.natural-c.least)*(width-total.least)/(total.natural-total.least)
		case weights > 0 && !r.even:
			widths[i] = c.natural + (width-total.natural)*child.bounds.grow/weights
		default:
			widths[i] = c.natural
		}
	}
	if r.even && width > total.natural {
		level(widths, width-spacing)
	}
	return widths
}

// level widens the narrowest, as water would, until all add up to total.
func level(widths []float64, total float64) {
	line := total / float64(len(widths))
	for range widths {
		room, below := total, 0.0
		for _, width := range widths {
			if width > line {
				room -= width
			} else {
				below++
			}
		}
		line = room / max(below, 1)
	}
	for i := range widths {
		widths[i] = max(widths[i], line)
	}
}

func lineHeight(line []*Widget, widths []float64) (height float64) {
	for i, child := range line {
		height = max(height, child.HeightIn(widths[i]))
	}
	return height
}

func (r row) height(w *Widget, width float64) float64 {
	lines := r.lines(w.Children, width)
	height := gaps(r.gap, len(lines))
	for _, line := range lines {
		height += lineHeight(line, r.share(line, width))
	}
	return height
}

func (r row) arrange(w *Widget, room geom.Rect) {
	lines, y := r.lines(w.Children, room.W), room.Y
	spare := max(0, room.H-r.height(w, room.W)) / float64(len(lines))
	for _, line := range lines {
		widths, x := r.share(line, room.W), room.X
		height := lineHeight(line, widths) + spare
		for i, child := range line {
			own := height
			if !r.stretch {
				own = child.HeightIn(widths[i])
			}
			child.place(geom.R(x, y+(height-own)/2, widths[i], own))
			x += widths[i] + r.gap
		}
		y += height + r.gap
	}
}
