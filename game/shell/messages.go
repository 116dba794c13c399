package shell

import (
	"slices"
	"strconv"

	"minemill/game/platform/access"
	"minemill/game/platform/sound"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// messages is what the application has to tell the player, whatever the screen.
type messages struct {
	notices   []store.Notice // each a banner until it is closed
	upgrading bool           // the records are being moved to a newer format
	toast     toast
	trophies  trophyNews
	speech    string // for the screen reader, at the end of the tick
}

// Announce has the screen reader say text. All of one tick is said as one.
func (a *App) Announce(text string) { a.messages.speech = ui.Join(a.messages.speech, text) }

// Play plays a sound, if sound is on. A gamepad rumbles with some.
func (a *App) Play(effect sound.Effect) {
	a.rumble(effect)
	if chosen := a.Settings(); chosen.Sound {
		a.options.Play(effect, chosen.Volume)
	}
}

// watchStore follows what the store, or another window through it, has changed.
func (a *App) watchStore() {
	if upgrading := a.options.Store.Upgrading(); upgrading != a.messages.upgrading {
		a.messages.upgrading = upgrading
		a.stale = true
	}
	revision := a.options.Store.Revision()
	if revision == a.revision {
		return
	}
	a.revision = revision
	a.stale = true
	for _, notice := range a.options.Store.TakeNotices() {
		if notice.Kind == store.SavingAgain {
			a.messages.notices = slices.DeleteFunc(a.messages.notices, func(n store.Notice) bool { return n.Err != nil })
			a.Notify(ui.Good, a.noticeText(notice))
			continue
		}
		text := a.noticeText(notice)
		if !slices.ContainsFunc(a.messages.notices, func(n store.Notice) bool { return a.noticeText(n) == text }) {
			a.messages.notices = append(a.messages.notices, notice)
			a.Announce(text)
		}
	}
}

func (a *App) noticeText(n store.Notice) string {
	args := i18n.Args{"path": n.Path, "key": n.Key, "line": n.Line}
	if n.Err != nil {
		args["cause"] = Cause(&a.env, n.Err)
	}
	return a.env.T(string(n.Kind), args)
}

// banners returns a bar for each notice, to stand above the screen.
func (a *App) banners() (bars []*ui.Widget) {
	if a.messages.upgrading {
		quiet := ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk, Align: paint.Center}
		text := a.env.T("store.upgrading")
		bars = append(bars, ui.Text(text, quiet).As(access.RoleLabel, text))
	}
	for i, notice := range a.messages.notices {
		text := a.noticeText(notice)
		dismiss := ui.Button("notice/"+strconv.Itoa(i), a.env.T("common.close"), func() {
			a.messages.notices = slices.Delete(a.messages.notices, i, i+1)
		}).Icon(ui.IconCross).Describe(text)
		words := ui.Text(text, ui.Style{Size: ui.SmallSize}).As(access.RoleLabel, text)
		bar := ui.Fit(ui.Row(10, ui.Bad.Symbol(), words.Grow(), dismiss).Squeezable(), ui.Column(ui.Gap, words, dismiss)).Pad(12, 6)
		bars = append(bars, bar.Panel(func(t *ui.Theme) (fill, line paint.Color) { return t.Card, t.Bad }))
	}
	return bars
}
