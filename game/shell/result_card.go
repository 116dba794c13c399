package shell

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// ResultCard returns a result on a card that is as high as it needs, within a room.
// What does not fit goes on further pages, so nothing scrolls. With the card's lower
// edge held still, Again and the Actions are in one place for every result.
func (e *Env) ResultCard(r Result, room geom.Size) *ui.Widget {
	const pad = 20
	return e.resultSheet(r, geom.Size{W: room.W - 2*pad, H: room.H - 2*pad}).Card().Pad(pad, pad)
}

// ResultBanner returns a result on one wide, low card. words, which may be nil,
// stands under the headline in place of the remarks.
func (e *Env) ResultBanner(r Result, words *ui.Widget) *ui.Widget {
	headline := ui.Text(r.Headline, ui.Style{Size: 21, Bold: true, Ink: r.Outcome.ink()})
	var head *ui.Widget
	if words != nil {
		head = ui.Text(r.Headline+" · "+r.Figure, ui.Style{Bold: true, Ink: r.Outcome.ink()})
		head = ui.Column(0, head.Readable("result"), words)
	} else {
		var remarks string
		for _, remark := range r.Remarks {
			remarks = ui.Join(remarks, remark.Text)
		}
		head = ui.Row(20, ui.Text(r.Figure, ui.Style{Size: 40, Bold: true}), ui.Column(0, headline, ui.Note(remarks)).Rest())
		head.Label = r.Spoken()
		head.Readable("result")
	}
	parts := []*ui.Widget{r.emblem(48), head.Rest()}
	if words == nil {
		for _, f := range r.Figures[:min(2, len(r.Figures))] {
			parts = append(parts, ui.Stat(f.Caption, f.Value, 18))
		}
	}
	buttons := []*ui.Widget{r.AgainButton()}
	for _, action := range r.Actions {
		buttons = append(buttons, action.Button(action.ID))
	}
	// The buttons keep to the lower edge, however many lines the words take.
	const above = 16
	tools := ui.Column(0, ui.Spacer(), ui.Row(ui.Gap, buttons...).Pad(0, above))
	return ui.Split(16, ui.Row(16, parts...).Rest(), tools).Card().Pad(16, 2)
}

// Confetti returns a widget of no height that throws confetti over the window from
// the end of a game. It goes last on its page, to be painted over all else.
func (e *Env) Confetti(end *GameEnd) *ui.Widget {
	return ui.Custom(geom.Size{}, func(p *ui.Painter, _ *ui.Widget) {
		half := e.Window.W / 2
		p.Confetti(geom.R(0, 0, half, e.Window.H), end.at)
		p.Confetti(geom.R(half, 0, half, 0.8*e.Window.H), end.at)
	})
}

const resultGap = 10

// resultSheet returns a page of a result over its buttons.
func (e *Env) resultSheet(r Result, room geom.Size) *ui.Widget {
	buttons := ui.Column(ui.Gap, r.AgainButton(), actionTiles(r.Actions))
	room.H -= buttons.HeightIn(room.W) + 2*resultGap
	head := resultHero(r)
	rest := slices.Concat(r.Extras, e.figureLines(r), []*ui.Widget{actionTiles(r.Offers)}, r.Details)
	rest = slices.DeleteFunc(rest, func(w *ui.Widget) bool { return w == nil })
	pages := paginate(append([]*ui.Widget{head}, rest...), room)
	if len(pages) > 1 {
		rest = append([]*ui.Widget{resultSummary(r)}, rest...)
		pages = paginate(rest, room)
	}
	if len(pages) == 1 {
		return ui.Column(2*resultGap, ui.Column(resultGap, pages[0]...), buttons)
	}
	pages = paginate(rest, geom.Size{W: room.W, H: room.H - ui.ControlHeight})
	at := min(r.End.page, len(pages)-1)
	page := ui.Column(0, ui.Column(resultGap, pages[at]...), ui.Spacer(), e.pageTurner(r.End, at, len(pages)))
	return ui.Column(resultGap, page.MinHeight(room.H+resultGap), buttons)
}

// paginate fills pages of some size with parts, in their order.
func paginate(parts []*ui.Widget, room geom.Size) (pages [][]*ui.Widget) {
	var left float64
	for _, part := range parts {
		height := part.HeightIn(room.W)
		if len(pages) == 0 || height > left {
			pages = append(pages, nil)
			left = room.H
		}
		last := len(pages) - 1
		pages[last] = append(pages[last], part)
		left -= height + resultGap
	}
	return pages
}

func (e *Env) pageTurner(end *GameEnd, at, pages int) *ui.Widget {
	words := func(page int) string { return e.T("resultPage.number", i18n.Args{"page": page + 1, "pages": pages}) }
	turn := func(id, name string, icon ui.Icon, to int) *ui.Widget {
		return ui.Button(id, e.T(name), func() {
			end.page = to
			e.Announce(words(to))
		}).Icon(icon).Disable(to < 0 || to >= pages)
	}
	return ui.Row(ui.Gap,
		turn("previousPage", "resultPage.previous", ui.IconBack, at-1),
		ui.Text(words(at), ui.Style{Size: ui.SmallSize, Ink: ui.SoftInk, Align: paint.Center}).Grow(),
		turn("nextPage", "resultPage.next", ui.IconForward, at+1))
}

// resultHero is the head of a result that has room to be large.
func resultHero(r Result) *ui.Widget {
	emblem, figure := 76.0, 58.0
	if r.Outcome != Win {
		emblem, figure = 56, 30
	}
	return centredHead(r, r.emblem(emblem),
		ui.Text(r.Headline, ui.Style{Size: 25, Bold: true, Ink: r.Outcome.ink(), Align: paint.Center}),
		ui.If(r.Figure != "", ui.Text(r.Figure, ui.Style{Size: figure, Bold: true, Align: paint.Center})))
}

// resultSummary is the head of a result that has much to say.
func resultSummary(r Result) *ui.Widget {
	words := ui.Column(0,
		ui.Text(r.Headline, ui.Style{Size: 17, Bold: true, Ink: r.Outcome.ink()}),
		ui.If(r.Figure != "", ui.Text(r.Figure, ui.Style{Size: 24, Bold: true})))
	return centredHead(r, ui.Row(12, r.emblem(38), words).Hug(paint.Center))
}

func centredHead(r Result, parts ...*ui.Widget) *ui.Widget {
	for _, remark := range r.Remarks {
		parts = append(parts, ui.Text(remark.Text, ui.Style{Size: 15, Ink: remark.Tone.Ink(), Align: paint.Center}))
	}
	head := ui.Column(2, parts...)
	head.Label = ui.Join(r.Spoken(), r.emblem(0).Label)
	return head.Readable("result")
}
