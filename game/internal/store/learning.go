package store

import (
	"cmp"
	"slices"

	"minemill/game/internal/records"
)

// FinishLesson notes that the lesson with this id was played to its end.
func (s *Store) FinishLesson(lesson string) {
	defer s.lock()()
	s.do(records.Change{Add: &records.Entry{Lesson: &records.Lesson{Lesson: lesson, Ended: records.Now()}}})
}

// LessonDone reports whether a lesson has been played to its end.
func (s *Store) LessonDone(lesson string) bool {
	defer s.lock()()
	return slices.Contains(s.view.Lessons, lesson)
}

// SolvePuzzle counts a solved puzzle. The kind is stored, so it must keep its
// meaning between releases.
func (s *Store) SolvePuzzle(kind string, grade int) {
	defer s.lock()()
	s.do(records.Change{Add: &records.Entry{Puzzle: &records.Puzzle{ID: records.NewID(), Ended: records.Now(), Kind: kind, Grade: grade}}})
}

// PuzzlesSolved returns how many puzzles of a kind and grade have been solved.
func (s *Store) PuzzlesSolved(kind string, grade int) int {
	defer s.lock()()
	return s.view.Puzzles[kind][grade]
}

// SaveMissed keeps a missed position, in the place of any with its id.
func (s *Store) SaveMissed(m records.Missed) {
	defer s.lock()()
	s.do(records.Change{Put: &records.Entry{Missed: &m}})
}

// Missed returns the missed positions that are not yet learnt, the first due first.
func (s *Store) Missed() (missed []records.Missed) {
	defer s.lock()()
	for _, m := range s.view.Missed {
		if !m.Learnt {
			missed = append(missed, m)
		}
	}
	slices.SortFunc(missed, func(a, b records.Missed) int { return cmp.Or(a.Due.Compare(b.Due), cmp.Compare(a.ID, b.ID)) })
	return missed
}
