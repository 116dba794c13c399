package screen

import (
	"slices"
	"strconv"
	"time"

	"minemill/game/mines/prefs"
	"minemill/game/mines/session"
	"minemill/game/platform/access"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper"
)

// viewing returns the finished game, to be set against the best before it.
func (s *Scene) viewing() Viewing {
	viewing := viewingOf(s.play.Saved())
	viewing.Best = s.play.Ending().Before.BestGame
	return viewing
}

// showEnding lets the player see and hear that the game has just ended.
func (s *Scene) showEnding() {
	e := s.env
	s.end = e.EndNow()
	s.coach = newCoaching(e, s.viewing())
	spoken := e.T("mines.wonAloud", i18n.Args{"seconds": e.Seconds(s.play.Elapsed())})
	switch {
	case s.lost(): // the board has played the explosion
		spoken = ui.Join(e.T("mines.lostAloud"), s.shareCleared())
	case s.play.Ending().NewBest:
		spoken = ui.Join(spoken, e.T("mines.newBest"))
		e.Play(sound.Best)
	case s.onStage():
		spoken = ui.Join(s.stageHeadline(), s.emblem(0).Label)
		e.Play(sound.Win)
	default:
		e.Play(sound.Win)
	}
	for _, remark := range s.remarks() {
		spoken = ui.Join(spoken, remark.Text)
	}
	e.Announce(spoken)
}

func (s *Scene) lost() bool { return s.play.Game().Status() == minesweeper.Lost }

func (s *Scene) won() bool { return s.play.Game().Status() == minesweeper.Won }

// celebrates reports whether the game has ended in a record, won the day's board, or finished a chapter.
func (s *Scene) celebrates() bool {
	ending := s.play.Ending()
	return s.won() && !s.classic() && (ending.NewBest || ending.Counted && s.onDaily() || s.finishesChapter())
}

// result returns how the finished game went, and what can be done next.
func (s *Scene) result() shell.Result {
	e := s.env
	r := shell.Result{
		Outcome: shell.Win, End: &s.end, Headline: e.T("mines.won"), Figure: e.WithUnit(e.Seconds(s.play.Elapsed())),
		Emblem: s.emblem, Remarks: s.remarks(), Offers: s.offers(), Again: s.playAgain(),
		Actions: []shell.Action{{ID: "watch", Command: s.watch()}, {ID: "details", Command: s.toggleDetails()}},
	}
	switch ending := s.play.Ending(); {
	case s.lost():
		r.Outcome = shell.Loss
		r.Headline = e.T("mines.lost")
		r.Figure = s.shareCleared()
	case s.onStage():
		r.Headline = s.stageHeadline()
		r.Figure = ""
	case ending.NewBest:
		r.Headline = e.T("mines.newBest")
	case ending.Counted && s.onDaily():
		r.Headline = e.T("daily.won")
	}
	if m := s.message(); m.text != "" {
		r.Extras = append(r.Extras, ui.Column(ui.Gap, m.widget(15, paint.Center), ui.Row(0, s.stepButtons()).Hug(paint.Center)))
	}
	if teach := s.teach(); !teach.Disabled {
		r.Extras = append(r.Extras, e.AdviceRow("lesson", teach.Name, e.T("mines.openLesson"), teach.Do))
	}
	if e.Prefs().MinesDetails {
		r.Figures = s.resultFigures()
		r.Details = append([]*ui.Widget{s.standings()}, s.coach.Extras()...)
	}
	return r
}

// shareCleared rounds down, so that no loss has cleared it all.
func (s *Scene) shareCleared() string {
	game := s.play.Game()
	safe := game.Size().Area() - game.Size().Mines
	percent := 100 * (safe - game.SafeLeft()) / safe
	return s.env.T("mines.shareCleared", i18n.Args{"share": s.env.Text.Percent(float64(percent)/100, 0)})
}

// stars returns what a win has earned.
func (s *Scene) stars() int {
	if s.play.Saved().Practice {
		return 1
	}
	record := s.play.Ending().Record
	return record.Stars()
}

// emblem returns the stars of a win, or the mine of a loss.
func (s *Scene) emblem(size float64) *ui.Widget {
	if s.lost() {
		return ui.Picture(art.Exploded, size)
	}
	start := s.end.At()
	if s.classic() {
		start = time.Time{}
	}
	return ui.Stars(s.stars(), size, start).As(access.RoleLabel, s.env.T("mines.stars", i18n.Args{"stars": s.stars()}))
}

// remarks returns the lines under the time: one compliment on a win, and why the game
// sets no time if it does not.
func (s *Scene) remarks() (remarks []shell.Remark) {
	e, ending := s.env, s.play.Ending()
	switch {
	case s.play.EndedElsewhere():
		return []shell.Remark{{Text: s.standing(), Tone: ui.Bad}}
	case s.lost() && !s.play.Saved().Practice:
		return nil
	case s.lost():
	case s.onStage():
		remarks = append(remarks, s.stageRemark())
	case ending.Counted && s.onDaily():
		remarks = dailyRemarks(e, s.play.Saved().Daily)
	case ending.Rank == 0 && !ending.Unplaced && s.standing() == "":
		remarks = append(remarks, shell.Remark{Text: e.T("mines.oneClick")})
	default:
		remarks = append(remarks, shell.Remark{Text: s.compliment(), Tone: ui.Good})
	}
	if standing := s.standing(); standing != "" {
		remarks = append(remarks, shell.Remark{Text: standing})
	}
	return remarks
}

// compliment returns the best thing that is true of a win.
func (s *Scene) compliment() string {
	e, ending := s.env, s.play.Ending()
	switch {
	case ending.Rank > 0 && s.againstBest().Tone == ui.Good:
		return s.againstBest().Text
	case ending.Counted && ending.Streak > 1:
		return e.N("mines.winsInARow", ending.Streak)
	case s.stars() == 3:
		return e.T("mines.flawless")
	case s.stars() == 2:
		return e.T("mines.unaided")
	}
	return e.N("mines.minesFound", s.play.Game().Size().Mines)
}

// standings returns the details of how a game compares with others, and what the next star takes.
func (s *Scene) standings() *ui.Widget {
	e, ending := s.env, s.play.Ending()
	if s.lost() {
		return ui.Note(e.N("mines.cellsToGo", s.play.Game().SafeLeft())).Readable("standings")
	}
	var lines []*ui.Widget
	if ending.Rank > 0 && s.againstBest().Tone != ui.Good {
		lines = append(lines, ui.Note(s.againstBest().Text))
	}
	if ending.Rank > 1 {
		lines = append(lines, ui.Note(e.T("mines.rank", i18n.Args{"rank": ending.Rank, "of": ending.Of})))
	}
	if s.nextStar() != "" && !s.onStage() {
		lines = append(lines, ui.Note(s.nextStar()))
	}
	return ui.If(len(lines) > 0, ui.Column(0, lines...).Readable("standings"))
}

// nextStar says what one more star takes, or nothing if a win has them all.
func (s *Scene) nextStar() string {
	switch s.stars() {
	case 1:
		return s.env.T("mines.forTwoStars")
	case 2:
		return s.env.T("mines.forThreeStars")
	}
	return ""
}

// toggleDetails shows or hides the figures and the coach, in this result and those to come.
func (s *Scene) toggleDetails() ui.Command {
	e, shown := s.env, s.env.Prefs().MinesDetails
	c := ui.Command{Name: e.T("mines.details"), On: &shown, Do: func() {
		e.changePrefs(func(s *prefs.Settings) { s.MinesDetails = !shown })
	}}
	if shown {
		c.Name = e.T("mines.hideDetails")
	}
	return c
}

// showDetails opens the details where the board leaves them no room.
func (s *Scene) showDetails() ui.Command {
	e := s.env
	return ui.Command{Name: e.T("mines.details"), Do: func() {
		e.changePrefs(func(s *prefs.Settings) { s.MinesDetails = true })
		e.ShowResult(s.result)
	}}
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
	if ending.Streak > 0 && !s.onDaily() {
		figures = slices.Insert(figures, 2, figure(e, "figures.streak", "figures.about.streak", strconv.Itoa(ending.Streak)))
	}
	return figures
}

// offers returns the buttons that only some results have.
func (s *Scene) offers() []shell.Action {
	same, takeBack := shell.Action{ID: "again", Command: s.sameBoard()}, shell.Action{ID: "takeBack", Command: s.takeBack()}
	switch {
	case s.onStage():
		return s.stageOffers()
	case s.lost() && s.play.Next() == session.SameDaily:
		return []shell.Action{takeBack}
	case s.lost():
		return []shell.Action{takeBack, same}
	case s.onDaily() && s.play.Ending().Counted:
		return []shell.Action{{ID: "copyResult", Command: s.copyResult()}}
	}
	return nil
}

func (s *Scene) playAgain() ui.Command {
	if s.onStage() && s.won() {
		return s.onward()
	}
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
