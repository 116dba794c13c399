package screen_test

import (
	"fmt"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// atHardStep opens a hard-logic game that hints have led to its first supposition, which is nil if there is none.
func atHardStep(t *testing.T, size minesweeper.Size, seed uint64) (table, *solver.Supposition) {
	layout, err := solver.HardLogic(t.Context(), size, size.Middle(), seed)
	storetest.OK(t, err)
	game, at := minesweeper.NewGameOn(layout), size.Middle()
	game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: at})
	for game.Status() == minesweeper.Playing {
		hint, err := solver.NextHint(t.Context(), game.Position(), at)
		storetest.OK(t, err)
		if hint.Proof.Supposition != nil {
			facts := history.Facts{ID: store.NewID(), BoardKind: minesweeper.HardLogic}
			saved := history.Game{Facts: facts, Replay: game.Replay(), Focus: at}
			d := apptest.Start(t, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) { s.Save(saved) }})
			return table{d, t}, hint.Proof.Supposition
		}
		at = hint.Cell
		action := minesweeper.Open
		if hint.Kind == solver.FlagMine {
			action = minesweeper.Flag
		}
		game.Play(minesweeper.Move{Action: action, Cell: at})
	}
	return table{}, nil
}

func TestAHintSpellsAHardStepOut(t *testing.T) {
	followed := 0
	for seed := range uint64(5) {
		d, supposition := atHardStep(t, minesweeper.Intermediate(), seed)
		if supposition == nil {
			continue
		}
		followed++
		d.Key("h")
		d.UntilShown("Look at the ringed")
		want := []string{"Suppose that"}
		for range supposition.Steps {
			want = append(want, "Then the ringed")
		}
		want = append(want, "But then the ringed", "That cannot be")
		for i, opening := range want {
			d.Heard()
			d.Key("h")
			heard := d.Heard()
			d.expectText(fmt.Sprintf("Step %d of %d: %s", i+1, len(want), opening))
			if !strings.Contains(heard, "Row ") || strings.Contains(heard, "{") {
				t.Errorf("seed %d: heard %q", seed, heard)
			}
		}
		d.expect(supposition.Cell, "covered, ticked as safe")
		d.Key("z")
		d.expect(supposition.Cell, "covered, supposed mine")
	}
	if followed == 0 {
		t.Error("no board had a supposition")
	}
}

func TestASuppositionLooksRight(t *testing.T) {
	d, _ := atHardStep(t, minesweeper.Intermediate(), 1)
	d.Key("h")
	d.UntilShown("Look at the ringed")
	d.Key("h", "h")
	d.Audit("supposition")
}

func TestAHardLogicBoardThatIsNotFoundIsSaidSo(t *testing.T) {
	d := table{apptest.Start(t, apptest.Setup{Start: apptest.Mines, Prepare: func(s *storetest.Window) {
		lone := history.Board{Size: minesweeper.Size{Width: 4, Height: 4, Mines: 1}, Kind: minesweeper.HardLogic}
		s.SetSettings(s.Settings().With(prefs.Default().WithBoard(lone)))
	}}), t}
	d.click(cell(0, 0))
	d.UntilShown("No hard-logic board was found")
	d.Choose("Play with easier logic")
	d.Until("the first opening", func() bool { return d.face(cell(0, 0)) != "covered" })
	if got := d.Widget("choice").Description; !strings.HasPrefix(got, "No guessing") {
		t.Errorf("the board is %q", got)
	}
}
