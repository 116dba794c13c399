package screen

import (
	"slices"
	"strconv"
	"time"

	"minemill/game/mines/session"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper"
)

// showEnding lets the player see and hear that the game has just ended.
func (s *Scene) showEnding() {
	e := s.env
	s.end = e.EndNow()
	s.coach = newCoaching(e, s.play.Saved().Recording(), s.play.Ending().Before.BestGame)
	spoken := e.T("mines.wonAloud", i18n.Args{"seconds": e.Seconds(s.play.Elapsed())})
	switch {
	case s.lost(): // the board has played the explosion
		spoken = e.T("mines.lostAloud")
	case s.play.Ending().NewBest:
		spoken = ui.Join(spoken, e.T("mines.newBest"))
		e.Play(sound.Best)
	default:
		e.Play(sound.Win)
	}
	for _, remark := range s.remarks() {
		spoken = ui.Join(spoken, remark.Text)
	}
	e.Announce(spoken)
}

func (s *Scene) lost() bool { return s.play.Game().Status() == minesweeper.Lost }

// result returns how the finished game went, and what can be done next.
func (s *Scene) result() shell.Result {
	e, game := s.env, s.play.Saved()
	r := shell.Result{
		Outcome: shell.Win, End: &s.end, Headline: e.T("mines.won"), Figure: e.Seconds(s.play.Elapsed()),
		Remarks: s.remarks(), Figures: s.resultFigures(), Actions: s.resultActions(), Again: s.playAgain(),
	}
	switch ending := s.play.Ending(); {
	case s.lost():
		r.Outcome, r.Headline = shell.Loss, e.T("mines.lost")
	case ending.NewBest:
		r.Headline = e.T("mines.newBest")
	case ending.Counted && game.Daily != "":
		r.Headline = e.T("daily.won")
	}
	if m := s.message(); m.text != "" {
		r.Extras = append(r.Extras, ui.Column(ui.Gap, m.widget(15, paint.Left), s.stepButtons()))
	}
	if teach := s.teach(); !teach.Disabled {
		r.Extras = append(r.Extras, e.AdviceRow("lesson", teach.Name, e.T("mines.openLesson"), teach.Do))
	}
	r.Extras = append(r.Extras, s.coach.Extras()...)
	return r
}

// remarks returns the lines about a result, the most telling first.
func (s *Scene) remarks() (remarks []shell.Remark) {
	e, game, ending := s.env, s.play.Game(), s.play.Ending()
	switch {
	case s.play.EndedElsewhere():
		return []shell.Remark{{Text: s.standing(), Tone: ui.Bad}}
	case s.lost():
		left := game.SafeLeft()
		remarks = append(remarks, shell.Remark{Text: e.N("mines.cellsToGo", left)})
		if !s.play.Saved().Practice {
			return remarks
		}
	case ending.Counted && s.onDaily():
		remarks = dailyRemarks(e, s.play.Saved().Daily)
	case ending.Rank > 0:
		remarks = append(remarks, s.againstBest())
		if ending.Of > 1 {
			remarks = append(remarks, shell.Remark{Text: e.T("mines.rank", i18n.Args{"rank": ending.Rank, "of": ending.Of})})
		}
	case s.standing() == "":
		remarks = append(remarks, shell.Remark{Text: e.T("mines.oneClick")})
	}
	if standing := s.standing(); standing != "" {
		remarks = append(remarks, shell.Remark{Text: standing})
	}
	return remarks
}

// againstBest compares the times as they are shown, to the hundredth.
func (s *Scene) againstBest() shell.Remark {
	const hundredth = 10 * time.Millisecond
	e, ending := s.env, s.play.Ending()
	oldBest, hadBest := ending.Before.Best()
	gap := (s.play.Elapsed().Truncate(hundredth) - oldBest.Truncate(hundredth)).Abs()
	args := i18n.Args{"gap": e.WithUnit(e.Seconds(gap))}
	switch {
	case !hadBest:
		return shell.Remark{Text: e.T("mines.firstTime"), Tone: ui.Good}
	case gap == 0:
		return shell.Remark{Text: e.T("mines.asBest"), Tone: ui.Good}
	case ending.NewBest:
		return shell.Remark{Text: e.T("mines.faster", args), Tone: ui.Good}
	}
	return shell.Remark{Text: e.T("mines.slower", args)}
}

// resultFigures puts the streak in the place that a loss gives to the estimated time.
func (s *Scene) resultFigures() []shell.Figure {
	e, ending := s.env, s.play.Ending()
	figures := s.figureList()
	if s.lost() {
		return figures
	}
	figures = slices.DeleteFunc(figures, func(f shell.Figure) bool { return f.Caption == e.T("figures.estimate") })
	if ending.Counted && !s.onDaily() {
		figures = slices.Insert(figures, 2, figure(e, "figures.streak", "figures.about.streak", strconv.Itoa(ending.Streak)))
	}
	return figures
}

// resultActions returns the buttons beside Play again, the most wanted first.
func (s *Scene) resultActions() []shell.Action {
	watch, same := shell.Action{ID: "watch", Command: s.watch()}, shell.Action{ID: "again", Command: s.sameBoard()}
	takeBack := shell.Action{ID: "takeBack", Command: s.takeBack()}
	switch {
	case s.lost() && s.play.Next() == session.SameDaily:
		return []shell.Action{watch, takeBack}
	case s.lost():
		return []shell.Action{watch, same, takeBack}
	case s.onDaily() && s.play.Ending().Counted:
		return []shell.Action{{ID: "copyResult", Command: s.copyResult()}, watch}
	}
	return []shell.Action{watch, same}
}

func (s *Scene) playAgain() ui.Command {
	if s.onDaily() {
		return ui.Command{Name: s.restartName("common.newGame"), Do: s.restart}
	}
	return ui.Command{Name: s.restartName("mines.playAgain"), Do: s.restart}
}

// copyResult returns the command that copies a win as a line of text.
func (s *Scene) copyResult() ui.Command {
	e, game := s.env, s.play.Saved()
	return ui.Command{Name: e.T("mines.copyResult"), Disabled: s.lost() || !s.play.Ending().Counted, Do: func() {
		if game.Daily != "" {
			e.Copy(dailyLine(e, game.Daily))
			return
		}
		speed := e.Text.Decimal(s.play.Game().Figures().Speed(), 2) + " " + e.T("figures.speed")
		e.Copy(resultLine(e, gameName(e, game), game.Elapsed, game.Helped, speed))
	}}
}

// resultLine returns a win as one line, to paste into a message.
func resultLine(e *Env, name string, took time.Duration, helped bool, details ...string) string {
	line := e.T("mines.resultLine", i18n.Args{"game": name, "seconds": e.Seconds(took)})
	if helped {
		details = append(details, e.T("mines.withHelp"))
	}
	for _, detail := range details {
		line += " · " + detail
	}
	return line
}
