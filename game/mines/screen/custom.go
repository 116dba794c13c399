package screen

import (
	"strconv"

	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/platform/access"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// leastSide is the shortest side on offer, which leaves room for mines beside
// the first opening.
const leastSide = 4

// customForm is the dialog that asks for a size. A number can be typed too.
type customForm struct {
	env   *Env
	size  minesweeper.Size
	typed int
	field *int // that typed belongs to
}

func (s *Scene) askCustom(kind minesweeper.BoardKind) {
	e := s.env
	form := &customForm{env: e, size: e.Prefs().CustomSize.Size}
	e.OpenDialog(shell.Dialog{Title: e.T("mines.customTitle"), View: func() *ui.Widget {
		return form.view(e.Closing(func() {
			size := form.chosen()
			e.changePrefs(func(s *prefs.Settings) { s.CustomSize.Size = size })
			s.newGame(history.Board{Size: size, Kind: kind})
		}))
	}})
}

// chosen returns the size within its limits. The mines asked for are kept
// apart from that, so that they come back when the board grows again.
func (f *customForm) chosen() minesweeper.Size {
	size := minesweeper.Size{Width: max(leastSide, f.size.Width), Height: max(leastSide, f.size.Height)}
	size.Mines = max(1, min(f.size.Mines, size.MaxNewMines()))
	return size
}

func (f *customForm) view(start func()) *ui.Widget {
	e, size := f.env, f.chosen()
	density := e.Text.Percent(float64(size.Mines)/float64(size.Area()), 0)
	return ui.Column(10,
		f.slider("columns", e.T("mines.columns"), &f.size.Width, size.Width, leastSide, minesweeper.MaxSide),
		f.slider("rows", e.T("mines.rows"), &f.size.Height, size.Height, leastSide, minesweeper.MaxSide),
		f.slider("count", e.T("mines.mines"), &f.size.Mines, size.Mines, 1, size.MaxNewMines()),
		ui.Note(e.T("mines.density", i18n.Args{"share": density})),
		ui.Tiles(ui.Gap, ui.Button("no", e.T("common.cancel"), e.CloseDialog), ui.Button("yes", e.T("common.newGame"), start).Primary()))
}

func (f *customForm) slider(id, label string, field *int, value, least, most int) *ui.Widget {
	scale := access.Range{Min: float64(least), Max: float64(most), Step: 1, Value: float64(value), Text: strconv.Itoa(value)}
	w := ui.Slider(id, label, scale, func(v float64) {
		*field = int(v)
		f.field = nil
	}).Captioned(scale.Text)
	w.Handle = func(_ *ui.Widget, a input.Action) bool {
		digit, _ := a.Key.Char()
		if digit < '0' || digit > '9' {
			return false
		}
		// A digit that would take the number past its limit begins another.
		f.typed = 10*f.typed + int(digit-'0')
		if f.field != field || f.typed > most {
			f.typed = int(digit - '0')
		}
		*field = f.typed
		f.field = field
		return true
	}
	return w
}
