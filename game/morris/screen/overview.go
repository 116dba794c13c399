package screen

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/morris/history"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
)

// Overview returns the ten opponents, with a tick on each that is beaten. Pressing one starts a game.
func (e *Env) Overview() *ui.Widget {
	ladder := history.Ladder()
	lines := []*ui.Widget{e.OverviewHeading(e.T("overview.opponents"), e.OutOf(e.History.BeatenCount(), len(ladder)))}
	var rows []*ui.Widget
	for row := range slices.Chunk(ladder, len(ladder)/2) {
		var faces []*ui.Widget
		for _, opponent := range row {
			faces = append(faces, e.overviewFace(opponent))
		}
		rows = append(rows, ui.Even(0, faces...))
	}
	return ui.Column(4, append(lines, rows...)...)
}

func (e *Env) overviewFace(opponent history.Opponent) *ui.Widget {
	beaten := e.History.Beaten(opponent)
	size := min((e.Window.W-70)/5-6, geom.Clamp(e.Window.W/16, 50, 58))
	face := ui.Column(0, ui.Custom(geom.Size{W: size, H: size}, func(p *ui.Painter, w *ui.Widget) {
		disc := geom.Around(w.Rect.Center(), size, size)
		if !beaten {
			p.Tinted(disc, Portrait(opponent, art.Calm), paint.Fade(paint.White(), 0.4))
			return
		}
		p.Art(disc, Portrait(opponent, art.Pleased))
		paintBeatenTick(p, disc.Center().Add(geom.Pt(0.36*size, 0.34*size)), 0.17*size, 1.5)
	})).Pad(2, 3)
	state := e.T("overview.notBeaten")
	if beaten {
		state = e.T("overview.beaten")
	}
	face.Label = ui.Join(e.AnimalName(opponent), state)
	play := func() { e.OpenAgainst(opponent, e.Prefs().Rules.Game()) }
	return face.Pressable("opponent/"+string(opponent), play).Describe(e.T("overview.playAgainst"))
}
