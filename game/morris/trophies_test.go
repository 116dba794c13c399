package morris

import (
	"maps"
	"testing"

	"minemill/game/morris/history"
	"minemill/game/play"
	"minemill/game/storetest"
	"minemill/morris"
)

const earned = storetest.EarnedTrophy

// In these moves White loses one piece, and closes a7-d7-g7 three times: once by placing, and twice more by sliding.
const runningMill = "a7 a1 d7 d1 g7xa1 a1 b4 g1xb4 c5 b2 e5 f2 c3 f4 e3 e4 b6 a4 " +
	"d7-d6 f2-d2 d6-d7xe4 d2-f2 d7-d6 f2-d2 d6-d7xf4"

func ended(opponent history.Opponent, moves string, result morris.Result, reason morris.Reason) history.Game {
	game := storetest.Morris(opponent, moves)
	game.Outcome = morris.Outcome{Result: result, Reason: reason}
	return game
}

func TestWhatEarnsEachTrophy(t *testing.T) {
	type games = []history.Game
	type want = map[string]int
	beat := func(opponent history.Opponent) history.Game {
		return ended(opponent, runningMill, morris.WhiteWins, morris.Resigned)
	}
	undone, asBlack := beat(history.Master), ended(history.Easy, runningMill, morris.BlackWins, morris.Resigned)
	undone.Undone = true
	asBlack.Side = morris.Black
	under := func(rules morris.Rules, opponent history.Opponent) history.Game {
		game := ended(opponent, "d6 f4", morris.WhiteWins, morris.Blocked)
		game.Start = rules.Start()
		return game
	}
	lastThree := ended(history.Easy, "", morris.WhiteWins, morris.Resigned)
	var err error
	lastThree.Start, err = morris.Standard.NewPosition(0b111, 0b1111<<8, 0, 0, morris.White)
	storetest.OK(t, err)
	for name, c := range map[string]struct {
		games
		want
	}{
		"people and files": {games{beat(history.Human), beat(history.Imported)}, want{}},
		"a loss":           {games{ended(history.Master, runningMill, morris.BlackWins, morris.Blocked)}, want{}},
		"a win after Undo": {games{undone}, want{"firstWin": earned}},
		"a running mill": {
			games{beat(history.Badger), beat(history.Badger)},
			want{"firstWin": earned, "runningMill": earned, "unscathed": 8, "threeGames": 1, "halfway": 1},
		},
		"the computer's running mill": {
			games{asBlack}, want{"firstWin": earned, "runningMill": 1, "unscathed": 6, "threeGames": 1, "halfway": 1},
		},
		"three pieces": {games{lastThree}, want{"firstWin": earned, "comeback": earned, "unscathed": 3, "threeGames": 1, "halfway": 1}},
		"twelve pieces kept": {
			games{under(morris.Twelve, history.Hard)},
			want{"firstWin": earned, "shutIn": earned, "unscathed": earned, "fox": earned, "threeGames": 1, "halfway": 1},
		},
		"three games and five opponents": {
			games{
				beat(history.Duckling), beat(history.Easy), beat(history.Hare),
				under(morris.Lasker, history.Cat), under(morris.Twelve, history.Otter),
			},
			want{"firstWin": earned, "runningMill": earned, "shutIn": earned, "unscathed": earned, "threeGames": earned, "halfway": earned},
		},
		"an early offer":  {games{ended(history.Master, runningMill, morris.Draw, morris.Agreed)}, want{}},
		"a draw, played":  {games{ended(history.Master, runningMill, morris.Draw, morris.Repeated)}, want{"owl": earned}},
		"the Wolf's draw": {games{ended(history.Hard, runningMill, morris.Draw, morris.Repeated)}, want{}},
	} {
		s := storetest.New(t)
		for _, game := range c.games {
			s.Morris.End(game)
		}
		if got := storetest.Standings(trophiesIn(s.Store)); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestOnlyASundaySolvedUnaidedOnItsDayEarnsItsTrophy(t *testing.T) {
	days := map[play.Date]play.Day{
		"2026-05-02": {Solved: true, OnTheDay: true},
		"2026-05-03": {Solved: true, OnTheDay: true, Helped: true},
		"2026-05-10": {Solved: true},
		"2026-05-17": {Solved: true, OnTheDay: true},
		"2026-05-24": {Solved: true, OnTheDay: true},
	}
	got := sundayTrophy(play.Diary{On: func(date play.Date) play.Day { return days[date] }, Dates: maps.Keys(days)})
	if play.DateOf(got.Earned) != "2026-05-17" {
		t.Errorf("earned at %v", got.Earned)
	}
}
