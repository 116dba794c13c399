package screen

import (
	"strconv"
	"time"

	"minemill/game/internal/mines/board"
	"minemill/game/internal/mines/session"
	"minemill/game/internal/records"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/solver"
)

// message returns what most needs saying under the board, and the marks that it speaks of.
func (s *Scene) message() (message, board.Marks) {
	e, game := s.env, s.play.Saved()
	status := s.play.Game().Status()
	var marks board.Marks
	if game.Marked && status == minesweeper.Ready {
		marks = marks.With(board.Start, game.Start)
	}
	switch _, stage := s.play.Hint(); {
	case s.play.Hidden():
		return message{}, nil
	case s.play.Laying():
		return message{text: e.T("mines.laying"), ink: ui.SoftInk}, nil
	case s.note != "":
		return message{text: s.note, ink: ui.BadInk}, marks
	case stage == session.HintToOpen:
		return message{s.firstHint(), ui.GoodInk, true}, marks
	case stage != session.NoHint:
		text, marks := s.hintText()
		return message{text, ui.GoodInk, true}, marks
	case s.play.Verdict() != nil:
		text, marks := s.verdictText()
		return message{text, ui.PlainInk, true}, marks
	case status.Over():
		return message{text: s.standing(), ink: ui.SoftInk}, nil
	case marks != nil:
		return message{text: ui.Join(s.standing(), e.T("mines.startMarked"))}, marks
	case s.standing() != "":
		return message{text: s.standing(), ink: ui.SoftInk}, nil
	}
	return message{text: s.board.Prompt(e.Settings().FlagMode), ink: ui.SoftInk}, nil
}

// standing says how the game stands with the records, if not in the ordinary way.
func (s *Scene) standing() string {
	e, game := s.env, s.play.Saved()
	switch {
	case game.Practice:
		return e.T("mines.practice")
	case game.Daily != "":
		return e.N("mines.dailyStreak", e.Store.DailyStreak(records.DateOf(e.Now)), i18n.Args{"date": e.Date(game.Daily.Time())})
	case game.Helped:
		return e.T("mines.helped")
	case game.Seeded:
		return e.T("mines.seeded")
	}
	return ""
}

// result says how the game ended, for a screen reader.
func (s *Scene) result() string {
	e := s.env
	if s.play.Game().Status() == minesweeper.Lost {
		return e.T("mines.lostAloud")
	}
	text := e.T("mines.wonAloud", i18n.Args{"seconds": e.Seconds(s.play.Elapsed())})
	if s.play.NewBest() {
		text = ui.Join(text, e.T("mines.newBest"))
	}
	return text
}

// statistics returns a game's time, 3BV, speed, clicks and efficiency, and one figure more.
func statistics(e *scene.Env, game *minesweeper.Game, elapsed time.Duration, more *ui.Widget) *ui.Widget {
	stats := game.Stats()
	stats.Time = elapsed
	solved := strconv.Itoa(stats.ThreeBV)
	if stats.Solved < stats.ThreeBV {
		solved = strconv.Itoa(stats.Solved) + "/" + solved
	}
	return ui.Tiles(ui.Gap,
		ui.Stat(e.T("mines.time"), e.Seconds(elapsed), statisticSize), more,
		ui.Stat("3BV", solved, statisticSize),
		ui.Stat("3BV/s", e.Text.Decimal(stats.Speed(), 2), statisticSize),
		ui.Stat(e.T("mines.clicks"), strconv.Itoa(stats.Clicks), statisticSize),
		ui.Stat(e.T("mines.efficiency"), e.Text.Percent(stats.Efficiency(), 0), statisticSize),
	).Readable("statistics")
}

func (s *Scene) firstHint() string {
	if s.play.Saved().Marked {
		return s.env.T("mines.startMarked")
	}
	return s.env.T("mines.hintFirst")
}

// hintText returns the hint as far as it has been asked for.
func (s *Scene) hintText() (string, board.Marks) {
	e := s.env
	hint, stage := s.play.Hint()
	numbers := hint.Proof.Numbers
	switch {
	case hint.Kind == solver.TakeGuess:
		id := "mines.hintGuess"
		if hint.Guess.Unavoidable {
			id = "mines.hintUnavoidable"
		}
		return e.T(id, i18n.Args{"chance": board.Chance(e.Text, hint.Guess.Chance)}), board.Marks{hint.Guess.Cell: board.Guess}
	case stage == session.HintWhere:
		text := e.T("mines.hintCount")
		if len(numbers) > 0 {
			text = e.N("mines.hintWhere", len(numbers))
		}
		if hint.Kind == solver.WrongFlag {
			text = ui.Join(e.T("mines.hintSomeFlag"), text)
		}
		return text, board.Marks{}.With(board.Look, numbers...)
	}
	text := board.Explain(e.Text, s.play.Game(), hint.Proof)
	switch hint.Kind {
	case solver.WrongFlag:
		text = ui.Join(e.T("mines.hintWrongFlag"), text)
	case solver.FlagMine:
		text = ui.Join(text, e.N("mines.hintFlag", len(hint.Proof.Mines)))
	}
	return text, board.MarksOf(hint.Proof)
}

// showHint takes the focus to what the hint speaks of, and says it.
func (s *Scene) showHint() {
	hint, stage := s.play.Hint()
	s.env.Focus(board.ID)
	if stage == session.HintToOpen {
		if game := s.play.Saved(); game.Marked {
			s.board.MoveTo(game.Start)
		}
		s.env.Tell(s.firstHint())
		return
	}
	text, _ := s.hintText()
	switch numbers := hint.Proof.Numbers; {
	case hint.Kind == solver.TakeGuess:
		s.board.MoveTo(hint.Guess.Cell)
	case stage == session.HintWhy:
		s.board.MoveTo(hint.Cell)
	case len(numbers) > 0:
		s.board.MoveTo(numbers[0])
		for _, c := range numbers[1:min(len(numbers), 4)] {
			text = ui.Join(text, s.env.T("mines.alsoAt", i18n.Args{"place": s.board.Place(c)}))
		}
	}
	s.env.Tell(text)
}

// verdictText says what kind of click lost the game.
func (s *Scene) verdictText() (string, board.Marks) {
	e, verdict := s.env, s.play.Verdict()
	chance := i18n.Args{"chance": board.Chance(e.Text, verdict.Chance), "best": board.Chance(e.Text, verdict.Best.Chance)}
	reason := func() string { return board.Explain(e.Text, s.play.Game(), verdict.Proof) }
	switch {
	case verdict.Loss == solver.ProvedMine:
		return ui.Join(e.T("mines.lossProved"), reason()), board.MarksOf(verdict.Proof)
	case verdict.Loss == solver.NeedlessGuess:
		return ui.Join(e.T("mines.lossNeedless", chance), reason()), board.MarksOf(verdict.Proof).With(board.Safe, verdict.Safe)
	case verdict.Best.Cell == verdict.Cell || verdict.Chance <= verdict.Lowest+1e-9:
		return e.T("mines.lossUnlucky", chance), nil
	}
	return e.T("mines.lossForced", chance), board.Marks{verdict.Best.Cell: board.Guess}
}

func (s *Scene) verdictAloud() string {
	text, _ := s.verdictText()
	if verdict := s.play.Verdict(); verdict.Loss == solver.NeedlessGuess {
		text = ui.Join(text, s.env.T("mines.safeAt", i18n.Args{"place": s.board.Place(verdict.Safe)}))
	}
	return text
}
