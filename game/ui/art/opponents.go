package art

import "minemill/game/ui/paint"

// Animal is one of the Morris opponents, from "duckling" to "owl".
type Animal string

// Mood is the look on an animal's face.
type Mood string

// The moods.
const (
	Calm     Mood = "calm"
	Thinking Mood = "thinking"
	Pleased  Mood = "pleased"
	Worried  Mood = "worried"
	Won      Mood = "won"
	Lost     Mood = "lost"
)

// Portrait is an animal's face on a disc. It is a paint.Art.
type Portrait struct {
	Animal Animal
	Mood   Mood
}

// Draw lays the mood's eyes and mouth, which all the animals share, over the animal's head.
func (p Portrait) Draw(s *paint.Sheet) {
	Picture("opponent-" + p.Animal).Draw(s)
	Picture("opponent-eyes-" + p.Mood).Draw(s)
	if hasBeak := p.Animal == "duckling" || p.Animal == "owl"; !hasBeak {
		Picture("opponent-mouth-" + p.Mood).Draw(s)
	}
}
