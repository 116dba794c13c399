package learn

import (
	"context"
	"math/rand/v2"
	"slices"

	"minemill/ai"
	"minemill/game/shell/lesson"
	"minemill/morris"
)

// A Hold puzzle comes from where the engine knows every value exactly: the first
// moves of a game, and its last pieces. So its answer holds for good, and not
// just for some moves.
const (
	// The position after a wrong move must be known too, to show how it loses.
	lastOpeningMove = 8
	// The spans are how many of a game's last positions are looked at.
	openingSpan, endingSpan = 3, 8
	// gamesToTry is how long a search keeps to the openings or to the endings,
	// so that the commoner of them does not crowd out the other.
	gamesToTry = 30
)

func seekHold(ctx context.Context, grade lesson.Grade, random *rand.Rand) (Task, bool) {
	length, span := lastOpeningMove, openingSpan
	if random.IntN(2) == 0 {
		length, span = longestPlayout, endingSpan
	}
	for i := 0; i < gamesToTry && ctx.Err() == nil; i++ {
		positions := playout(random, length)
		last := positions[max(0, len(positions)-span):]
		for _, at := range random.Perm(len(last)) {
			p := asWhite(last[at])
			if m, ok := onlyMove(p, grade); ok {
				return Task{Diagram: diagramOf(p), Do: Hold, Moves: []morris.Move{m}}, true
			}
		}
	}
	return Task{}, false
}

// onlyMove returns the one move that keeps a draw, if it is of a grade and all
// others lose. A value costs far more than a grade, so it asks for as few as it can.
func onlyMove(p morris.Position, grade lesson.Grade) (only morris.Move, found bool) {
	moves := p.AppendMoves(nil)
	if slides(moves) < leastChoice || !promising(p, moves, grade) {
		return only, false
	}
	if standing, known := ai.Known(p); !known || standing.Result != morris.Draw {
		return only, false
	}
	for _, m := range moves {
		switch standing, known := ai.Known(p.After(m)); {
		case known && standing.Result == morris.BlackWins:
		case !known, found, holdGrade(p, m) != grade:
			return only, false
		default:
			only, found = m, true
		}
	}
	return only, found
}

// promising reports whether a position is worth asking the engine about. Where
// a mill is threatened, the only move nearly always blocks it or closes another.
// Where not even a double threat is in the air, there are nearly always several.
func promising(p morris.Position, moves []morris.Move, grade lesson.Grade) bool {
	can := func(motive ai.Motive) bool {
		return slices.ContainsFunc(moves, func(m morris.Move) bool { return ai.Explain(p, m).Motive == motive })
	}
	switch {
	case grade == lesson.Easy:
		return can(ai.BlocksMill)
	case can(ai.ClosesMill):
		return grade == lesson.Medium
	}
	return !can(ai.BlocksMill) && (can(ai.StopsTwo) || p.Hand(morris.White) == 0)
}

// holdGrade grades an answer by how soon the eye falls on it.
func holdGrade(p morris.Position, m morris.Move) lesson.Grade {
	switch ai.Explain(p, m).Motive {
	case ai.BlocksMill:
		return lesson.Easy
	case ai.ClosesMill, ai.SetsUpTwo, ai.SetsUpMill, ai.StopsTwo:
		return lesson.Medium
	}
	return lesson.Hard
}
