// Package lesson holds the lessons and the pages of rules, which are embedded
// data. Each game's exercise package plays their tasks. docs/lessons.md gives the
// form of the files.
package lesson

import (
	"cmp"
	"slices"

	"minemill/game/learn/puzzle"
	"minemill/i18n"
	"minemill/morris"
)

// Game is one of the two games, by the name of its folder.
type Game string

// The games.
const (
	Mines  Game = "mines"
	Morris Game = "morris"
)

// Text is the same words in each language.
type Text map[i18n.Language]string

// In returns the words in a language, or in English if they are not translated.
func (t Text) In(language i18n.Language) string { return cmp.Or(t[language], t[i18n.English]) }

// Lesson is some steps on one idea.
type Lesson struct {
	// ID is the folder and the file's name less its number, as in "mines/flags".
	// Progress is stored by it.
	ID   string `toml:"-"`
	Game Game   `toml:"-"`

	Title  Text
	Covers []Mistake
	Steps  []Step `toml:"step"`
}

// Step is a sentence or two, and one thing to do. It has one of the two tasks.
type Step struct {
	Say Text
	// Then is said once the task is done, and the lesson waits for the player.
	// Without it the next step follows at once.
	Then Text
	// Miss answers a move that is sound, but not what the step asks.
	Miss Text

	Mines  *MinesTask
	Morris *MorrisTask
}

// StepOf returns a puzzle as a step with no words.
func StepOf(p puzzle.Puzzle) Step {
	if p.Kind == puzzle.SafeCell {
		return Step{Mines: &MinesTask{MinesDiagram: MinesDiagram{Board: FieldOf(p.Field)}, Do: FindSafe}}
	}
	task := &MorrisTask{Do: Hold, Within: p.Within, Moves: p.Moves}
	task.White.Points, task.Black.Points = p.Position.Pieces(morris.White), p.Position.Pieces(morris.Black)
	task.Hands = [2]int{p.Position.Hand(morris.White), p.Position.Hand(morris.Black)}
	if p.Kind == puzzle.Win {
		task.Do = Win
	}
	return Step{Morris: task}
}

// Course returns the lessons of a game, in order. They must not be changed.
func Course(game Game) []*Lesson { return embedded().courses[game] }

// Find returns the lesson with an ID, or nil.
func Find(id string) *Lesson {
	return first(slices.Concat(Course(Mines), Course(Morris)), func(l *Lesson) bool { return l.ID == id })
}

// Rules returns the rules that a Morris lesson is played by.
func (l *Lesson) Rules() morris.Rules {
	if task := l.Steps[0].Morris; task != nil {
		return task.Rules
	}
	return morris.Standard
}

// Next returns the lesson after l, or nil.
func (l *Lesson) Next() *Lesson {
	course := Course(l.Game)
	if next := slices.Index(course, l) + 1; next < len(course) {
		return course[next]
	}
	return nil
}

func first(lessons []*Lesson, wanted func(*Lesson) bool) *Lesson {
	if i := slices.IndexFunc(lessons, wanted); i >= 0 {
		return lessons[i]
	}
	return nil
}
