package records

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"minemill/morris"
)

// A Summary is what the boards and Home need at hand: the sums of the games
// played here, and the unfinished games. It is never stored, but read from the
// entries at each start. Imported games are no part of it.
type Summary struct {
	Saved   map[Slot]Saved
	Tallies map[Board]Tally
	Days    map[Date]Day
	Scores  map[Scoreboard]Score
	Streaks map[Scoreboard]int        // wins since the last game that was not won
	Ratings map[morris.Rules][]Rating // oldest first
	Lessons []string
	Puzzles map[string]map[int]int // by kind, then grade
	Missed  map[ID]Missed
	Last    Played

	counted map[ID]bool
	times   map[Board][]int64 // the ranked times, in milliseconds
}

// NewSummary returns the summary of no entries.
func NewSummary() *Summary {
	s := &Summary{Saved: map[Slot]Saved{}, Puzzles: map[string]map[int]int{}, Missed: map[ID]Missed{}, counted: map[ID]bool{}}
	s.erase()
	return s
}

func (s *Summary) erase() {
	s.Tallies, s.Days, s.times = map[Board]Tally{}, map[Date]Day{}, map[Board][]int64{}
	s.Scores, s.Streaks, s.Ratings = map[Scoreboard]Score{}, map[Scoreboard]int{}, map[morris.Rules][]Rating{}
}

// A Tally sums up the games on one kind of board.
type Tally struct {
	Played, Won   int
	BestMs        int64
	BestGame      ID  // empty with no best time
	Streak        int // wins since the last game that was not won
	LongestStreak int
}

// Best returns the best time, if there is one.
func (t Tally) Best() (best time.Duration, ok bool) {
	return time.Duration(t.BestMs) * time.Millisecond, t.BestGame != ""
}

// A Day sums up the tries at a daily board, up to the first that won.
type Day struct {
	Tries    int
	Won      bool
	OnTheDay bool // it was won on its own day, and so adds to the streak
	Time     time.Duration
	Helped   bool
}

// A Scoreboard is the games of Morris that are summed together: those against
// one opponent under one set of rules. With names, it is the games between two
// people, counted for First whichever colour they had.
type Scoreboard struct {
	Rules         morris.Rules
	Opponent      Opponent
	First, Second string
}

// A Score is what a scoreboard shows.
type Score struct {
	Won       int `json:"won"`
	Drawn     int `json:"drawn"`
	Lost      int `json:"lost"`
	WonHelped int `json:"wonHelped"` // how many of the wins had a hint or an undo
}

// A Rating is the player's rating after a game.
type Rating struct {
	At    time.Time
	Value int
	Game  ID
}

// Played says which game was played, and when.
type Played struct {
	At     time.Time // zero if none ever was
	Morris bool
	Board  Board        // of Minesweeper
	Rules  morris.Rules // of Morris
}

// Counted reports whether an entry has this id, or had until it was erased.
func (s *Summary) Counted(id ID) bool { return s.counted[id] }

// Apply makes a change.
func (s *Summary) Apply(c Change) {
	switch {
	case c.Save != nil:
		if !c.Save.MayCount() || !s.counted[c.Save.ID()] {
			s.keep(c.Save.Over(s.Saved[c.Save.Slot()]))
		}
	case c.End != nil:
		kept := s.Saved[c.End.Slot()]
		if kept.ID() == c.End.ID() {
			delete(s.Saved, kept.Slot())
		}
		if entry, counts := c.End.WithHelpOf(kept).Entry(); counts {
			s.Add(entry)
		}
	case c.Add != nil:
		s.Add(*c.Add)
	case c.Put != nil && c.Put.Missed != nil:
		s.Missed[c.Put.ID()] = *c.Put.Missed
	case c.Erase:
		s.erase()
	}
}

func (s *Summary) keep(game Saved) {
	s.Saved[game.Slot()] = game
	switch {
	case game.Morris != nil:
		s.play(Played{At: game.At, Morris: true, Rules: game.Morris.Start.Rules()})
	case game.Progress() > 0:
		s.play(Played{At: game.At, Board: Board{game.Mines.Replay.Size(), game.Mines.NoGuess}})
	}
}

func (s *Summary) play(p Played) {
	if !p.At.Before(s.Last.At) {
		s.Last = p
	}
}

// Add counts an entry as the latest of its kind, unless it has been counted.
func (s *Summary) Add(e Entry) {
	if s.counted[e.ID()] {
		return
	}
	s.counted[e.ID()] = true
	switch {
	case e.Imported():
	case e.Mines != nil:
		s.addMines(e.Mines)
	case e.Morris != nil:
		s.addMorris(e.Morris)
	case e.Lesson != nil:
		s.Lessons = append(s.Lessons, e.Lesson.Lesson)
	case e.Puzzle != nil:
		if s.Puzzles[e.Puzzle.Kind] == nil {
			s.Puzzles[e.Puzzle.Kind] = map[int]int{}
		}
		s.Puzzles[e.Puzzle.Kind][e.Puzzle.Grade]++
	case e.Missed != nil:
		s.Missed[e.Missed.ID] = *e.Missed
	}
}

func (s *Summary) addMines(r *MinesRecord) {
	board, won := r.Board(), r.Result == Won
	s.play(Played{At: r.Ended, Board: board})
	t := s.Tallies[board]
	t.Played++
	if won {
		t.Won++
		t.Streak++
		t.LongestStreak = max(t.LongestStreak, t.Streak)
	} else {
		t.Streak = 0
	}
	if r.Ranked {
		s.times[board] = append(s.times[board], r.Ms)
		if t.BestGame == "" || r.Ms < t.BestMs {
			t.BestGame, t.BestMs = r.ID, r.Ms
		}
	}
	s.Tallies[board] = t
	if day := s.Days[r.Daily]; r.Daily != "" && !day.Won {
		day.Tries++
		if won {
			day = Day{Tries: day.Tries, Won: true, OnTheDay: !r.Late, Time: r.Time(), Helped: r.Helped}
		}
		s.Days[r.Daily] = day
	}
}

func (s *Summary) addMorris(r *MorrisRecord) {
	s.play(Played{At: r.Ended, Morris: true, Rules: r.Rules})
	score := func(board Scoreboard, win Result) {
		sc := s.Scores[board]
		switch r.Result {
		case win:
			sc.Won++
			sc.WonHelped += count(r.Hinted || r.Undone)
		case Drawn:
			sc.Drawn++
		default:
			sc.Lost++
		}
		s.Scores[board], s.Streaks[board] = sc, (s.Streaks[board]+1)*count(r.Result == win)
	}
	score(Scoreboard{Rules: r.Rules, Opponent: r.Opponent}, Won)
	if r.Opponent == Human && r.WhiteName != r.BlackName {
		score(Scoreboard{r.Rules, Human, r.WhiteName, r.BlackName}, Won)
		score(Scoreboard{r.Rules, Human, r.BlackName, r.WhiteName}, Lost)
	}
	if r.RatingAfter > 0 {
		s.Ratings[r.Rules] = append(s.Ratings[r.Rules], Rating{r.Ended, r.RatingAfter, r.ID})
	}
}

// An Ending is how a game of Minesweeper that has just ended stands in the records.
type Ending struct {
	Record   MinesRecord
	Counted  bool // it enters the records
	Repeat   bool // it does not, as another window ended it first
	Rank, Of int  // its place among the ranked wins, itself included, or 0
	NewBest  bool
	HadBest  bool
	OldBest  time.Duration
	Streak   int
}

// Ending returns how a game will stand once its end has been applied.
func (s *Summary) Ending(game Saved) Ending {
	entry, counts := game.WithHelpOf(s.Saved[game.Slot()]).Entry()
	rec, repeat := *entry.Mines, counts && s.counted[game.ID()]
	tally, times := s.Tallies[rec.Board()], s.times[rec.Board()]
	e := Ending{Record: rec, Counted: counts && !repeat, Repeat: repeat}
	e.OldBest, e.HadBest = tally.Best()
	if e.Counted && rec.Result == Won {
		e.Streak = tally.Streak + 1
	}
	if e.Counted && rec.Ranked {
		e.Rank, e.Of = 1, len(times)+1
		for _, ms := range times {
			e.Rank += count(ms <= rec.Ms)
		}
		e.NewBest = e.Rank == 1
	}
	return e
}

// DailyStreak returns the number of days in a row on which the daily board was
// won on its day. A streak lives until today is over.
func (s *Summary) DailyStreak(today Date) int {
	streak := count(s.Days[today].OnTheDay)
	for day := today.AddDays(-1); s.Days[day].OnTheDay; day = day.AddDays(-1) {
		streak++
	}
	return streak
}

// Boards returns each kind of board that has been played, smallest first.
func (s *Summary) Boards() []Board { return slices.SortedFunc(maps.Keys(s.Tallies), Board.Compare) }

// Compare puts smaller boards first.
func (b Board) Compare(other Board) int {
	return cmp.Or(b.Size.Area()-other.Size.Area(), b.Size.Width-other.Size.Width, b.Size.Mines-other.Size.Mines, count(b.NoGuess)-count(other.NoGuess))
}
