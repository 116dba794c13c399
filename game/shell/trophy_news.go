package shell

import (
	"slices"
	"strings"
	"time"

	"minemill/game/geom"
	"minemill/game/platform/sound"
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui"
)

// Sober is a Scene that may have a look with no confetti.
type Sober interface {
	IsSober() bool
}

// trophyNews tells of each trophy that play in this window earns. Those that are there at
// the start, or that an import or another window brings, are no news.
type trophyNews struct {
	stamp  store.Stamp
	earned map[string]bool // by name; nil until the records have been read
	added  int             // how many entries this window had added by the last tick

	told  []trophy.Trophy // in the last toast
	toast string
	at    time.Time
}

// watchTrophies works the trophies out whenever the records have changed.
func (a *App) watchTrophies() {
	news, stored := &a.messages.trophies, a.options.Store
	added := stored.AddedHere()
	justAdded := len(added) > news.added
	news.added = len(added)
	if stored.ListError() != nil || news.earned != nil && stored.Unchanged(news.stamp) {
		return
	}
	news.stamp = stored.Stamp()
	var fresh []trophy.Trophy
	earned := map[string]bool{}
	for _, t := range a.Trophies() {
		earned[t.Name] = t.IsEarned()
		if t.IsEarned() && news.isNews(t, added, justAdded) {
			fresh = append(fresh, t)
		}
	}
	news.earned = earned
	if len(fresh) > 0 {
		a.celebrate(fresh)
	}
}

func (n *trophyNews) isNews(t trophy.Trophy, addedHere []store.ID, justAdded bool) bool {
	switch {
	case n.earned == nil || n.earned[t.Name]:
		return false
	case t.By == "":
		return justAdded
	}
	return slices.Contains(addedHere, t.By)
}

// celebrate shows new trophies in a toast, which covers no board. A trophy that comes while
// another is shown joins it.
func (a *App) celebrate(fresh []trophy.Trophy) {
	news := &a.messages.trophies
	if !a.showsTrophies() {
		news.told = nil
		news.at = a.env.Now
		a.Play(sound.Star)
	}
	news.told = append(news.told, fresh...)
	news.toast = a.env.trophiesText(news.told)
	a.showToast(ui.Good, news.toast,
		func() *ui.Widget { return a.env.trophyToast(news.told) },
		func() *ui.Widget { return a.env.slimTrophyToast(news.told) })
	a.Announce(a.env.trophiesText(fresh))
	for _, t := range fresh {
		a.Announce(a.env.T(t.How))
	}
}

func (a *App) showsTrophies() bool {
	text, _, _ := a.ShownToast()
	return text != "" && text == a.messages.trophies.toast
}

func (e *Env) trophyNames(trophies []trophy.Trophy) (names []string) {
	for _, t := range trophies {
		names = append(names, e.T(t.Name))
	}
	return names
}

func (e *Env) trophiesText(trophies []trophy.Trophy) string {
	return e.N("overview.newTrophy", len(trophies)) + ": " + e.Text.List(e.trophyNames(trophies))
}

func (e *Env) trophyToast(trophies []trophy.Trophy) *ui.Widget {
	words := ui.Column(0,
		ui.Text(e.N("overview.newTrophy", len(trophies)), ui.Style{Size: 13, Ink: ui.SoftInk}),
		ui.Text(strings.Join(e.trophyNames(trophies), " · "), ui.Style{Bold: true}))
	return medalsBeside(words, trophies, 36).Pad(12, 5)
}

// slimTrophyToast has one line, which names a trophy only if it is alone.
func (e *Env) slimTrophyToast(trophies []trophy.Trophy) *ui.Widget {
	text := e.N("overview.newTrophy", len(trophies))
	if len(trophies) == 1 {
		text = e.trophiesText(trophies)
	}
	return medalsBeside(ui.Text(text, ui.Style{Size: ui.SmallSize, Bold: true}), trophies, 20).Pad(12, 3)
}

func medalsBeside(words *ui.Widget, trophies []trophy.Trophy, width float64) *ui.Widget {
	const mostMedals = 3
	var medals []*ui.Widget
	for _, t := range trophies[:min(len(trophies), mostMedals)] {
		medals = append(medals, medal(t, width))
	}
	card := ui.Row(10, ui.Row(2, medals...), words.Grow())
	card.Paint = ui.Toast(ui.Good, "").Paint
	return card
}

// paintTrophyConfetti throws confetti from the toast, and not over the whole window, as the
// next game may have begun.
func (a *App) paintTrophyConfetti(p *ui.Painter) {
	if scene, ok := a.Top().(Sober); ok && scene.IsSober() || !a.showsTrophies() {
		return
	}
	_, _, place := a.ShownToast()
	p.Confetti(geom.Around(place.Center(), place.W+80, 220), a.messages.trophies.at)
}
