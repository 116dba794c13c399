package board

import (
	"strings"

	"minemill/game/internal/morris/session"
	"minemill/i18n"
	"minemill/morris"
)

// Label returns what a screen reader says of a point: its name, what stands
// there, and each mark on it.
func (v View) Label(text *i18n.Catalog, p morris.Point) string {
	parts := []string{p.String(), v.Content(text, p)}
	side, occupied := v.SideOn(p)
	for _, mark := range []struct {
		on bool
		id string
	}{
		{occupied && v.Pieces[side].InMills().Has(p), "morris.point.inMill"},
		{v.Selected.Has(p), "morris.point.selected"},
		{v.Selected != 0 && v.Targets.Has(p), "morris.point.target"},
		{v.Takeable.Has(p), "morris.point.takeable"},
		{isMove(v.Hint) && (p == v.Hint.From || p == v.Hint.To || p == v.Hint.Take), "morris.point.hinted"},
		{v.Marked.Has(p), "morris.point.marked"},
	} {
		if mark.on {
			parts = append(parts, text.Get(mark.id))
		}
	}
	return strings.Join(parts, ", ")
}

// Content returns "white", "black" or "free" for a point.
func (v View) Content(text *i18n.Catalog, p morris.Point) string {
	side, occupied := v.SideOn(p)
	if !occupied {
		return text.Get("morris.point.free")
	}
	return text.Get([...]string{"morris.point.white", "morris.point.black"}[side])
}

// Names returns the names of some points as a list, in reading order.
func Names(text *i18n.Catalog, points morris.Points) string {
	var names []string
	for _, p := range morris.ReadingOrder() {
		if points.Has(p) {
			names = append(names, p.String())
		}
	}
	return text.List(names)
}

// Refusal returns why a step was refused.
func Refusal(text *i18n.Catalog, step session.Step) string {
	return text.Get([...]string{
		session.Occupied:     "morris.refused.occupied",
		session.StillPlacing: "morris.refused.stillPlacing",
		session.PickPiece:    "morris.refused.pickPiece",
		session.NotYours:     "morris.refused.notYours",
		session.ShutIn:       "morris.refused.shutIn",
		session.TooFar:       "morris.refused.tooFar",
		session.TakeOpposing: "morris.refused.takeOpposing",
		session.Protected:    "morris.refused.protected",
		session.NotYourTurn:  "morris.refused.notYourTurn",
		session.Ended:        "morris.refused.ended",
	}[step.Refusal], i18n.Args{"point": step.Point.String()})
}
