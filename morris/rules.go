package morris

import (
	"fmt"
	"strings"
)

// Rules says how many pieces there are, which lines the board has and which
// house rules hold. It is one of the [Games], with any house rules added:
//
//	Twelve | NoFlying
//
// The zero value is the standard game. A [Position] carries its rules.
type Rules uint8

// The games. Each is the number of its row in games.
const (
	Standard Rules = iota
	Lasker
	Twelve
	gameCount
)

// gameRoom is how many games there can be. The house rules take the bits above.
const gameRoom = 4

// The house rules.
const (
	NoFlying   Rules = gameRoom << iota // three pieces slide like any other number
	TakeAny                             // a mill may take any piece, also from a mill
	FiftyMoves                          // a draw after 50 moves each with no piece placed or taken
)

// variant is all that sets one game apart from the others.
type variant struct {
	name, title        string
	pieces             int
	piecesInWords      string
	linked             Points // the points that lie on a line across the rings
	slidesWhilePlacing bool
}

var games = [gameRoom]variant{
	Standard: {name: "standard", title: "Nine Men's Morris", pieces: PiecesPerSide, piecesInWords: "nine", linked: middles},
	Lasker:   {name: "lasker", title: "Lasker Morris", pieces: 10, piecesInWords: "ten", linked: middles, slidesWhilePlacing: true},
	Twelve:   {name: "twelve", title: "Twelve Men's Morris", pieces: 12, piecesInWords: "twelve", linked: AllPoints},
}

var houseRuleNames = map[Rules]string{NoFlying: "no-flying", TakeAny: "take-any", FiftyMoves: "fifty-moves"}

// Games returns the games, the standard one first.
func Games() []Rules {
	all := make([]Rules, 0, gameCount)
	for game := range gameCount {
		all = append(all, game)
	}
	return all
}

// HouseRules returns the rules that may be added to any game.
func HouseRules() []Rules { return []Rules{NoFlying, TakeAny, FiftyMoves} }

// Game returns the rules without their house rules: one of [Games].
func (r Rules) Game() Rules { return r % gameRoom }

// Has reports whether a house rule holds.
func (r Rules) Has(houseRule Rules) bool { return r&houseRule != 0 }

// Pieces returns the number of pieces that each side starts with.
func (r Rules) Pieces() int { return games[r.Game()].pieces }

// SlidesWhilePlacing reports whether a side with pieces in hand may slide one
// that is on the board.
func (r Rules) SlidesWhilePlacing() bool { return games[r.Game()].slidesWhilePlacing }

// String returns the rules' name, such as "standard" or "twelve+no-flying".
func (r Rules) String() string { return games[r.Game()].name + r.houseRules("+") }

// Variant returns the rules as PGN's Variant tag gives them.
func (r Rules) Variant() string { return games[r.Game()].title + r.houseRules(" +") }

func (r Rules) houseRules(before string) string {
	var names strings.Builder
	for _, rule := range HouseRules() {
		if r.Has(rule) {
			names.WriteString(before + houseRuleNames[rule])
		}
	}
	return names.String()
}

const rulesAdvice = "give standard, lasker or twelve, and add any of +no-flying, +take-any and +fifty-moves"

// ParseRules reads a name as [Rules.String] writes it, in either letter case.
// With no game named, the game is the standard one.
func ParseRules(name string) (Rules, error) {
	parts := strings.Split(strings.ToLower(name), "+")
	var rules Rules
	for i, part := range parts {
		rule, ok := ruleNamed(strings.TrimSpace(part))
		if !ok || i > 0 && rule.Game() == rule {
			return 0, fmt.Errorf("unknown rules %q: %s", name, rulesAdvice)
		}
		rules |= rule
	}
	return rules, nil
}

func ruleNamed(name string) (Rules, bool) {
	for _, game := range Games() {
		if name == games[game].name {
			return game, true
		}
	}
	for rule, known := range houseRuleNames {
		if name == known {
			return rule, true
		}
	}
	return Standard, name == ""
}

// MarshalText writes the rules' name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name as [ParseRules] does.
func (r *Rules) UnmarshalText(name []byte) (err error) {
	*r, err = ParseRules(string(name))
	return err
}
