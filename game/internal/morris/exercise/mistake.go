package exercise

import (
	"slices"

	"minemill/ai"
	"minemill/game/internal/learn/lesson"
	"minemill/morris"
)

// MistakeOf names what was wrong with a move that the review finds fault with.
func MistakeOf(record morris.Record, verdict ai.Verdict) lesson.Mistake {
	p := record.Positions()[verdict.Index]
	played, better := ai.Explain(p, verdict.Move).Motive, ai.Explain(p, verdict.Better).Motive
	placing := p.Phase(p.Turn()) == morris.Placing
	switch {
	case p.Phase(morris.White) == morris.Flying || p.Phase(morris.Black) == morris.Flying:
		return lesson.WrongFlight
	case placing && played == ai.ClosesMill && better != ai.ClosesMill:
		return lesson.GreedyMill
	case better == ai.ClosesMill, placing && slices.Contains([]ai.Motive{ai.BlocksMill, ai.SetsUpTwo, ai.StopsTwo}, better):
		return lesson.MissedMill
	case placing:
		return lesson.LostRoom
	case record.Outcome().Reason == morris.Blocked, slices.Contains([]ai.Motive{ai.ShutsAllIn, ai.ShutsIn, ai.Cramps, ai.GainsRoom}, better):
		return lesson.ShutIn
	}
	return lesson.RunningMill
}
