package session_test

import (
	"testing"

	"minemill/game/mines/history"
	"minemill/game/mines/session"
	"minemill/game/storetest"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
)

// deal opens the marked cell, and waits for the board.
func (w *window) deal() {
	w.Play(minesweeper.Open, w.Saved().Start)
	w.until("the board", func() bool { return !w.Laying() })
}

// winByProof opens only cells that are proved safe.
func (w *window) winByProof() {
	for w.Game().Status() == minesweeper.Playing {
		advice, err := solver.Solve(w.t.Context(), w.Game().Position())
		storetest.OK(w.t, err)
		w.Play(minesweeper.Open, advice.Safe[0])
	}
}

// guessNeedlessly opens a safe cell that nothing proves, on the first board that has one.
func (w *window) guessNeedlessly() {
	for ; ; w.Restart() {
		w.deal()
		odds, err := solver.Odds(w.t.Context(), w.Game().Position())
		storetest.OK(w.t, err)
		for c := range w.Game().Size().Cells() {
			if !w.Game().IsOpen(c) && odds.At(c) > 0 && !w.Game().Layout().IsMine(c) {
				w.Play(minesweeper.Open, c)
				return
			}
		}
	}
}

func (w *window) stars(stage journey.Stage) int { return w.stored.Mines.Journey().Stars(stage) }

func TestAStageKeepsItsBestStars(t *testing.T) {
	const stage = 9
	w := open(t)
	afterUndo := func() {
		w.lose()
		w.TakeBack()
	}
	for i, try := range []struct {
		begin        func()
		earned, best int
	}{{afterUndo, 1, 1}, {w.guessNeedlessly, 2, 2}, {w.deal, 3, 3}, {afterUndo, 1, 3}} {
		w.Stage(stage)
		try.begin()
		w.winByProof()
		if record := w.Ending().Record; record.Stars() != try.earned || w.stars(stage) != try.best {
			t.Errorf("try %d earned %d stars, and the stage has %d", i+1, record.Stars(), w.stars(stage))
		}
	}
	if got := w.reopen().stars(stage); got != 3 {
		t.Errorf("it opens again with %d stars", got)
	}
}

func TestAStageStaysOutOfTheRecordsOfItsSize(t *testing.T) {
	const stage = journey.Stage(32)
	w := open(t)
	w.Stage(stage)
	w.deal()
	w.winByProof()
	stored, board := w.stored.Mines, history.Board{Size: minesweeper.Intermediate(), Kind: minesweeper.NoGuess}
	coached, err := stored.CoachGames(t.Context(), board)
	storetest.OK(t, err)
	if w.Board() != board || w.Ending().Record.Ranked || stored.Tally(board).Played != 0 || len(stored.Records())+len(coached.Latest) != 0 {
		t.Errorf("got %+v and %+v", w.Ending(), stored.Tally(board))
	}
	if _, at := stored.LastPlayed(); at.IsZero() || w.stars(stage) != 3 {
		t.Errorf("it was played at %v, for %d stars", at, w.stars(stage))
	}
}

func TestEachTryAtAStageDealsAnewFromItsMarkedCell(t *testing.T) {
	w := open(t)
	w.Stage(25)
	w.Play(minesweeper.Open, minesweeper.Cell{})
	if !w.reported(session.OffStart) || w.Laying() {
		t.Error("a corner began the game")
	}
	seen := map[string]bool{}
	for range 3 {
		w.lose()
		seen[w.Game().Layout().String()] = true
		w.Restart()
	}
	if len(seen) != 3 || w.Saved().Stage != 25 || w.Saved().Practice {
		t.Errorf("%d boards led to %+v", len(seen), w.Saved())
	}
}

func TestStagesAndThePlayersGameAllWait(t *testing.T) {
	w := openField(t)
	own := w.Saved().ID
	positions := map[journey.Stage]string{}
	for _, stage := range []journey.Stage{1, 9} {
		w.Stage(stage)
		w.deal()
		positions[stage] = w.Game().Position().String()
	}
	w = w.reopen()
	if w.Saved().ID != own {
		t.Errorf("the board opens with %+v", w.Saved())
	}
	for stage, want := range positions {
		w.Stage(stage)
		if got := w.Game().Position().String(); got != want {
			t.Errorf("stage %d has\n%s\nwant\n%s", stage, got, want)
		}
	}
}
