package history

import "minemill/morris"

// Feats is what the trophies need to know of the moves of a win against the computer.
// It is zero for any other game.
type Feats struct {
	PiecesLeft int `json:"piecesLeft,omitempty"` // the player's, on the board and in the hand
	SameMill   int `json:"sameMill,omitempty"`   // the most times that the player closed one mill
}

func (g Game) feats() (f Feats) {
	winner, decided := g.Outcome.Result.Winner()
	if !g.Opponent.IsComputer() || !decided || winner != g.Side {
		return Feats{}
	}
	p := g.Start
	closings := map[morris.Points]int{}
	for _, m := range g.Moves {
		if closed := p.Closes(m); closed != 0 && p.Turn() == g.Side {
			for _, line := range p.Rules().LinesThrough(m.To) {
				if closed&line == line {
					closings[line]++
					f.SameMill = max(f.SameMill, closings[line])
				}
			}
		}
		p = p.After(m)
	}
	f.PiecesLeft = p.Count(g.Side)
	return f
}
