// Package learn is what there is to learn of Morris: its lessons, pages and
// puzzles, and the attempt at one of their tasks, which the engine judges.
package learn

import (
	"embed"

	"minemill/game/shell/lesson"
	"minemill/morris"
)

// Lesson is a lesson in Morris.
type Lesson = lesson.Lesson[Task]

// Step is one of its steps.
type Step = lesson.Step[Task]

//go:embed data
var files embed.FS

// Library returns the lessons and the pages.
var Library = lesson.Embedded[Task, Section]("morris", files)

// Section is a part of a page.
type Section struct {
	lesson.Section
	Diagram *Diagram
	// Variants replace the section under other rules. The last that fits holds.
	Variants []Variant `toml:"variant"`
}

// Variant is what a section says where some rules are in force.
type Variant struct {
	Rules         morris.Rules
	Text, Caption lesson.Text
	Diagram       *Diagram
}

// Under returns the section as it reads under a set of rules.
func (s Section) Under(rules morris.Rules) Section {
	for _, v := range s.Variants {
		if rules&v.Rules == v.Rules {
			s.Text, s.Caption, s.Diagram = v.Text, v.Caption, v.Diagram
		}
	}
	if s.Diagram != nil {
		diagram := *s.Diagram
		diagram.Rules = rules
		s.Diagram = &diagram
	}
	return s
}
