package learn_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"minemill/game/morris/learn"
	"minemill/game/play"
	"minemill/morris"
)

const (
	firstDaily play.Date = "2026-12-28"
	// listDays is how long it takes for the puzzles to come round, in another mirror.
	listDays = 160 * play.WeekDays
)

func positionOf(t *testing.T, task learn.Task) morris.Position {
	t.Helper()
	game, err := task.Game()
	if err != nil {
		t.Fatal(err)
	}
	return game.Position()
}

func sortedNames(moves []morris.Move) string {
	var names []string
	for _, m := range moves {
		names = append(names, m.String())
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func dailyText(t *testing.T, date play.Date) string {
	task := learn.Daily(date)
	return fmt.Sprintf("%s; %s %d; %s", positionOf(t, task), task.Do, task.Within, sortedNames(task.Moves))
}

// If this fails, players on two releases get different puzzles. Mend the code, and not the test.
func TestDailyPuzzlesNeverChange(t *testing.T) {
	for date, want := range map[play.Date]string{
		"2026-12-28": "BW.W..BWBWWW.W.B.BBB.... w 0 0; disarm 0; b6-d6xc3 b6-d6xd2 b6-d6xe3",
		"2027-01-03": "W.....BW..WBWB.BWB.WB... w 0 0; win 5; a7-a4",
		"2000-01-01": "BW.WBBWBB.WWW.B.W.W.W... w 0 0; win 4; f2-f4",
		"2031-06-10": ".W..BWBBB...WWWW.B..B... w 2 2; threaten 0; g7",
	} {
		if got := dailyText(t, date); got != want {
			t.Errorf("%s: got %q, want %q", date, got, want)
		}
	}
	hash, seen := sha256.New(), map[string]bool{}
	for day := range 16 * listDays {
		text := dailyText(t, firstDaily.AddDays(day))
		hash.Write([]byte(text))
		if day < listDays {
			seen[text] = true
		}
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != "25f86bc85ee7f05d337174a3a11915476498133be18e5af83da95aa3ea414235" {
		t.Errorf("the hash of 49 years is %s", got)
	}
	if len(seen) != listDays {
		t.Errorf("only %d of the first %d differ", len(seen), listDays)
	}
}

func TestDailyPuzzlesGrowHarderThroughTheWeek(t *testing.T) {
	want := []string{"disarm 0", "threaten 0", "win 2", "win 3", "win 3", "win 4", "win 5"}
	const thursday, friday = 3, 4
	for day := -listDays; day < listDays; day++ {
		date := firstDaily.AddDays(day)
		task, weekday := learn.Daily(date), date.DayOfWeek()
		takes := task.Moves[0].Take != morris.NoPoint
		if fmt.Sprint(task.Do, " ", task.Within) != want[weekday] || weekday == thursday && !takes || weekday == friday && takes {
			t.Fatalf("%s has %s", date, dailyText(t, date))
		}
	}
}

func TestDailyPuzzlesLookLikeRealGames(t *testing.T) {
	for day := range listDays {
		date := firstDaily.AddDays(day)
		p := positionOf(t, learn.Daily(date))
		lead := p.Pieces(morris.White).Count() - p.Pieces(morris.Black).Count()
		// White begins, and so has as many in hand as Black at each of its turns.
		if p.Hand(morris.White) != p.Hand(morris.Black) || lead < -1 || lead > 3 {
			t.Errorf("%s has %s", date, p)
		}
	}
}

// plainSearch knows the rules and nothing else. It remembers whether the side to move wins within some moves.
type plainSearch map[question]bool

type question struct {
	position morris.Position
	moves    int
}

func movesIn(p morris.Position) []morris.Move { return p.AppendMoves(nil) }

func (s plainSearch) wins(p morris.Position, moves int) bool {
	if moves == 0 {
		return false
	}
	wins, known := s[question{p, moves}]
	if !known {
		wins = slices.ContainsFunc(movesIn(p), func(m morris.Move) bool { return s.loses(p.After(m), moves-1) })
		s[question{p, moves}] = wins
	}
	return wins
}

// loses reports whether the side to move has lost, or must within some moves of the other's.
func (s plainSearch) loses(p morris.Position, moves int) bool {
	if moves == 0 {
		return p.Outcome().Over()
	}
	return !slices.ContainsFunc(movesIn(p), func(m morris.Move) bool { return !s.wins(p.After(m), moves) })
}

func canTake(p morris.Position) bool {
	return slices.ContainsFunc(movesIn(p), func(m morris.Move) bool { return m.Take != morris.NoPoint })
}

func (s plainSearch) isRight(task learn.Task, p morris.Position, m morris.Move) bool {
	after := p.After(m)
	switch task.Do {
	case learn.Disarm:
		return m.Take != morris.NoPoint && !canTake(after)
	case learn.Threaten:
		parries := func(reply morris.Move) bool { return !canTake(after.After(reply)) }
		return !after.Outcome().Over() && !slices.ContainsFunc(movesIn(after), parries)
	default:
		return s.loses(after, task.Within-1)
	}
}

// datesToProve returns the whole list for `make test-puzzles`, and else a week in each of some mirrors.
func datesToProve() (dates []play.Date) {
	if os.Getenv("MINEMILL_PUZZLES") == "all" {
		for day := range listDays {
			dates = append(dates, firstDaily.AddDays(day))
		}
	}
	weeks := 16
	if testing.Short() {
		weeks = 2
	}
	for week := range weeks {
		monday := firstDaily.AddDays(-week * (listDays + 3*play.WeekDays))
		for day := range play.WeekDays {
			dates = append(dates, monday.AddDays(day))
		}
	}
	return dates
}

func TestDailyPuzzlesAreProvedByPlainSearchAndJudgedAlike(t *testing.T) {
	for _, date := range datesToProve() {
		task, search := learn.Daily(date), plainSearch{}
		p := positionOf(t, task)
		right := slices.DeleteFunc(movesIn(p), func(m morris.Move) bool { return !search.isRight(task, p, m) })
		if sortedNames(right) != sortedNames(task.Moves) {
			t.Errorf("%s has %s, but the right moves are %s", date, dailyText(t, date), sortedNames(right))
		}
		if task.Do == learn.Win && search.wins(p, task.Within-1) {
			t.Errorf("%s has a quicker win", date)
		}
		judged, err := learn.Answers(t.Context(), task, p, task.Within)
		if err != nil || sortedNames(judged) != sortedNames(right) {
			t.Errorf("%s: the game accepts %s (%v), and not %s", date, sortedNames(judged), err, sortedNames(right))
		}
	}
}

// BenchmarkJudgingASundayPuzzle times the longest wait: for the answer to the first move of a win in five.
func BenchmarkJudgingASundayPuzzle(b *testing.B) {
	for week := 0; b.Loop(); week++ {
		task := learn.Daily(firstDaily.AddDays(week*play.WeekDays + 6))
		game, _ := task.Game()
		learn.Judge(b.Context(), task, game.Position(), task.Moves[0], task.Within)
	}
}
