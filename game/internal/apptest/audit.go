package apptest

import (
	"fmt"
	"image"
	"slices"
	"time"

	"minemill/game/internal/input"
	"minemill/game/internal/settings"
	"minemill/game/internal/ui/paint"
	"minemill/i18n"
)

// window is a size of window with an interface size.
type window struct{ width, height, percent int }

// Audit looks at what is shown in every language, at the usual size, the
// smallest and some between, at 100% and 200%, and in every theme. It fails the
// test on anything clipped, overlapping, unnamed or of too little contrast.
// With MINEMILL_SHOTS set to a directory, it saves pictures there.
func (d *Driver) Audit(name string) {
	d.t.Helper()
	d.audit(name, func() {}, func() {})
}

// AuditDialog is Audit for a dialog, which open must open anew in each language.
func (d *Driver) AuditDialog(name string, open func()) {
	d.t.Helper()
	d.audit(name, open, func() { d.Key(input.Escape) })
}

func (d *Driver) audit(name string, open, shut func()) {
	d.t.Helper()
	chosen, size, language := d.Store.Settings(), d.Window.Size, d.Reader.Tree.Language
	themes := []settings.Theme{settings.LightTheme, settings.DarkTheme, settings.HighContrastTheme}
	d.Pass(2 * time.Second)
	for i, l := range i18n.Languages() {
		d.SetLanguage(string(l))
		d.Tick()
		open()
		for j, w := range []window{{1120, 740, 100}, {360, 560, 100}, {360, 560, 200}, {1120, 740, 200}, {700, 560, 100}, {430, 880, 100}} {
			d.Window.Size = image.Pt(w.width, w.height)
			d.Change(func(s *settings.Settings) { s.InterfaceSize, s.Theme = w.percent, themes[i] })
			faults, where := d.Widgets().Faults(), fmt.Sprintf("%s-%s-%dx%d-%d", name, l, w.width, w.height, w.percent)
			if j == 0 {
				faults = append(faults, d.faint()...)
			}
			for _, fault := range slices.Compact(faults) {
				d.t.Errorf("%s, %s: %s", where, themes[i], fault)
			}
			d.shoot(where)
		}
		shut()
	}
	d.Window.Size, chosen.Language = size, language
	d.Change(func(s *settings.Settings) { *s = chosen })
}

// InView fails the test unless some widgets show whole in a window of 400 × 700
// with no scrolling, in every language.
func (d *Driver) InView(ids ...string) {
	d.t.Helper()
	size, language := d.Window.Size, d.Reader.Tree.Language
	d.Window.Size = image.Pt(400, 700)
	for _, l := range i18n.Languages() {
		d.SetLanguage(string(l))
		d.Tick()
		for _, id := range ids {
			if d.Widget(id).NeedsScrolling() {
				d.t.Errorf("in %s at 400 × 700, %q is reached only by scrolling", l, id)
			}
		}
	}
	d.SetLanguage(language)
	d.Resize(size.X, size.Y)
}

// faint draws the frame, and lists each text with too little contrast to the
// pixels that it is drawn on.
func (d *Driver) faint() (faults []string) {
	img := image.NewRGBA(image.Rectangle{Max: d.frame.Size})
	for i, quad := range d.frame.Quads {
		if i >= d.frame.Veiled && quad.Text != nil {
			if contrast := leastContrast(img, quad); contrast < d.Theme().LeastContrast() {
				faults = append(faults, fmt.Sprintf("%q has a contrast of %.2f", quad.Text.Line, contrast))
			}
		}
		quad.DrawOn(img)
	}
	return faults
}

// leastContrast looks at the ground under the middle of each glyph's box.
func leastContrast(under *image.RGBA, text paint.Quad) float64 {
	least, seen := 21.0, map[paint.Color]bool{}
	for _, glyph := range text.Text.Glyphs {
		box := text.Glyph(glyph).To.Inset(2)
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if ground := under.RGBAAt(x, y); !seen[ground] {
					seen[ground] = true
					least = min(least, paint.Contrast(text.Tint, ground))
				}
			}
		}
	}
	return least
}
