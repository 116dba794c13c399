package exercise

import (
	"minemill/ai"
	"minemill/game/learn/lesson"
	"minemill/game/morris/reason"
	"minemill/morris"
)

// MistakeOf names what a player overlooked, if a lesson covers it. It goes by
// how the move is refuted, and else by what sets the better move apart.
func MistakeOf(why reason.Mistake, better morris.Move) (mistake lesson.Mistake, ok bool) {
	line := why.Refutation
	if line.Empty() {
		return "", false
	}
	p, played := line.Start, line.Moves[0]
	placing := p.Phase(p.Turn()) == morris.Placing
	switch motive := why.Better.Motive; {
	case placing && p.Closes(played) != 0 && p.Closes(better) == 0:
		return lesson.GreedyMill, true
	case line.End == reason.ShutsIn, motive == ai.ShutsAllIn:
		return lesson.ShutIn, true
	case p.Phase(p.Turn()) == morris.Flying, line.Position(1).Phase(line.Side) == morris.Flying:
		return lesson.WrongFlight, true
	case line.ShowsGain() && runsMill(line), motive == ai.OpensMill:
		return lesson.RunningMill, true
	case line.ShowsGain(), motive >= ai.SetsUpMill, motive == ai.StopsTwo:
		return lesson.MissedMill, true
	case motive == ai.TakesCrossing:
		return lesson.LostRoom, true
	case motive != ai.Waits && !placing:
		return lesson.ShutIn, true
	}
	return "", false
}

// runsMill reports whether a line's side steps out of a mill on its way to the gain.
func runsMill(line reason.Line) bool {
	for i, m := range line.Moves {
		if p := line.Position(i); p.Turn() == line.Side && p.Rules().InMills(p.Pieces(line.Side)).Has(m.From) {
			return true
		}
	}
	return false
}
