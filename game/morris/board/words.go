package board

import (
	"slices"
	"strings"

	"minemill/game/morris/session"
	"minemill/i18n"
	"minemill/morris"
)

// BySide returns the one of two values that goes with a side.
func BySide[T any](side morris.Side, white, black T) T {
	if side == morris.White {
		return white
	}
	return black
}

// SideName returns "White" or "Black", to begin a sentence with.
func SideName(text *i18n.Catalog, side morris.Side) string {
	return text.Get(BySide(side, "morris.name.white", "morris.name.black"))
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

// MoveName returns a move in words that a voice can read: "d6 to d5, taking a1".
func MoveName(text *i18n.Catalog, m morris.Move) string {
	name := m.To.String()
	if m.From != morris.NoPoint {
		name = text.Get("morris.move.slide", i18n.Args{"from": m.From.String(), "to": name})
	}
	if m.Take != morris.NoPoint {
		name = text.Get("morris.move.taking", i18n.Args{"move": name, "take": m.Take.String()})
	}
	return name
}

// moveMessages are the sentences on each kind of move.
type moveMessages struct{ placed, moved, placedAndTook, movedAndTook string }

// In some languages the verb differs where the mover is the player.
var (
	othersMoves = moveMessages{"morris.said.placed", "morris.said.moved", "morris.said.placedAndTook", "morris.said.movedAndTook"}
	yourMoves   = moveMessages{"morris.youSaid.placed", "morris.youSaid.moved", "morris.youSaid.placedAndTook", "morris.youSaid.movedAndTook"}
)

// tell returns the sentence on a player's move.
func (ids moveMessages) tell(text *i18n.Catalog, player string, m morris.Move) string {
	args := i18n.Args{"player": player, "from": m.From.String(), "to": m.To.String(), "take": m.Take.String()}
	switch slides, takes := m.From != morris.NoPoint, m.Take != morris.NoPoint; {
	case slides && takes:
		return text.Get(ids.movedAndTook, args)
	case takes:
		return text.Get(ids.placedAndTook, args)
	case slides:
		return text.Get(ids.moved, args)
	}
	return text.Get(ids.placed, args)
}

// TakePrompt tells a side that has closed a mill to take a piece.
func TakePrompt(text *i18n.Catalog, side morris.Side) string {
	return text.Get(BySide(side, "morris.turn.takeBlack", "morris.turn.takeWhite"))
}

func takeable(text *i18n.Catalog, v session.View) string {
	return text.Get("morris.said.takeable", i18n.Args{"points": Names(text, v.Takeable)})
}

// reach says where the selected piece may go. Its point's new label says that it is selected.
func reach(text *i18n.Catalog, v session.View) string {
	if v.Position.Phase(v.Player) == morris.Flying {
		return text.Get("morris.said.selectedFlying")
	}
	return text.Get("morris.said.selected", i18n.Args{"points": Names(text, v.Targets)})
}

var refusalMessages = map[session.Refusal]string{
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
	session.WhiteFull:    "morris.refused.whiteFull",
	session.BlackFull:    "morris.refused.blackFull",
	session.RecordFull:   "morris.line.full",
	session.BothFull:     "morris.refused.bothFull",
}

// Refusal returns why a step was refused.
func Refusal(text *i18n.Catalog, step session.Step) string {
	return text.Get(refusalMessages[step.Refusal], i18n.Args{"point": step.Point.String()})
}

// label returns what a screen reader says of a point: its name, what stands
// there, and each mark on it.
func label(text *i18n.Catalog, v session.View, p morris.Point) string {
	parts := []string{p.String(), content(text, v, p)}
	side, occupied := v.SideOn(p)
	for _, mark := range []struct {
		on bool
		id string
	}{
		{occupied && v.Rules().InMills(v.Pieces[side]).Has(p), "morris.point.inMill"},
		{v.Selected.Has(p), "morris.point.selected"},
		{v.Selected != 0 && v.Targets.Has(p), "morris.point.target"},
		{v.Takeable.Has(p), "morris.point.takeable"},
		{pointsOf(v.Hint).Has(p), "morris.point.hinted"},
		{pointsOf(v.Reply).Has(p), "morris.point.reply"},
		{v.Threats.Has(p), "morris.point.threat"},
		{v.Marked.Has(p), "morris.point.marked"},
	} {
		if mark.on {
			parts = append(parts, text.Get(mark.id))
		}
	}
	badges := badgesOf(v)
	if i := slices.IndexFunc(badges, func(b badge) bool { return b.point == p }); i >= 0 {
		parts = append(parts, Qualified(text, ValueName(text, badges[i].Result), badges[i].Exact))
	}
	return strings.Join(parts, ", ")
}

// content returns "white", "black" or "free" for a point.
func content(text *i18n.Catalog, v session.View, p morris.Point) string {
	side, occupied := v.SideOn(p)
	if !occupied {
		return text.Get("morris.point.free")
	}
	return text.Get(BySide(side, "morris.point.white", "morris.point.black"))
}
