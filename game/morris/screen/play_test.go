package screen_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/platform/access"
	"minemill/game/settings"
	"minemill/morris"
	"minemill/morris/pgn"
)

// steer presses arrows until the focus is on a point, by the shortest way that
// the arrows are found to offer.
func (d table) steer(to morris.Point, arrows []input.Key, ways map[[2]int]int) {
	order := morris.ReadingOrder()
	focus := func() int { return d.Widget("board").Grid.Focus }
	paths := map[int][]input.Key{focus(): nil}
	for queue := []int{focus()}; len(queue) > 0; queue = queue[1:] {
		for i, arrow := range arrows {
			next, known := ways[[2]int{queue[0], i}]
			if !known {
				start := focus()
				d.Ask(access.Request{Kind: access.RequestFocus, ID: "board", Cell: queue[0]})
				d.Key(arrow)
				next, ways[[2]int{queue[0], i}] = focus(), focus()
				d.Ask(access.Request{Kind: access.RequestFocus, ID: "board", Cell: start})
			}
			if _, seen := paths[next]; !seen {
				paths[next], queue = append(slices.Clone(paths[queue[0]]), arrow), append(queue, next)
			}
		}
	}
	if len(paths) != len(order) {
		d.t.Fatalf("the arrows reach %d points", len(paths))
	}
	d.Key(paths[slices.Index(order[:], to)]...)
}

func TestAWholeGameIsPlayedByEveryDevice(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a whole game with each device")
	}
	ways, order := map[[2]int]int{}, morris.ReadingOrder()
	for device, pick := range map[string]func(table, morris.Point){
		"mouse":  func(d table, p morris.Point) { d.click(p.String()) },
		"finger": func(d table, p morris.Point) { d.TapAt(d.at(p.String())) },
		"typing": func(d table, p morris.Point) { d.Type(p.String()) },
		"arrows": func(d table, p morris.Point) {
			d.steer(p, []input.Key{input.ArrowLeft, input.ArrowRight, input.ArrowUp, input.ArrowDown}, ways)
			d.Key(input.Enter)
		},
		"gamepad": func(d table, p morris.Point) {
			d.steer(p, []input.Key{input.PadLeft, input.PadRight, input.PadUp, input.PadDown}, ways)
			d.Key(input.PadA)
		},
		"reader": func(d table, p morris.Point) {
			d.Ask(access.Request{Kind: access.RequestActivate, ID: "board", Cell: slices.Index(order[:], p)})
		},
	} {
		t.Run(device, func(t *testing.T) {
			d := sit(t, history.Human, "")
			for _, m := range recordOf(t, lost).Moves {
				for _, p := range []morris.Point{m.From, m.To, m.Take} {
					if p != morris.NoPoint {
						pick(d, p)
					}
				}
			}
			d.wantShown("White wins. Black has fewer than three pieces.")
			d.wantShown("White: 1")
		})
	}
}

func TestAGameAgainstTheComputerIsPlayedToItsEnd(t *testing.T) {
	d := sit(t, history.Medium, "")
	for !d.Has("playAgain") {
		saved, _ := d.Store.Morris.Unfinished()
		moves := morris.Record{Start: morris.Standard.Start(), Moves: saved.Moves}.Game().Position().AppendMoves(nil)
		d.Type(moves[0].String())
		d.Until("the answer", func() bool { return d.Has("playAgain") || d.Shows("Your turn") })
	}
	d.wantShown("The Fox wins.")
	d.Click("playAgain")
	d.untilMoves(1)
	d.wantShown("The Fox, White · Medium")
	if got := d.Store.Morris.Score(morris.Standard, history.Medium); got != (history.Score{Lost: 1}) {
		t.Errorf("score %+v", got)
	}
}

func TestAPieceIsDraggedByMouseAndFinger(t *testing.T) {
	d := sit(t, history.Human, placed)
	d.MoveTo(d.at("e3"))
	d.Press(input.Left)
	d.MoveTo(d.at("c4"))
	d.Release(input.Left)
	d.wantShown("Too far")
	d.MoveTo(d.at("e3"))
	d.Press(input.Left)
	d.MoveTo(d.at("e4"))
	d.Release(input.Left)

	d.Resize(360, 560)
	d.Touch(d.at("a7"))
	d.Touch(d.at("a7").Toward(d.at("a4"), 0.5))
	d.Touch(d.at("a4"))
	d.Touch()
	if got := strings.TrimPrefix(d.moves(), placed); got != " e3-e4 a7-a4" {
		t.Errorf("dragged %q", got)
	}
}

func TestAPointIsFarLargerThanItsDotAndSlidingOffCancels(t *testing.T) {
	d := sit(t, history.Human, "")
	d.ClickAt(d.at("a7").Add(geom.Pt(40, 40)), input.Left)
	d.MoveTo(d.at("d2"))
	d.Press(input.Left)
	d.MoveTo(d.at("f2"))
	d.Release(input.Left)
	d.ClickAt(d.at("g1"), input.Right)
	if d.moves() != "a7" {
		t.Errorf("played %q", d.moves())
	}
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	for _, c := range []struct{ game, picks, says string }{
		{"d6", "d6", "There is a piece on d6 already."},
		{"d6 f4", "d6", "Place all your pieces before you move one. Choose a free point."},
		{"d6", "d4", "The board has no point d4."},
		{millAhead, "f6a7", "The piece on a7 is in a mill. Take one that is not."},
		{millAhead, "f6d2", "Choose one of your opponent's pieces to take."},
		{placed, "c4", "First choose a piece of your own to move."},
		{placed, "a7", "The piece on a7 is not yours."},
		{placed, "f2", "The piece on f2 is shut in."},
		{placed, "b4c5", "Too far: a piece slides one step along a line."},
	} {
		d := sit(t, history.Human, c.game)
		d.Type(c.picks)
		d.wantHeard(c.says)
		if d.moves() != c.game {
			t.Errorf("%s changed the game to %q", c.picks, d.moves())
		}
	}
}

func TestWhatHappensIsSaidOnce(t *testing.T) {
	d := sit(t, history.Medium, "a1 d6")
	d.Heard()
	d.Type("d1")
	d.untilMoves(4)
	if got, want := strings.TrimSpace(d.Heard()), "You played d1.\nThe Fox played g1. Your turn."; got != want {
		t.Errorf("heard %q, want %q", got, want)
	}

	d = sit(t, history.Human, strings.TrimSuffix(placed, " d5"))
	d.Type("d5")
	d.wantHeard("Black played d5. All pieces are placed. Now they slide along the lines. White to move.")
	d.Type("b4")
	d.wantHeard("It can reach a4 and c4.")
	if from, to := d.label("b4"), d.label("c4"); from != "b4, white, selected" || to != "c4, free, legal target" {
		t.Errorf("labels %q and %q", from, to)
	}
}

func TestTheBoardAnswersQuestions(t *testing.T) {
	d := sit(t, history.Human, "d6 f4 b6")
	d.Key(input.ArrowDown)
	for _, c := range []struct {
		key, pad input.Key
		answer   string
	}{
		{"p", input.PadX, "Black: f4. 8 pieces in hand."},
		{"t", input.PadY, "White: b6 and d6. 7 pieces in hand."},
		{"l", input.PadA, "Across: b6 white, d6 white, f6 free. Down: d7 free, d6 white, d5 free."},
		{"w", input.PadUp, "f2, a1, d1 and g1."},
		{"j", input.PadB, "White played b6."},
		{"s", input.PadDown, "Black: place a piece. White played b6."},
	} {
		for _, key := range []input.Key{c.key, input.LT(c.pad)} {
			d.Heard()
			d.Key(key)
			d.wantHeard(c.answer)
		}
	}
}

func TestEscapeFirstPutsThePieceBackAndThenLeaves(t *testing.T) {
	for _, back := range []input.Key{input.Escape, input.PadB} {
		d := sit(t, history.Human, placed)
		d.Type("b4")
		d.Key(back)
		if d.label("b4") != "b4, white" {
			t.Errorf("%s: %q", back, d.label("b4"))
		}
		d.Key(back)
		if d.Title() != "Minemill" {
			t.Errorf("%s: still at %q", back, d.Title())
		}
	}
}

func TestNothingDoneWhileTheComputerThinksSpoilsTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(table)
		moves     int
	}{
		"clicks":   {func(d table) { d.click("a1 g7 d6") }, 2},
		"undo":     {func(d table) { d.Key("u") }, 0},
		"redo":     {func(d table) { d.Key("u", "r") }, 2},
		"new game": {func(d table) { d.Key(input.F2) }, 0},
		"leaving":  {func(d table) { d.Key(input.Escape); d.Morris.OpenBoard(); d.Tick() }, 2},
		"quitting": {func(d table) { d.Restart(apptest.Morris) }, 2},
		"review":   {func(d table) { d.Key("v", input.Escape) }, 2},
		"dialog":   {func(d table) { d.Key("?"); d.untilMoves(2); d.Key(input.Escape) }, 2},
	} {
		t.Run(name, func(t *testing.T) {
			d := sit(t, history.Medium, "")
			d.click("d6")
			d.wantShown("thinking")
			c.interrupt(d)
			d.UntilShown("Your turn")
			d.Pass(2 * time.Second)
			if got := strings.Fields(d.moves()); len(got) != c.moves || c.moves > 0 && got[0] != "d6" {
				t.Errorf("the game is %v", got)
			}
		})
	}
}

func TestAMillThatHasYetToTakeSurvivesQuitting(t *testing.T) {
	d := sit(t, history.Hard, millAhead)
	d.click("f6")
	d.Restart(apptest.Morris)
	d.wantShown("Mill! Take a black piece. Pieces in a mill are protected.")
	if got := d.label("f4"); got != "f4, black, may be taken" {
		t.Errorf("f4 is %q", got)
	}
}

func TestNewGameAsksOnlyPastTheFourthMove(t *testing.T) {
	d := sit(t, history.Human, "d6 f4 d2 b4")
	d.Click("new")
	if d.moves() != "" {
		t.Errorf("after four moves: %q", d.moves())
	}
	d = sit(t, history.Human, millAhead)
	d.Key("o")
	d.Click("opponent/easy")
	d.Click("side")
	d.Click("start")
	d.Click("no")
	if d.moves() != millAhead || d.Morris.Prefs().Opponent != history.Human {
		t.Errorf("after declining: %q against %s", d.moves(), d.Morris.Prefs().Opponent)
	}
	d.Change(func(s *settings.Settings) { s.AskToDiscard = false })
	d.Click("start")
	d.untilMoves(1)
	d.wantShown("The Mouse, White · Easy")
}

func TestDrawsAreOfferedAndGamesResigned(t *testing.T) {
	d := sit(t, history.Medium, "d6 f4")
	d.choose("Offer draw")
	d.UntilShown("declines until all pieces are placed")
	d.choose("Resign")
	d.Click("yes")
	d.wantHeard("The Fox wins. White resigned. The game took 1 move. Your rating fell from 800 to 794.")

	d = sit(t, history.Medium, "W.W.W..W..W..B..B.W.B.B. w 0 0")
	d.choose("Offer draw")
	d.UntilShown("A draw. The players agreed to a draw.")

	d = sit(t, history.Human, "d6")
	d.Key("=")
	d.Click("yes")
	if got := d.Store.Morris.Score(morris.Standard, history.Human); got != (history.Score{Drawn: 1}) {
		t.Errorf("score %+v", got)
	}
}

func TestAHintIsDrawnExplainedAndMarksTheWin(t *testing.T) {
	d := sit(t, history.Easy, lastPiece)
	d.Key(input.RT(input.PadA))
	d.UntilShown("Hint: b4 to g7, taking")
	d.wantHeard("It closes a mill, and wins.")
	if got := d.label("g7"); got != "g7, free, in the hint" {
		t.Errorf("g7 is %q", got)
	}
	d.Type("b4g7d6")
	if got := d.Store.Morris.Score(morris.Standard, history.Easy); got != (history.Score{Won: 1, WonHelped: 1, Streak: 1}) {
		t.Errorf("score %+v", got)
	}
}

// BenchmarkKeyPress is two ticks with an arrow key and their frames, late in a
// long game, with a screen reader listening.
func BenchmarkKeyPress(b *testing.B) {
	game := recordOf(b, placed).Game()
	for rng := rand.New(rand.NewPCG(1, 2)); game.Len() < 200; {
		moves := game.Position().AppendMoves(nil)
		if m := moves[rng.IntN(len(moves))]; m.Take == morris.NoPoint && game.Play(m) == nil && game.Outcome().Over() {
			game.Undo()
		}
	}
	d := sit(b, history.Human, pgn.TreeOf(game.Record()).PGN())
	for i := 0; b.Loop(); i++ {
		d.Key([]input.Key{input.ArrowLeft, input.ArrowRight}[i%2])
	}
}

func TestTheMoveListShowsEarlierPositionsAndLeavesTheGameAlone(t *testing.T) {
	d := sit(t, history.Easy, "d6 f4 b6 d2")
	d.Click("moveList")
	d.Click("move/2")
	if d.label("f4") != "f4, black" || d.label("b6") != "b6, free" {
		t.Errorf("after two moves the board has %q and %q", d.label("f4"), d.label("b6"))
	}
	d.click("a1")
	if saved, _ := d.Store.Morris.Unfinished(); d.label("b6") != "b6, white" || d.moves() != "d6 f4 b6 d2" || saved.Hinted || saved.Undone {
		t.Errorf("back in the game: %q, %+v", d.label("b6"), saved)
	}
}

func TestANarrowWindowHasTheMoveListBehindAButton(t *testing.T) {
	d := sit(t, history.Easy, "d6 f4 b6 d2")
	d.InView("board", "undo", "moveList", "new")
	d.Resize(400, 700)
	d.Click("moveList")
	d.Audit("morris-moves")
	d.Click("move/2")
	if got := d.label("b6"); got != "b6, free" {
		t.Errorf("after two moves the board has %q", got)
	}
}

func TestTheScoreFollowsTheNamesWhenTheySwapColours(t *testing.T) {
	d := sit(t, history.Human, "")
	d.openOpponents()
	d.Fill("whiteName", "ann")
	d.Fill("blackName", "bo")
	d.Click("start")
	d.click("d6")
	d.choose("Resign")
	d.Click("yes")
	d.wantShown("ann wins.")
	d.Click("playAgain")
	d.wantShown("bo: place a piece.")
	d.wantShown("bo\u00a00 · Drawn\u00a00 · ann\u00a01")
}
