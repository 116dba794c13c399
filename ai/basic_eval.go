package ai

import "minemill/morris"

// Scores are in hundredths of a piece, for the side to move.
const (
	basicPiece = 100
	// basicSlide is each slide that a side has room for. A dozen are worth a
	// piece, as a side with no room soon has to give pieces up.
	basicSlide = 8
	// basicMill is a closed mill, which can be opened to take again.
	basicMill = 12
	// basicThreat is a mill that can be closed next move, if the opponent allows.
	basicThreat = 14
	// basicTaking is a mill that the opponent cannot stop. It is less than a
	// piece, so that a taking in hand beats one that is promised.
	basicTaking = 60
	// basicEdge is the least that counts as an advantage.
	basicEdge = 30
	// basicWin is a win on the board. Each move to get there costs one.
	basicWin = 10000
)

// mediumEval judges an unfinished position by pieces, mills and room to move.
func mediumEval(p morris.Position) int {
	return sideScore(p, p.Turn()) - sideScore(p, p.Turn().Other())
}

// hardEval also counts the mills that are about to be closed.
func hardEval(p morris.Position) int {
	us, them := p.Turn(), p.Turn().Other()
	score := mediumEval(p)
	ours, theirs := millThreats(p, us).Count(), millThreats(p, them).Count()
	switch {
	case ours > 0:
		score += basicTaking
	case theirs > 1:
		score -= basicTaking
	}
	return score + (ours-theirs)*basicThreat
}

// easyEval judges a position as a beginner playing side does: by the pieces,
// and by chances of its own.
func easyEval(p morris.Position, side morris.Side) int {
	score := (p.Count(side)-p.Count(side.Other()))*basicPiece +
		millThreats(p, side).Count()*basicThreat +
		mobility(p, side)*basicSlide/2
	if p.Turn() != side {
		return -score
	}
	return score
}

func sideScore(p morris.Position, side morris.Side) int {
	mills := (p.Pieces(side).InMills().Count() + 1) / 3
	return p.Count(side)*basicPiece + mills*basicMill + mobility(p, side)*basicSlide
}

// mobility counts the slides that side has room for. A flying side cannot be
// shut in, and counts as having a fair number wherever it stands.
func mobility(p morris.Position, side morris.Side) int {
	const flying = 6
	if p.Phase(side) == morris.Flying {
		return flying
	}
	slides, free := 0, p.Free()
	for rest := p.Pieces(side); rest != 0; rest &= rest - 1 {
		slides += ((rest & -rest).Neighbours() & free).Count()
	}
	return slides
}

// millThreats returns the points on which side could close a mill if it were
// to move.
func millThreats(p morris.Position, side morris.Side) morris.Points {
	own := p.Pieces(side)
	open := own.Closers() & p.Free()
	if open == 0 || p.Phase(side) != morris.Moving {
		return open
	}
	var threats morris.Points
	for rest := own & open.Neighbours(); rest != 0; rest &= rest - 1 {
		piece := rest & -rest
		threats |= open & piece.Neighbours() & (own ^ piece).Closers()
	}
	return threats
}
