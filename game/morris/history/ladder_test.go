package history_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/storetest"
	"minemill/morris"
)

func won(opponent history.Opponent) history.Game {
	return storetest.Resigned(storetest.Morris(opponent, "d6 f4"), morris.WhiteWins)
}

func lost(opponent history.Opponent) history.Game {
	return storetest.Resigned(storetest.Morris(opponent, "d6 f4"), morris.BlackWins)
}

func agreed(opponent history.Opponent) history.Game {
	g := storetest.Morris(opponent, "d6 f4")
	g.Outcome = morris.Outcome{Result: morris.Draw, Reason: morris.Agreed}
	return g
}

// played returns a store in which some games have ended, an hour apart.
func played(t *testing.T, games ...history.Game) *storetest.Window {
	t.Helper()
	s := storetest.New(t)
	for i, g := range games {
		e, _ := g.Entry(time.Date(2026, 1, 1, i, 0, 0, 0, time.UTC))
		s.Add(e)
	}
	return s
}

func TestEachStepIsStoredUnderItsLevelsName(t *testing.T) {
	for _, level := range ai.Levels() {
		if got, ok := history.Opponent(level.String()).Level(); !ok || got != level {
			t.Errorf("%v is stored as %v", level, got)
		}
	}
	if len(history.Ladder()) != len(ai.Levels()) {
		t.Errorf("the ladder is %v", history.Ladder())
	}
}

func TestTheNextStepIsAboveTheStrongestBeaten(t *testing.T) {
	hinted, undone := won(history.Cat), won(history.Cat)
	hinted.Hinted, undone.Undone = true, true
	for want, games := range map[history.Opponent][]history.Game{
		history.Duckling: {lost(history.Duckling), won(history.MyLevel), won(history.Human)},
		history.Easy:     {won(history.Duckling), hinted, undone},
		history.Hard:     {won(history.Medium), won(history.Easy)},
		history.Badger:   {won(history.Medium), won(history.Hard), won(history.Master)},
	} {
		if got, ok := played(t, games...).Morris.NextOpponent(); !ok || got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestARunOfLossesIsBrokenOnlyByItsOwnOpponent(t *testing.T) {
	h := played(t, lost(history.Cat), agreed(history.Cat), lost(history.Cat), won(history.Hare), lost(history.Cat)).Morris
	if got := h.LossesRunning(history.Cat); got != 2 {
		t.Errorf("%d losses running", got)
	}
}

func TestAnAgreedDrawThatWasOnceRatedCountsNoMore(t *testing.T) {
	first, draw, last := won(history.Easy), agreed(history.Master), lost(history.Medium)
	first.RatingAfter, draw.RatingAfter, last.RatingAfter = 960, 1074, 1060
	var got []int
	for _, r := range played(t, first, draw, last).Morris.Ratings(morris.Standard) {
		got = append(got, r.Value)
	}
	if want := []int{960, int(ai.Rating(960).After(1, ai.Medium.Rating(), 0))}; !slices.Equal(got, want) {
		t.Errorf("got the ratings %v, want %v", got, want)
	}
}

func TestAPairIsScoredWhateverTheirColoursAndCapitals(t *testing.T) {
	between := func(white, black string, g history.Game) history.Game {
		g.WhiteName, g.BlackName = white, black
		return g
	}
	h := played(t,
		between("Cy", "Ann", won(history.Human)), between("ann", "bo", won(history.Human)), between("Bo", "Ann", won(history.Human)),
		between("Bo", "Ann", lost(history.Human)), between("Bo", "Ann", agreed(history.Human)), lost(history.Human)).Morris
	want := []history.Pair{
		{First: "Ann", Second: "Bo", Score: history.Score{Won: 2, Drawn: 1, Lost: 1}},
		{First: "Ann", Second: "Cy", Score: history.Score{Lost: 1}},
	}
	if got := h.Pairs(morris.Standard); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := h.Score(morris.Standard, history.Human); got != (history.Score{Lost: 1}) {
		t.Errorf("the games without names score %+v", got)
	}
}

func TestTheLadderSurvivesAnExportAndItsOwnPGN(t *testing.T) {
	var games []history.Game
	for _, opponent := range history.Ladder() {
		games = append(games, won(opponent))
	}
	here, there := played(t, games...), storetest.New(t)
	there.ImportText(t, here.Export(t))
	if _, more := there.Morris.NextOpponent(); more || !slices.Equal(here.Earned(t), there.Earned(t)) {
		t.Errorf("%d opponents are beaten after the move", there.Morris.BeatenCount())
	}

	var file strings.Builder
	storetest.OK(t, here.Morris.WritePGN(t.Context(), &file, nil))
	for name := range strings.FieldsSeq("Duckling Easy Hedgehog Hare Cat Otter Badger Medium Hard Master") {
		if !strings.Contains(file.String(), `[Black "Minemill (`+name+`)"]`) {
			t.Errorf("no tag names %s", name)
		}
	}
	here.ImportText(t, file.String())
	if got := len(here.Morris.Records()); got != len(games) || here.Morris.BeatenCount() != len(games) {
		t.Errorf("%d games after their own PGN", got)
	}
}
