package minesweeper

import (
	"fmt"
	"strings"
)

// BoardKind is how a board is made, and so which games it can be compared with.
// The values may be stored.
type BoardKind uint8

// The kinds of board.
const (
	Ordinary   BoardKind = iota // random, and the first click opens an area
	NoGuess                     // one number, two numbers, or no mines being left prove every step
	HardLogic                   // needs no guess, but has steps that those proofs do not settle
	Tournament                  // random, and only the first cell is kept free of mines
)

var kindNames = [...]string{Ordinary: "ordinary", NoGuess: "no-guess", HardLogic: "hard-logic", Tournament: "tournament"}

// BoardKinds returns every kind, the default first.
func BoardKinds() []BoardKind { return []BoardKind{Ordinary, NoGuess, HardLogic, Tournament} }

// String returns the kind's name in commands and files, such as "hard-logic".
func (k BoardKind) String() string {
	if int(k) >= len(kindNames) {
		return fmt.Sprintf("BoardKind(%d)", k)
	}
	return kindNames[k]
}

// MarshalText returns the kind's name.
func (k BoardKind) MarshalText() ([]byte, error) {
	if int(k) >= len(kindNames) {
		return nil, fmt.Errorf("%v is not a kind of board", k)
	}
	return []byte(k.String()), nil
}

// UnmarshalText reads a kind's name, in either letter case.
func (k *BoardKind) UnmarshalText(text []byte) error {
	for _, kind := range BoardKinds() {
		if strings.EqualFold(string(text), kind.String()) {
			*k = kind
			return nil
		}
	}
	return fmt.Errorf("%q is not a kind of board: write one of %s", text, strings.Join(kindNames[:], ", "))
}

// NeedsNoGuess reports whether logic alone clears every board of this kind.
func (k BoardKind) NeedsNoGuess() bool { return k == NoGuess || k == HardLogic }

// Mode returns the mode of a game of this kind that had no help.
func (k BoardKind) Mode() Mode {
	switch k {
	case NoGuess:
		return NoGuessMode
	case HardLogic:
		return HardLogicMode
	case Tournament:
		return TournamentMode
	}
	return OrdinaryMode
}

// LeastThreeBV returns the lowest 3BV with which a win sets a time. It is 0 except
// for tournament boards of the standard sizes, where the ranking sites have limits.
func (k BoardKind) LeastThreeBV(size Size) int {
	if k != Tournament {
		return 0
	}
	switch size {
	case ClassicBeginner(), Beginner():
		return 2
	case Intermediate():
		return 30
	case Expert():
		return 100
	}
	return 0
}
