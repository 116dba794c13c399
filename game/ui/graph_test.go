package ui

import (
	"image"
	"math"
	"slices"
	"strconv"
	"testing"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
)

// A graph with no labels has an area of 200 by 100 in this room.
const graphWidth, graphHeight = 200 + 2*graphMargin, 100 + 2*graphMargin

var threePoints = Graph{Points: []GraphPoint{
	{At: geom.Pt(0, 0), Name: "first"}, {At: geom.Pt(0.5, 1), Name: "second", Hollow: true}, {At: geom.Pt(1, 0.5), Name: "third"},
}}

func TestEveryDeviceChoosesAndOpensAPoint(t *testing.T) {
	key := func(key input.Key) func(*Tree) { return func(tree *Tree) { press(tree, key) } }
	clickAt := func(device input.Device, x, y float64) func(*Tree) {
		return func(tree *Tree) { click(tree, device, geom.Pt(x, y)) }
	}
	ask := func(kind access.RequestKind, cell int) func(*Tree) {
		return func(tree *Tree) { tree.Serve(access.Request{Kind: kind, ID: "graph", Cell: cell}) }
	}
	const none = -1
	for name, c := range map[string]struct {
		do             func(*Tree)
		chosen, opened int
	}{
		"left":              {key(input.ArrowLeft), 0, none},
		"the D-pad":         {key(input.PadRight), 2, none},
		"Home":              {key(input.Home), 0, none},
		"End":               {key(input.End), 2, none},
		"A":                 {key(input.PadA), 1, 1},
		"a click":           {clickAt(input.Mouse, 12, 100), 0, 0},
		"a tap":             {clickAt(input.Touch, 200, 60), 2, 2},
		"a click far off":   {clickAt(input.Mouse, 100, 90), 1, none},
		"a reader's focus":  {ask(access.RequestFocus, 2), 2, none},
		"a reader's action": {ask(access.RequestActivate, 0), 0, 0},
	} {
		chosen, opened := 1, none
		picker := threePoints.Picker("graph", "Times", chosen, func(i int) { chosen = i }, func(i int) { opened = i })
		c.do(laidOut(graphWidth, graphHeight, picker))
		if chosen != c.chosen || opened != c.opened {
			t.Errorf("%s chose %d and opened %d, want %d and %d", name, chosen, opened, c.chosen, c.opened)
		}
	}
}

func TestAnArrowPastTheLastPointLeavesTheGraph(t *testing.T) {
	tree := laidOut(400, graphHeight, Split(Gap, threePoints.Picker("graph", "Times", 2, nil, nil).Grow(), Button("next", "Next", nil)))
	press(tree, input.ArrowRight)
	if got := tree.Focused().ID; got != "next" {
		t.Errorf("the focus is on %q", got)
	}
}

func TestAPointIsNamedToTheMouseAndTheScreenReader(t *testing.T) {
	tree := laidOut(graphWidth, graphHeight, threePoints.Picker("graph", "Times", 0, nil, nil))
	tree.Offer(input.Action{Kind: input.Move, Device: input.Mouse, At: geom.Pt(110, 10)})
	if texts := paintedTexts(tree); len(texts) != 1 || texts[0].Text.Line != "second" || texts[0].To.Size() != texts[0].Text.Bounds.Size() {
		t.Errorf("the mouse is shown %q, or not all of it", paintedLines(tree))
	}
	if cell := described(tree)[0].Grid.Cell(2); cell.Name != "third" || !image.Pt(207, 57).In(cell.Bounds) {
		t.Errorf("the reader is told of %+v", cell)
	}
}

func TestEveryDeviceMovesAGraphsCursor(t *testing.T) {
	var got []float64
	scale := access.Range{Max: 20, Step: 1, Value: 4}
	tree := laidOut(graphWidth, graphHeight, Graph{}.Slider("graph", "Game", scale, func(value float64) { got = append(got, value) }))
	if cursor := painted(tree).Shapes().RGBAAt(graphMargin+40, 50); cursor != NewTheme(Light).Soft {
		t.Errorf("where the cursor should be is %v", cursor)
	}
	tree.Offer(input.Action{Kind: input.Press, At: geom.Pt(graphMargin+102, 50), Button: input.Left, Held: input.Left})
	tree.Offer(input.Action{Kind: input.Move, At: geom.Pt(900, 50), Held: input.Left, Dragged: true})
	press(tree, input.ArrowLeft)
	press(tree, input.PadRight)
	tree.Serve(access.Request{Kind: access.RequestSetValue, ID: "graph", Value: 7})
	if want := []float64{10, 20, 3, 5, 7}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAGraphDrawsEachPartInItsPlace(t *testing.T) {
	theme := NewTheme(Light)
	graph := Graph{
		Series: []Series{
			{Points: []geom.Point{{X: 0, Y: 0.9}, {X: 1, Y: 0.9}}, Ink: AccentInk, Shaded: true},
			{Points: []geom.Point{{X: 0, Y: 0.2}, {X: 0.3, Y: 0.2}, {X: 0.6, Y: 0.2}}, Ink: GoodInk, Dashed: true},
		},
		Marks: []GraphMark{{At: geom.Pt(0.5, 0.9), Radius: 4, Ink: BadInk}},
		Rules: []float64{0},
	}
	picture := painted(laidOut(graphWidth, graphHeight, graph.Picture())).Shapes()
	for at, want := range map[image.Point]paint.Color{
		{20, 10}: theme.Accent, {100, 10}: theme.Bad, {20, 30}: paint.Mix(theme.Card, theme.Accent, 0.18), {20, 60}: {},
		{30, 80}: theme.Good, {90, 80}: {}, {20, 100}: theme.Line,
	} {
		if got := picture.RGBAAt(graphMargin+at.X, graphMargin+at.Y); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func TestACrowdedGraphDrawsOnlyWhatItHasRoomFor(t *testing.T) {
	graph := Graph{Series: make([]Series, 1), YLabels: []AxisLabel{{0, "Black"}, {1, "White"}}}
	for i := range 10_001 {
		graph.Series[0].Points = append(graph.Series[0].Points, geom.Pt(float64(i)/10_000, 0.5+math.Sin(float64(i)/500)/2))
	}
	for i := range 41 {
		graph.XLabels = append(graph.XLabels, AxisLabel{float64(i) / 40, strconv.Itoa(1990 + i)})
	}
	for width := 130.0; width < 600; width += 47 {
		tree := laidOut(width, graphHeight, graph.Picture())
		if frame := painted(tree); len(frame.Quads) > 2*int(width) || len(frame.Faults(image.Rectangle{})) > 0 {
			t.Errorf("%v wide: %d quads, and %q", width, len(frame.Quads), frame.Faults(image.Rectangle{}))
		}
		if lines := paintedLines(tree); !slices.Equal(lines[:3], []string{"Black", "White", "2030"}) {
			t.Errorf("%v wide: the labels are %q", width, lines)
		}
		for _, text := range paintedTexts(tree) {
			if text.To.Size() != text.Text.Bounds.Size() {
				t.Errorf("%v wide: %q is cut", width, text.Text.Line)
			}
		}
	}
}

func TestAProgressBarIsFilledToItsShares(t *testing.T) {
	for _, c := range []struct {
		shares []float64
		pixels int
	}{
		{[]float64{0}, 0}, {[]float64{math.NaN()}, 0}, {[]float64{0.001}, 6}, {[]float64{0.5}, 60}, {[]float64{7}, 120},
		{[]float64{1, 0, 1}, 76}, {nil, 0},
	} {
		picture, filled := painted(laidOut(120, 6, Progress(AccentInk, c.shares...))).Shapes(), 0
		for x := range 120 {
			if picture.RGBAAt(x, 3).R < 100 && picture.RGBAAt(x, 3).A > 0 {
				filled++
			}
		}
		if filled != c.pixels {
			t.Errorf("%v fill %d pixels, want %d", c.shares, filled, c.pixels)
		}
	}
}
