package store

import (
	"slices"

	"minemill/game/internal/records"
)

// How much of the past a summary holds.
const (
	recentGames = 20
	recentTimes = 100
)

// A summary is all that the window shows of the records. It is stored beside
// them, so that starting never reads the records themselves.
type summary struct {
	Records      int                                `json:"records"`
	Tallies      map[records.Board]records.Tally    `json:"tallies,omitempty"`
	Dailies      []records.Date                     `json:"dailies,omitempty"` // those won, in order
	Scores       map[records.Opponent]records.Score `json:"scores,omitempty"`
	RecentMines  []records.MinesRecord              `json:"recentMines,omitempty"`
	RecentMorris []records.MorrisRecord             `json:"recentMorris,omitempty"`
	Lessons      []string                           `json:"lessons,omitempty"`
	Puzzles      map[string]map[int]int             `json:"puzzles,omitempty"` // by kind, then grade
}

// add counts a record as the latest.
func (s *summary) add(h head) {
	s.Records++
	switch {
	case h.Mines != nil:
		s.addMines(*h.Mines)
	case h.Morris != nil:
		s.addMorris(*h.Morris)
	case h.Lesson != nil:
		s.Lessons = append(s.Lessons, h.Lesson.Lesson)
	case h.Puzzle != nil:
		grades := s.Puzzles[h.Puzzle.Kind]
		put(&grades, h.Puzzle.Grade, grades[h.Puzzle.Grade]+1)
		put(&s.Puzzles, h.Puzzle.Kind, grades)
	}
}

func (s *summary) addMines(r records.MinesRecord) {
	t := s.Tallies[r.Board()]
	t.Played++
	if r.Result == records.Won {
		t.Won++
		t.Streak++
		t.LongestStreak = max(t.LongestStreak, t.Streak)
		if i, done := slices.BinarySearch(s.Dailies, r.Daily); r.Daily != "" && !done {
			s.Dailies = slices.Insert(s.Dailies, i, r.Daily)
		}
	} else {
		t.Streak = 0
	}
	if r.Ranked {
		t.RecentMs = append(t.RecentMs[max(len(t.RecentMs)-recentTimes+1, 0):], r.Ms)
		if t.BestGame == "" || r.Ms < t.BestMs {
			t.BestGame, t.BestMs = r.ID, r.Ms
		}
	}
	put(&s.Tallies, r.Board(), t)
	s.RecentMines = newestFirst(s.RecentMines, r)
}

func (s *summary) addMorris(r records.MorrisRecord) {
	score := s.Scores[r.Opponent]
	switch r.Result {
	case records.Won:
		score.Won++
		if r.Hinted || r.Undone {
			score.WonHelped++
		}
	case records.Drawn:
		score.Drawn++
	default:
		score.Lost++
	}
	put(&s.Scores, r.Opponent, score)
	s.RecentMorris = newestFirst(s.RecentMorris, r)
}

// counts reports whether the summary can tell that it has counted a record. For
// a game long past only the database can, when the record is written.
func (s *summary) counts(h head) bool {
	id := h.id()
	return h.Lesson != nil && slices.Contains(s.Lessons, h.Lesson.Lesson) ||
		slices.ContainsFunc(s.RecentMines, func(r records.MinesRecord) bool { return r.ID == id }) ||
		slices.ContainsFunc(s.RecentMorris, func(r records.MorrisRecord) bool { return r.ID == id })
}

func newestFirst[T any](recent []T, latest T) []T {
	return slices.Insert(recent[:min(len(recent), recentGames-1)], 0, latest)
}

// put sets a key in a map that may not have been made yet.
func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
