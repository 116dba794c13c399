package store

import (
	"slices"
	"time"

	"minemill/game/internal/records"
)

// A lessonRecord says that a lesson was played to its end.
type lessonRecord struct {
	Lesson string    `json:"lesson"`
	Ended  time.Time `json:"ended"`
}

// A puzzleRecord is one solved puzzle. Each has an id, so that the counts of two
// computers add up however often they are merged.
type puzzleRecord struct {
	ID    records.ID `json:"id"`
	Ended time.Time  `json:"ended"`
	Kind  string     `json:"kind"`
	Grade int        `json:"grade"`
}

// FinishLesson notes that the lesson with this id was played to its end.
func (s *Store) FinishLesson(lesson string) {
	s.earn(head{Lesson: &lessonRecord{Lesson: lesson, Ended: now()}})
}

// LessonDone reports whether a lesson has been played to its end.
func (s *Store) LessonDone(lesson string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Contains(s.view.Lessons, lesson)
}

// SolvePuzzle counts a solved puzzle. The kind is stored, so it must keep its
// meaning between releases.
func (s *Store) SolvePuzzle(kind string, grade int) {
	s.earn(head{Puzzle: &puzzleRecord{ID: records.NewID(), Ended: now(), Kind: kind, Grade: grade}})
}

// PuzzlesSolved returns how many puzzles of a kind and grade have been solved.
func (s *Store) PuzzlesSolved(kind string, grade int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view.Puzzles[kind][grade]
}

func (s *Store) earn(h head) {
	must(h.Check())
	s.do(earn{head: h})
}
