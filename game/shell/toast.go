package shell

import (
	"time"
	"unicode/utf8"

	"minemill/game/geom"
	"minemill/game/ui"
)

// toast is a brief message over one screen. The zero value is none.
type toast struct {
	text   string
	tone   ui.Tone
	cards  []func() *ui.Widget // the first that finds a free place is shown
	card   int                 // which that is
	screen int                 // 0 until the action that raised the toast is over, as that may yet open a screen
	ends   time.Time

	tree   ui.Tree
	place  geom.Rect
	window geom.Rect // that the place was found in
	// docked says that every place would cover a control, so the toast has a
	// strip at the foot of the window, and the screen scrolls above that.
	docked bool
}

// Toast shows and announces plain news.
func (a *App) Toast(text string) { a.Notify(ui.Neutral, text) }

// Notify shows and announces news, for about as long as it takes to read.
func (a *App) Notify(tone ui.Tone, text string) {
	a.showToast(tone, text, func() *ui.Widget { return ui.Toast(tone, text) })
	a.Announce(text)
}

// showToast shows a card that says text. Any further cards are smaller, for a crowded screen.
func (a *App) showToast(tone ui.Tone, text string, cards ...func() *ui.Widget) {
	reading := 2500*time.Millisecond + time.Duration(utf8.RuneCountInString(text))*60*time.Millisecond
	a.messages.toast = toast{text: text, tone: tone, cards: cards, ends: a.env.Now.Add(reading)}
	a.stale = true
}

// ShownToast returns the text of the toast and its place, or "" if there is none.
func (a *App) ShownToast() (text string, tone ui.Tone, place geom.Rect) {
	t := &a.messages.toast
	return t.text, t.tone, t.place
}

func (a *App) expireToast() {
	if t := &a.messages.toast; t.text != "" && a.env.Now.After(t.ends) {
		*t = toast{}
		a.stale = true
	}
}

// checkToast drops a toast whose screen has been left, and forgets its place
// in a window that has changed.
func (a *App) checkToast() {
	t := &a.messages.toast
	if t.screen != a.Screen() && t.screen != 0 {
		*t = toast{}
	}
	t.screen = a.Screen()
	if t.window != a.room() {
		t.window = a.room()
		t.place = geom.Rect{}
		t.docked = false
	}
}

// placeToast lays out the toast, and reports whether it has had to dock.
func (a *App) placeToast() (docks bool) {
	t, front := &a.messages.toast, &a.front().tree
	if t.text == "" {
		return false
	}
	if !t.docked && (t.place.Empty() || len(front.Covered(t.place)) > 0) {
		t.findPlace(front, a.room().Inset(toastMargin))
		docks = t.docked
	}
	t.tree.Set(ui.Scroll("toast", t.cards[t.card]()), t.place)
	return docks
}

func (t *toast) findPlace(over *ui.Tree, room geom.Rect) {
	for i, card := range t.cards {
		t.card = i
		if place, found := over.FreePlace(card(), room); found {
			t.place = place
			return
		}
	}
	height := min(t.cards[t.card]().HeightIn(room.W), room.H/2)
	t.place = geom.R(room.X, room.Bottom()-height, room.W, height)
	t.docked = true
}

const toastMargin = 6

// roomAboveToast returns the part of the window that the screen may show in.
func (a *App) roomAboveToast() geom.Rect {
	room := a.room()
	if t := &a.messages.toast; t.docked {
		room.H = t.place.Y - toastMargin
	}
	return room
}
