package apptest

import (
	"fmt"
	"image"
	"slices"
	"time"

	"minemill/game/input"
	"minemill/game/settings"
	"minemill/i18n"
)

// window is a size of window with an interface size.
type window struct{ width, height, percent int }

// Audit looks at what is shown in every language, at the usual size, the
// smallest, some between and up to 4K, at 100% and 200%, and in every theme. It fails the
// test on anything clipped, overlapping, covered, unnamed or of too little contrast,
// on half a row and on a missing glyph. With MINEMILL_SHOTS set to a directory, it
// saves pictures there.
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
	windows := []window{{1120, 740, 100}, {360, 560, 100}, {360, 560, 200}, {1120, 740, 200}, {700, 560, 100}, {430, 880, 100}}
	large := []window{{1920, 1080, 100}, {3840, 2160, 100}, {1920, 1080, 200}}
	d.Pass(2 * time.Second)
	for i, l := range i18n.Languages() {
		d.SetLanguage(string(l))
		d.Tick()
		open()
		theme := themes[i%len(themes)]
		// A large window is the usual one enlarged, so the languages take turns at them.
		for j, w := range append(slices.Clip(windows), large[i%len(large)]) {
			d.Window.Size = image.Pt(w.width, w.height)
			d.Change(func(s *settings.Settings) { s.InterfaceSize, s.Theme = w.percent, theme })
			faults, where := d.Faults(), fmt.Sprintf("%s-%s-%dx%d-%d", name, l, w.width, w.height, w.percent)
			if j == 0 {
				faults = append(faults, d.frame.Faint(d.Theme().LeastContrast())...)
			}
			for _, fault := range slices.Compact(faults) {
				d.t.Errorf("%s, %s: %s", where, theme, fault)
			}
			d.Shoot(where)
		}
		shut()
	}
	d.Window.Size = size
	chosen.Language = language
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

// Faults lists what is wrong with the window as it is, but for contrast.
func (d *Driver) Faults() []string {
	_, _, toast := d.ShownToast()
	faults := slices.Concat(d.Widgets().Faults(), d.frame.Faults(toast.Pixels(d.Scale())))
	for _, control := range d.Widgets().Covered(toast) {
		faults = append(faults, fmt.Sprintf("the toast covers %q", control.ID))
	}
	return faults
}
