package archive_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/storetest"
	"minemill/morris"
	"minemill/morris/pgn"
)

const clubGame = "[Event \"Club\"] [Round \"2\"] [Date \"2026.09.01\"] [White \"Ana\"] [Black \"Bo\"]\n1. d6 f4 1-0\n"

// correct edits the heading of the only game, and returns the game as a file.
func correct(t *testing.T, s *window, edit func(*pgn.Heading)) string {
	t.Helper()
	game := onlyGame(t, s)
	before, after := game.Tree(), game.Tree()
	heading := after.Heading()
	edit(&heading)
	after.Correct(heading)
	s.Morris.KeepNotes(game.Edited(before, after))
	ok(t, s.Flush(t.Context()))
	return after.PGN()
}

func found(s *window, search string) int {
	return len(history.Filter{Name: search}.Pick(s.Morris.Records()))
}

func TestACorrectedGameIsOneGameWhereverItComesFrom(t *testing.T) {
	s := storetest.New(t)
	s.ImportText(t, clubGame)
	ended := onlyGame(t, s).Ended
	want := pgn.Heading{White: "Anna Berg", Event: "Autumn Cup", Date: "2025.10.02"}
	saved := correct(t, s, func(h *pgn.Heading) { *h = want })
	wantIn(t, saved, `[White "Anna Berg"] [Black "?"]`, `[OriginalWhite "Ana"]`)
	root := folderOf(t, map[string]string{"first.pgn": clubGame, "saved.pgn": saved, "export.json": s.Export(t)})
	check := func(s *window) {
		game, r := onlyGame(t, s), s.Morris.Records()[0]
		if game.Tree().Heading() != want || r.Heading() != want || r.Date().Format(time.DateOnly) != "2025-10-02" || !r.Ended.Equal(ended) {
			t.Errorf("got %+v", r)
		}
		if found(s, "cup berg, ANNA") != 1 || found(s, "Bo") != 0 || found(s, "Club") != 0 {
			t.Errorf("the search does not follow %+v", r.Heading())
		}
	}
	for _, other := range []string{"saved.pgn", "export.json"} {
		inEveryOrder(t, filepath.Join(root, "first.pgn"), filepath.Join(root, other), check)
	}
	s.ImportText(t, clubGame)
	s.ImportText(t, saved)
	check(s)
	check(storetest.Open(t, s.Dirs))
}

func TestACorrectionThatIsChangedOrTakenBackStaysSo(t *testing.T) {
	for _, last := range []string{"Anne", "Ana"} {
		s := storetest.New(t)
		s.ImportText(t, clubGame)
		saved := correct(t, s, func(h *pgn.Heading) { h.White = "Anna" })
		export := s.Export(t)
		correct(t, s, func(h *pgn.Heading) { h.White = last })
		for _, again := range []string{saved, export, clubGame} {
			s.ImportText(t, again)
		}
		if got := onlyGame(t, s).Tree().Heading().White; got != last || s.Morris.Records()[0].Heading().White != last {
			t.Errorf("White is %q, and not %q", got, last)
		}
	}
}

func TestAGamePlayedHereKeepsItsScoreUnderOtherNames(t *testing.T) {
	s := storetest.New(t)
	s.Morris.End(storetest.Resigned(storetest.Morris(history.Hard, "d6 f4"), morris.WhiteWins))
	unedited := onlyGame(t, s).Tree().PGN()
	saved := correct(t, s, func(h *pgn.Heading) { h.White, h.Date = "Ida", "2020.01.05" })
	s.ImportText(t, saved)
	s.ImportText(t, unedited)
	if game := onlyGame(t, s); game.Tree().Heading().White != "Ida" || s.Morris.Score(morris.Standard, history.Hard).Won != 1 {
		t.Errorf("got %s", game.Tree().PGN())
	}
	in2020 := history.Filter{Name: "ida", Until: time.Date(2021, 1, 1, 0, 0, 0, 0, time.UTC)}
	if len(in2020.Pick(s.Morris.Records())) != 1 {
		t.Errorf("not found: %+v", s.Morris.Records()[0])
	}
}

func TestStudiesWithOtherNamesStayApartAndARenamedOneDoesNot(t *testing.T) {
	s := storetest.New(t)
	s.Morris.Add(history.NewStudy(pgn.TreeOf(morris.Record{Start: morris.Standard.Start(), Moves: storetest.Moves("d6")}), time.Now()))
	first := correct(t, s, func(h *pgn.Heading) { h.Event = "Week 1" })
	second := correct(t, s, func(h *pgn.Heading) { h.Event = "Week 2" })
	s.ImportText(t, first)
	if got := onlyGame(t, s).Tree().Heading().Event; got != "Week 2" {
		t.Errorf("the study is called %q", got)
	}
	pupil := storetest.New(t)
	for range 2 {
		for _, file := range []string{first, second, strings.Replace(first, "Week 1", "Week 3", 1)} {
			pupil.ImportText(t, file)
		}
	}
	if found(pupil, "week") != 3 || found(pupil, "2 week") != 1 {
		t.Errorf("got %s", pupil.Earned(t))
	}
}

func TestHouseRulesShareTheirGamesRatingAndList(t *testing.T) {
	s := storetest.New(t)
	for i, c := range []struct {
		rules  morris.Rules
		stored int
	}{{morris.Standard, 1200}, {morris.NoFlying, 1190}, {morris.Standard, 1230}, {morris.Lasker | morris.TakeAny, 900}} {
		game := storetest.Resigned(storetest.Morris(history.Rated, "d6"), morris.WhiteWins)
		game.Start, game.Rating, game.RatingAfter = c.rules.Start(), 1000, c.stored
		e, _ := game.Entry(time.Date(2026, 1, 1+i, 0, 0, 0, 0, time.UTC))
		s.Add(e)
	}
	second := ai.Rating(1200).After(1, 1000, 1)
	var got []int
	for _, r := range slices.Concat(s.Morris.Ratings(morris.FiftyMoves), s.Morris.Ratings(morris.Lasker)) {
		got = append(got, r.Value)
	}
	if want := []int{1200, int(second), int(second.After(2, 1000, 1)), 900}; !slices.Equal(got, want) {
		t.Errorf("the ratings are %v, and not %v", got, want)
	}
	if found(s, "") != 3 || s.Morris.Score(morris.Standard, history.Rated).Won != 3 {
		t.Errorf("%d games are listed", found(s, ""))
	}
	wantIn(t, strings.ReplaceAll(s.Export(t), `": `, `":`), `"rules":"standard+no-flying"`, `"won":2`)
}
