package history

import (
	"slices"
	"strings"

	"minemill/game/play"
	"minemill/morris"
)

// A Pair is two people who have played each other, whichever colour each had. One name may be empty.
type Pair struct {
	First, Second string // as they were written in the latest game
	Score         Score  // counted for First
}

// AreTwoNames reports whether two players can be told apart by their names. Letter case is no difference.
func AreTwoNames(white, black string) bool { return folded(white) != folded(black) }

// folded returns what a name is known by.
func folded(name string) string { return strings.ToLower(name) }

// pairBoard returns the scoreboard of two people, counted for the first.
func pairBoard(rules morris.Rules, first, second string) scoreboard {
	return scoreboard{rules.Game(), Human, folded(first), folded(second)}
}

// ScoreBetween returns the score of two people, counted for the first.
func (h *History) ScoreBetween(rules morris.Rules, first, second string) Score {
	return h.sums.Get().scores[pairBoard(rules, first, second)]
}

// Pairs returns those who have played a game, the latest first. The caller must not change them.
func (h *History) Pairs(rules morris.Rules) []Pair { return h.sums.Get().pairs[rules.Game()] }

// isBetweenNames reports whether two people played the game, under names that tell them apart.
func (r *Record) isBetweenNames() bool {
	return r.Opponent == Human && AreTwoNames(r.Heading().White, r.Heading().Black)
}

func (s *sums) countForPair(r *Record) {
	h := r.Heading()
	s.scores.count(pairBoard(r.Rules, h.White, h.Black), r, play.Won)
	s.scores.count(pairBoard(r.Rules, h.Black, h.White), r, play.Lost)
}

// listPairs follows the counting. The names are in the order of the alphabet, so that a rematch moves nothing.
func (s *sums) listPairs() {
	listed := map[scoreboard]bool{}
	for _, r := range slices.Backward(s.records) {
		if !r.isBetweenNames() {
			continue
		}
		first, second := r.Heading().White, r.Heading().Black
		if first == "" || second != "" && folded(second) < folded(first) {
			first, second = second, first
		}
		if board := pairBoard(r.Rules, first, second); !listed[board] {
			listed[board] = true
			s.pairs[board.rules] = append(s.pairs[board.rules], Pair{first, second, s.scores[board]})
		}
	}
}
