package board

import (
	"slices"

	"minemill/game/geom"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/morris"
)

// badge shows the best value that the player's next pick can lead to. It stands
// on the point to pick or, for a slide, on the line toward where the piece goes.
type badge struct {
	point, toward morris.Point
	session.Value
}

func badgesOf(v session.View) (badges []badge) {
	for _, value := range v.Values {
		m := value.Move
		b := badge{m.To, morris.NoPoint, value}
		switch {
		case v.Takeable != 0 && (m.From != v.Last.From || m.To != v.Last.To), v.Selected != 0 && !v.Selected.Has(m.From):
			continue
		case v.Takeable != 0:
			b.point = m.Take
		case v.Selected != 0, m.From == morris.NoPoint:
		case v.Position.Phase(v.Position.Turn()) == morris.Flying:
			b.point = m.From
		default:
			b.point, b.toward = m.From, m.To
		}
		if !slices.ContainsFunc(badges, func(better badge) bool { return better.point == b.point && better.toward == b.toward }) {
			badges = append(badges, b)
		}
	}
	return badges
}

// valueLook is how a win, a draw or a loss is shown.
type valueLook struct {
	name   string // its message
	colour uint32
	icon   ui.Icon
	size   float64 // of its badge, beside a piece's
}

func lookOf(result int) valueLook {
	switch {
	case result > 0:
		return valueLook{"morris.value.win", 0x15652b, ui.IconPlus, 0.58}
	case result < 0:
		return valueLook{"morris.value.loss", 0xa5211a, ui.IconMinus, 0.42}
	}
	return valueLook{"morris.value.draw", 0x4c5765, ui.IconEquals, 0.52}
}

// ValueColour returns the colour of a win, a draw or a loss. White on it has the 7 to 1 of high contrast.
func ValueColour(result int) paint.Color { return paint.Hex(lookOf(result).colour) }

// ValueName returns "Win", "Draw" or "Loss".
func ValueName(text *i18n.Catalog, result int) string { return text.Get(lookOf(result).name) }

// Qualified returns a claim, and whether it is proved or an estimate.
func Qualified(text *i18n.Catalog, claim string, exact bool) string {
	if exact {
		return text.Get("morris.review.exact", i18n.Args{"claim": claim})
	}
	return text.Get("morris.review.estimate", i18n.Args{"claim": claim})
}

// badges draws a plus, an equals sign or a minus for each: on a solid disc if it
// is proved, and on a hollow one if it is an estimate.
func (d drawing) badges() {
	for _, b := range badgesOf(d.view) {
		at, radius := d.at(b.point), max(7, d.radius*lookOf(b.Result).size)
		if b.toward != morris.NoPoint {
			way := d.at(b.toward).Sub(at)
			radius = min(radius, max(7, d.radius*0.48))
			at = at.Add(way.Mul((d.radius + radius*1.15) / way.Len()))
		}
		fill, ink := ValueColour(b.Result), paint.White()
		if !b.Exact {
			fill, ink = ink, fill
		}
		d.Mark("value", func() {
			d.Circle(at, radius, ink)
			d.Circle(at, radius-max(1.2, radius*0.13), fill)
			d.Tinted(geom.Around(at, radius*1.1, radius*1.1), lookOf(b.Result).icon, ink)
		})
	}
}
