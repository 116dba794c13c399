package history

import (
	"slices"

	"minemill/ai"
)

// An Opponent is a step of the ladder, under the name that its ai.Level prints,
// or one of the other kinds of game that have a scoreboard.
type Opponent string

// The opponents.
const (
	Duckling Opponent = "duckling"
	Easy     Opponent = "easy" // the Mouse
	Hedgehog Opponent = "hedgehog"
	Hare     Opponent = "hare"
	Cat      Opponent = "cat"
	Otter    Opponent = "otter"
	Badger   Opponent = "badger"
	Medium   Opponent = "medium" // the Fox
	Hard     Opponent = "hard"   // the Wolf
	Master   Opponent = "master" // the Owl

	Human    Opponent = "human"
	MyLevel  Opponent = "my-level" // the computer at the player's own rating
	Rated    Opponent = "rated"    // the computer at a rating that the player chose
	Imported Opponent = "imported" // the game was not played here
)

// Ladder returns the ten animals, weakest first.
func Ladder() []Opponent {
	return []Opponent{Duckling, Easy, Hedgehog, Hare, Cat, Otter, Badger, Medium, Hard, Master}
}

// Opponents returns the levels with a plain name and Human, in the order of an export's overview.
func Opponents() []Opponent { return []Opponent{Easy, Medium, Hard, Master, Human} }

// Level returns how the computer plays as o, if o is on the ladder.
func (o Opponent) Level() (level ai.Level, ok bool) {
	step := slices.Index(Ladder(), o)
	return ai.Level(max(step, 0)), step >= 0
}

// OnLadder reports whether o is one of the ten animals.
func (o Opponent) OnLadder() bool { return slices.Contains(Ladder(), o) }

// Above returns the next step up the ladder, if there is one.
func (o Opponent) Above() (Opponent, bool) {
	level, ok := o.Level()
	if !ok || level == ai.Master {
		return o, false
	}
	return Ladder()[level+1], true
}

// Below returns the next step down the ladder, if there is one.
func (o Opponent) Below() (Opponent, bool) {
	level, ok := o.Level()
	if !ok || level == ai.Duckling {
		return o, false
	}
	return Ladder()[level-1], true
}

// Known reports whether a game can be played against o.
func (o Opponent) Known() bool { return o.OnLadder() || o == Human || o == MyLevel || o == Rated }

// IsComputer reports whether o is the computer, at any strength.
func (o Opponent) IsComputer() bool { return o != Human && o != Imported }
