package screen

import (
	"slices"
	"strconv"
	"time"

	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// noFigure stands for a figure that a game does not have, or not yet.
const noFigure = "–"

// figureSheet puts a game's figures into words. It keeps the ZiNi of the last
// layout, which is too slow to work out for each frame. The zero value is ready.
type figureSheet struct {
	layout          *minesweeper.Layout
	zini, humanZiNi string
}

// figure returns a value with the messages that name it and explain it.
func figure(e *Env, caption, about, value string) shell.Figure {
	return shell.Figure{Caption: e.T(caption), Value: value, About: e.T(about)}
}

// list returns the figures at a time on the clock: the speed and the efficiency,
// after a loss the estimated time, and all others if the player has asked for them.
//
// withhold leaves out the values that depend on the covered cells. The 3BV solved is
// one of them: a number adds to it only if no empty cell lies beside it.
func (sheet *figureSheet) list(e *Env, game *minesweeper.Game, elapsed time.Duration, withhold bool) []shell.Figure {
	f := game.Figures()
	f.Time = elapsed
	ofMines := func(caption, about, value string) shell.Figure {
		if withhold {
			return shell.Figure{Caption: e.T(caption), Value: noFigure, About: ui.Join(e.T(about), e.T("figures.withheld"))}
		}
		return figure(e, caption, about, value)
	}
	estimate := noFigure
	if f.EstimatedTime() > 0 {
		estimate = e.Seconds(f.EstimatedTime())
	}
	list := []shell.Figure{
		ofMines("figures.speed", "figures.about.speed", e.Text.Decimal(f.Speed(), 2)),
		ofMines("figures.efficiency", "figures.about.efficiency", e.Text.Percent(f.Efficiency(), 0)),
	}
	if e.Prefs().AllFigures || game.Status() == minesweeper.Lost {
		list = append(list, ofMines("figures.estimate", "figures.about.estimate", estimate))
	}
	if !e.Prefs().AllFigures {
		return list
	}
	solved, stnb := strconv.Itoa(f.Solved)+"/"+strconv.Itoa(f.ThreeBV), noFigure
	switch layout := game.Layout(); {
	case layout == nil || withhold:
		*sheet = figureSheet{zini: noFigure, humanZiNi: noFigure}
		solved = noFigure
	case layout != sheet.layout:
		*sheet = figureSheet{layout, strconv.Itoa(layout.ZiNi()), strconv.Itoa(layout.HumanZiNi())}
	}
	if score, ok := f.STNB(); ok {
		stnb = e.Text.Decimal(score, 2)
	}
	return append(list,
		ofMines("figures.threeBV", "figures.about.threeBV", solved),
		ofMines("figures.zini", "figures.about.zini", sheet.zini),
		ofMines("figures.humanZiNi", "figures.about.humanZiNi", sheet.humanZiNi),
		figure(e, "figures.left", "figures.about.left", strconv.Itoa(f.Left)),
		figure(e, "figures.right", "figures.about.right", strconv.Itoa(f.Right)),
		figure(e, "figures.double", "figures.about.double", strconv.Itoa(f.Double)),
		ofMines("figures.throughput", "figures.about.throughput", e.Text.Decimal(f.Throughput(), 2)),
		figure(e, "figures.correctness", "figures.about.correctness", e.Text.Percent(f.Correctness(), 0)),
		ofMines("figures.stnb", "figures.about.stnb", stnb),
	)
}

func (s *Scene) figureList() []shell.Figure {
	return s.figures.list(s.env, s.play.Game(), s.play.Elapsed(), s.play.CanSetTime())
}

// figureGrid returns figures in equal cells, on as few full lines as a width
// allows. Its height does not depend on their values. Pressing it explains them.
func figureGrid(e *Env, figures []shell.Figure, width float64) *ui.Widget {
	const leastWidth = 76
	perLine := max(1, min(len(figures), int(width/leastWidth)))
	for len(figures)%perLine != 0 && perLine > 3 {
		perLine--
	}
	var lines []*ui.Widget
	for line := range slices.Chunk(figures, perLine) {
		var cells []*ui.Widget
		for _, f := range line {
			cells = append(cells, ui.Column(0,
				ui.Line(f.Caption, ui.Style{Size: 12, Ink: ui.SoftInk, Align: paint.Center}),
				ui.Line(f.Value, ui.Style{Size: 16, Bold: true, Align: paint.Center}),
			).Width(width/float64(perLine)))
		}
		lines = append(lines, ui.Row(0, cells...))
	}
	// The label holds no values, which a screen reader would read out as they tick.
	grid := ui.Column(2, lines...).MaxWidth(width)
	grid.Label = e.T("figures.title")
	return grid.Pressable("figures", func() { explainFigures(e, figures) })
}

// explainFigures lists figures, each with the line that explains it.
func explainFigures(e *Env, figures []shell.Figure) {
	e.OpenDialog(shell.Dialog{Title: e.T("figures.title"), Width: 560, Cross: true, View: func() *ui.Widget {
		var lines []*ui.Widget
		for i, f := range figures {
			name := ui.Text(f.Caption+": "+f.Value, ui.Style{Size: 15, Bold: true})
			lines = append(lines, ui.Column(0, name, ui.Note(f.About)).Pad(6, 3).Readable("figure/"+strconv.Itoa(i)))
		}
		return ui.Column(2, lines...)
	}})
}
