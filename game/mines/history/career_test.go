package history_test

import (
	"slices"
	"testing"
	"time"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
)

func TestALifesFigures(t *testing.T) {
	var wins []*history.Record
	for i, ms := range []int64{41_000, 35_200, 40_000, 39_990, 58_000} {
		wins = append(wins, &history.Record{Ms: ms, ThreeBV: 120 - i%2})
	}
	if got := history.BestForEachThreeBV(wins); !slices.Equal(got, []*history.Record{wins[1], wins[2]}) {
		t.Errorf("got %v", got)
	}
	want := []history.WinsUnder{{Limit: 40 * time.Second, Wins: 2}, {Limit: 50 * time.Second, Wins: 4}, {Limit: time.Minute, Wins: 5}}
	if got := history.UnderRoundTimes(wins); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	var games []*history.Record
	for _, result := range "WLLWWLWLLW" {
		games = append(games, &history.Record{Result: map[rune]play.Result{'W': play.Won, 'L': play.Lost}[result]})
	}
	if got := []int{history.MostWinsIn(4, games), history.MostWinsIn(100, games)}; !slices.Equal(got, []int{3, 5}) {
		t.Errorf("got %v", got)
	}
}

func TestTheSumOfBestsNeedsAllThree(t *testing.T) {
	h := storetest.New(t).Mines
	for i, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()} {
		if _, ok := h.SumOfBests(minesweeper.Ordinary); ok {
			t.Errorf("there is a sum of %d times", i)
		}
		h.End(storetest.Played(size, play.Won, 1000<<i))
	}
	if sum, _ := h.SumOfBests(minesweeper.Ordinary); sum != 7*time.Second {
		t.Errorf("got %v", sum)
	}
}

func TestATournamentWinSetsATimeOnlyIfPlayedInOneGoOnAFairBoard(t *testing.T) {
	game := storetest.Win(5000)
	game.BoardKind = minesweeper.Tournament
	plain, _ := game.Record(time.Time{})
	game.Resumed = true
	resumed, _ := game.Record(time.Time{})
	easy := history.Record{
		Facts:   history.Facts{BoardKind: minesweeper.Tournament, Imported: true},
		Result:  play.Won,
		Ms:      30_000,
		ThreeBV: 99,
	}
	easy.Size.Size = minesweeper.Expert()
	if !plain.Ranked || resumed.Ranked || !game.Recording().Origin().Mode.Helped() || easy.Comparable() {
		t.Errorf("ranked: %v, resumed %v, too easy %v", plain.Ranked, resumed.Ranked, easy.Comparable())
	}
}

func TestAnEarlierReleasesEntryGetsItsKindOfBoard(t *testing.T) {
	for _, c := range []struct {
		imported bool
		program  string
		want     minesweeper.BoardKind
	}{{false, "", minesweeper.Ordinary}, {true, "Arbiter", minesweeper.Tournament}, {true, "Minemill", minesweeper.Ordinary}} {
		game := storetest.Win(5000)
		game.Imported = c.imported
		game.Replay = game.Replay.WithOrigin(minesweeper.Origin{Program: c.program})
		e, _ := game.Entry(store.Now())
		kind := slices.IndexFunc(history.Tables(), func(t store.Table) bool { return t.Kind == history.Kind })
		migrated := history.Tables()[kind].Rebuild(e)
		exported, err := history.Tables().ParseLine(e.ExportLine())
		if err != nil || history.RecordOf(migrated).BoardKind != c.want || history.RecordOf(exported).BoardKind != c.want {
			t.Errorf("%+v: %s, %s, %v", c, migrated.Brief, exported.Brief, err)
		}
	}
}
