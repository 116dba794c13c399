package guess

// The weights of the look ahead. They were chosen by playing the same Expert
// boards with each changed in turn; the win rate is flat around these values.
const (
	// secondWeight is the share of the second safest cell in the next move's
	// risk. A position with one good move is often stuck again after it.
	secondWeight = 0.35
	// nextRiskWeight is what the next move's risk counts for beside this one's.
	// Some of it would have to be run in any case.
	nextRiskWeight = 0.8
	// progressWeight is what it is worth to prove fullProgress cells safe.
	progressWeight = 0.04
	fullProgress   = 6
	// fiftyFiftyCredit is how much is forgiven of a risk that a 50/50 would bring anyway.
	fiftyFiftyCredit = 0.55
)

// The bounds of the exact search. Larger ones win next to nothing more.
const (
	endgameLayouts = 5000
	endgameCells   = 100
	endgameWork    = 10_000_000 // looks at one cell in one layout: some 30 ms
)
