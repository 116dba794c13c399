package analysis

import (
	"slices"

	"minemill/ai"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Oversight is a kind of mistake that a learner could have seen.
type Oversight int

// The oversights, from the hardest to see to the plainest.
const (
	Unseen         Oversight = iota // only a long look shows it
	AllowedGain                     // a short line wins a piece for the opponent
	AllowedAttack                   // a short line wins the game for the opponent
	MissedTwoMills                  // the better move threatens two
	MissedMill                      // the better move closes one
	AllowedWin                      // the reply wins
	AllowedMill                     // the reply closes one
	MissedWin                       // the better move wins
)

// Oversight returns what there was to see of a mistake in p.
func (v Verdict) Oversight(p morris.Position) Oversight {
	if v.Grade == ai.OK {
		return Unseen
	}
	better, line := ai.Explain(p, v.Better).Motive, v.Why.Refutation
	atOnce := line.ShowsGain() && len(line.Moves) == 2
	switch {
	case better >= ai.ShutsAllIn:
		return MissedWin
	case atOnce && line.EndsGame():
		return AllowedWin
	case atOnce:
		return AllowedMill
	case better == ai.ClosesMill && p.Closes(v.Move) == 0:
		return MissedMill
	case better == ai.SetsUpTwo && ai.Explain(p, v.Move).Motive < ai.SetsUpTwo:
		return MissedTwoMills
	case line.ShowsGain() && line.EndsGame():
		return AllowedAttack
	case line.ShowsGain():
		return AllowedGain
	}
	return Unseen
}

// OwnMistakes returns the main line's mistakes, but not the computer's.
func (b *Notebook) OwnMistakes() []*pgn.Node {
	return slices.DeleteFunc(b.Mistakes(), func(n *pgn.Node) bool {
		return b.game.Opponent.IsComputer() && n.Parent().Position().Turn() != b.game.Side
	})
}

// Plainest returns the player's mistake that was easiest to see, or nil if none was easy.
// Of two that were as easy it is the one that lost the game, or else the first.
func (b *Notebook) Plainest() (plainest *pgn.Node) {
	best := Unseen
	for _, n := range b.OwnMistakes() {
		kind := b.verdicts[n].Oversight(n.Parent().Position())
		if kind > best || kind == best && kind != Unseen && n == b.Decisive() {
			plainest, best = n, kind
		}
	}
	return plainest
}
