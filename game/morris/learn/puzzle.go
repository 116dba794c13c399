package learn

import (
	"math/rand/v2"
	"slices"

	"minemill/game/shell/lesson"
	"minemill/i18n"
	"minemill/morris"
)

// WinPuzzles returns the puzzles that ask for a win within some moves, against any defence.
func WinPuzzles() lesson.PuzzleKind[Task] {
	return lesson.PuzzleKind[Task]{
		ID: "win", Name: "learn.puzzle.win", About: "learn.puzzle.aboutWin", Seek: seekWin,
		Ask: func(text *i18n.Catalog, task Task, _ lesson.Grade) string {
			return text.Count("learn.puzzle.askWin", task.Within)
		},
	}
}

// HoldPuzzles returns the puzzles that ask for the only move that does not lose.
func HoldPuzzles() lesson.PuzzleKind[Task] {
	return lesson.PuzzleKind[Task]{
		ID: "hold", Name: "learn.puzzle.hold", About: "learn.puzzle.aboutHold", Seek: seekHold,
		Ask: func(text *i18n.Catalog, _ Task, _ lesson.Grade) string { return text.Get("learn.puzzle.askHold") },
	}
}

// diagramOf returns the diagram of a position with White to move.
func diagramOf(p morris.Position) Diagram {
	return Diagram{
		White: Points{p.Pieces(morris.White)},
		Black: Points{p.Pieces(morris.Black)},
		Hands: [2]int{p.Hand(morris.White), p.Hand(morris.Black)},
	}
}

// longestPlayout cuts short a game that goes round in circles.
const longestPlayout = 160

// playout returns the positions of a game between two players who see one move
// ahead, so that they look like those of real games. It stops after so many moves.
func playout(random *rand.Rand, moves int) []morris.Position {
	positions := []morris.Position{morris.Standard.Start()}
	for p := positions[0]; len(positions) <= moves && !p.Outcome().Over(); {
		p = p.After(casualMove(p, random))
		positions = append(positions, p)
	}
	return positions
}

// casualMove closes a mill if it can, most often blocks one, and otherwise likes
// to set one up.
func casualMove(p morris.Position, random *rand.Rand) (best morris.Move) {
	var room [morris.MaxMoves]morris.Move
	rules, ours := p.Rules(), p.Pieces(p.Turn())
	threats := rules.Closers(p.Pieces(p.Turn().Other()))
	most := -1.0
	for _, m := range p.AppendMoves(room[:0]) {
		appeal := random.Float64()
		switch {
		case m.Take != morris.NoPoint:
			appeal += 2
		case threats.Has(m.To):
			appeal += 0.7
		case rules.Closers(ours&^m.From.Set()|m.To.Set())&^rules.Closers(ours)&p.Free() != 0:
			appeal += 0.2
		}
		if appeal > most {
			best, most = m, appeal
		}
	}
	return best
}

// asWhite returns p with the colours swapped if Black is to move.
func asWhite(p morris.Position) morris.Position {
	us, them := p.Turn(), p.Turn().Other()
	if swapped, err := p.Rules().NewPosition(p.Pieces(us), p.Pieces(them), p.Hand(us), p.Hand(them), morris.White); err == nil {
		return swapped
	}
	return p
}

// leastChoice is how many moves there must be to choose from.
const leastChoice = 5

// slides counts moves, whatever they take.
func slides(moves []morris.Move) int {
	return len(slices.CompactFunc(slices.Clone(moves), func(a, b morris.Move) bool { return a.From == b.From && a.To == b.To }))
}
