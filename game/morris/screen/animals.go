package screen

import (
	"minemill/game/morris/history"
	"minemill/game/ui/art"
)

// animalWords has the messages for each step of the ladder: its name alone and inside a sentence.
var animalWords = map[history.Opponent]struct{ name, inside string }{
	history.Duckling: {"morris.duckling.name", "morris.duckling.inside"},
	history.Easy:     {"morris.mouse.name", "morris.mouse.inside"},
	history.Hedgehog: {"morris.hedgehog.name", "morris.hedgehog.inside"},
	history.Hare:     {"morris.hare.name", "morris.hare.inside"},
	history.Cat:      {"morris.cat.name", "morris.cat.inside"},
	history.Otter:    {"morris.otter.name", "morris.otter.inside"},
	history.Badger:   {"morris.badger.name", "morris.badger.inside"},
	history.Medium:   {"morris.fox.name", "morris.fox.inside"},
	history.Hard:     {"morris.wolf.name", "morris.wolf.inside"},
	history.Master:   {"morris.owl.name", "morris.owl.inside"},
}

// AnimalName returns the name of a step of the ladder: "Hare".
func (e *Env) AnimalName(o history.Opponent) string { return e.T(animalWords[o].name) }

// AnimalInside returns the name as it stands inside a sentence: "the Hare".
func (e *Env) AnimalInside(o history.Opponent) string { return e.T(animalWords[o].inside) }

// Portrait returns the face of a step of the ladder.
func Portrait(o history.Opponent, mood art.Mood) art.Portrait {
	level, _ := o.Level()
	return art.Portrait{Animal: art.Animal(level.Animal()), Mood: mood}
}
