package learn

import (
	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/shell/lesson"
	"minemill/morris"
)

// The mistakes of Morris.
const (
	MissedMill  lesson.Mistake = "mill"
	GreedyMill  lesson.Mistake = "greed"
	LostRoom    lesson.Mistake = "room"
	WrongFlight lesson.Mistake = "flying"
	RunningMill lesson.Mistake = "running-mill"
	ShutIn      lesson.Mistake = "shut-in"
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
		return GreedyMill, true
	case line.End == reason.ShutsIn && !placing, motive == ai.ShutsAllIn:
		return ShutIn, true
	case p.Phase(p.Turn()) == morris.Flying, line.Position(1).Phase(line.Side) == morris.Flying:
		return WrongFlight, true
	case line.End == reason.RunsMill, line.ShowsGain() && runsMill(line), motive == ai.OpensMill:
		return RunningMill, true
	case line.ShowsGain(), motive >= ai.SetsUpMill, motive == ai.StopsTwo:
		return MissedMill, true
	case motive == ai.TakesCrossing:
		return LostRoom, true
	case motive != ai.Waits && !placing:
		return ShutIn, true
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
