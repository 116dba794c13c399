// Package lesson is what teaches any game: the model of lessons, pages and
// puzzles, and their screens. T is a game's task, and each game brings its own
// data and board in a Course.
package lesson

import (
	"cmp"
	"slices"

	"minemill/game/ui"
	"minemill/i18n"
)

// Text is the same words in each language.
type Text map[i18n.Language]string

// In returns the words in a language, or in English if they are not translated.
func (t Text) In(language i18n.Language) string { return cmp.Or(t[language], t[i18n.English]) }

// Lesson is some steps on one idea.
type Lesson[T any] struct {
	// ID is the game and the file's name less its number, as in "mines/flags".
	// Progress is stored by it.
	ID string `toml:"-"`

	Title  Text
	Covers []Mistake
	Steps  []Step[T] `toml:"step"`
}

// Step is a sentence or two, and one thing to do.
type Step[T any] struct {
	Say Text
	// Then is said once the task is done, and the lesson waits for the player.
	// Without it the next step follows at once.
	Then Text
	// Miss answers a move that is sound, but not what the step asks.
	Miss Text
	Task T
}

// Mistake is a way to lose, named for what was overlooked. Each is covered by a lesson.
type Mistake string

// Covering returns the lesson that covers a mistake, or nil.
func Covering[T any](lessons []*Lesson[T], mistake Mistake) *Lesson[T] {
	for _, l := range lessons {
		if slices.Contains(l.Covers, mistake) {
			return l
		}
	}
	return nil
}

// Page is something to read about a game. In a game's files S is a Section with
// that game's kind of diagram.
type Page[S any] struct {
	Title    Text
	Sections []S `toml:"section"`
}

// Section is a paragraph under a heading, and at most one diagram.
type Section struct {
	Heading, Text Text
	// Caption stands under the diagram, and for it where it cannot be seen.
	Caption Text
	// Picture returns the diagram, at most so wide and so high.
	Picture func(side float64) *ui.Widget `toml:"-"`
}

// Illustrate returns a game's pages as they are shown.
func Illustrate[S any](pages []Page[S], illustrate func(S) Section) []Page[Section] {
	shown := make([]Page[Section], len(pages))
	for i, page := range pages {
		shown[i].Title = page.Title
		for _, section := range page.Sections {
			shown[i].Sections = append(shown[i].Sections, illustrate(section))
		}
	}
	return shown
}
