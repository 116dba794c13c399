package play

import (
	"slices"
	"time"

	"minemill/game/store"
)

const (
	lessonKind store.Kind = "lesson"
	puzzleKind store.Kind = "puzzle"
)

// Tables returns the kinds of entry that belong to no one game.
func Tables() store.Tables {
	return store.Tables{
		{Kind: lessonKind, NewBrief: func() store.Brief { return new(finishedLesson) }},
		{Kind: puzzleKind, NewBrief: func() store.Brief { return new(solvedPuzzle) }},
		dailyTable(),
	}
}

type finishedLesson struct {
	Lesson string    `json:"lesson"`
	Ended  time.Time `json:"ended"`
}

func (l *finishedLesson) Identity() (store.ID, time.Time) { return lessonID(l.Lesson), l.Ended }

func lessonID(lesson string) store.ID { return store.ID("lesson:" + lesson) }

// Each solvedPuzzle has an id, so that the counts of two computers add up however
// often they are merged.
type solvedPuzzle struct {
	ID    store.ID  `json:"id"`
	Ended time.Time `json:"ended"`
	Kind  string    `json:"kind"`
	Grade int       `json:"grade"`
}

func (p *solvedPuzzle) Identity() (store.ID, time.Time) { return p.ID, p.Ended }

// PuzzleCounts is how many puzzles have been solved: by kind, and then by grade.
type PuzzleCounts map[string]map[int]int

// Progress is how far the player has come in the lessons and the puzzles.
type Progress struct {
	store   *store.Store
	lessons *store.Sum[*finishedLesson, []string]
	puzzles *store.Sum[*solvedPuzzle, PuzzleCounts]
	dailies *store.Sum[*dailyEvent, dailyDays]
}

// NewProgress returns the progress that a store holds.
func NewProgress(s *store.Store) *Progress {
	return &Progress{
		store:   s,
		lessons: store.NewSum(s, lessonKind, lessonNames),
		puzzles: store.NewSum(s, puzzleKind, countPuzzles),
		dailies: store.NewSum(s, dailyKind, sumUpDailies),
	}
}

func lessonNames(lessons []*finishedLesson) []string {
	names := make([]string, len(lessons))
	for i, l := range lessons {
		names[i] = l.Lesson
	}
	return names
}

func countPuzzles(puzzles []*solvedPuzzle) PuzzleCounts {
	counts := PuzzleCounts{}
	for _, p := range puzzles {
		if counts[p.Kind] == nil {
			counts[p.Kind] = map[int]int{}
		}
		counts[p.Kind][p.Grade]++
	}
	return counts
}

// FinishLesson notes that the lesson with this id was played to its end.
func (p *Progress) FinishLesson(lesson string) {
	p.store.Add(store.NewEntry(lessonKind, &finishedLesson{lesson, store.Now()}))
}

// Lessons returns the ids of the finished lessons. The caller must not change them.
func (p *Progress) Lessons() []string { return p.lessons.Get() }

// LessonDone reports whether a lesson has been played to its end.
func (p *Progress) LessonDone(lesson string) bool { return slices.Contains(p.Lessons(), lesson) }

// SolvePuzzle counts a solved puzzle. The kind is stored, so it must keep its
// meaning between releases.
func (p *Progress) SolvePuzzle(kind string, grade int) {
	p.store.Add(store.NewEntry(puzzleKind, &solvedPuzzle{store.NewID(), store.Now(), kind, grade}))
}

// Puzzles returns the counts of solved puzzles. The caller must not change them.
func (p *Progress) Puzzles() PuzzleCounts { return p.puzzles.Get() }

// PuzzlesSolved returns how many puzzles of a kind and grade have been solved.
func (p *Progress) PuzzlesSolved(kind string, grade int) int { return p.Puzzles()[kind][grade] }
