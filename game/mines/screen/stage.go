package screen

import (
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
)

// stage returns the stage of the journey that is on the board, or zero.
func (s *Scene) stage() journey.Stage { return s.play.Saved().Stage }

func (s *Scene) onStage() bool { return s.stage() != 0 }

// onTask reports whether the board is the daily one or a stage.
func (s *Scene) onTask() bool { return s.play.Saved().IsTask() }

// stageButton stands where an ordinary game has its sizes. It names the stage, and leads to the map.
func (s *Scene) stageButton() *ui.Widget {
	e, toMap := s.env, s.toMap()
	return ui.Button("journey", e.T(stageWords[s.stage().Pattern()].name), toMap.Do).Noted(toMap.Name + " ›").MinWidth(130)
}

// toMap returns the way to the map, which after a win shows the next stage.
func (s *Scene) toMap() ui.Command {
	stage := s.stage()
	if s.won() {
		stage = min(stage+1, journey.Stages)
	}
	return ui.Command{Name: s.env.T("journey.map"), Do: func() { s.env.openMapAt(stage) }}
}

// onward returns the way on from a stage that is won. A new chapter begins on the map, beside its lesson.
func (s *Scene) onward() ui.Command {
	e, stage := s.env, s.stage()
	switch stage {
	case journey.Stages:
		return s.toMap()
	case stage.Chapter().Last():
		return ui.Command{Name: e.T("journey.nextChapter"), Do: s.toMap().Do}
	}
	return ui.Command{Name: e.T("journey.nextStage"), Do: func() { e.OpenStage(stage + 1) }}
}

func (s *Scene) tryAgain() ui.Command {
	return ui.Command{Name: s.env.T("journey.tryAgain"), Do: s.restart}
}

// stageOffers returns the buttons that the result of a stage has beside its main one.
func (s *Scene) stageOffers() []shell.Action {
	first := shell.Action{ID: "tryAgain", Command: s.tryAgain()}
	if s.lost() {
		first = shell.Action{ID: "takeBack", Command: s.takeBack()}
	}
	if s.won() && s.stage() == journey.Stages {
		return []shell.Action{first}
	}
	return []shell.Action{first, {ID: "map", Command: s.toMap()}}
}

// finishesChapter reports whether the game on the board has won the last stage that its chapter lacked.
func (s *Scene) finishesChapter() bool {
	return s.onStage() && s.won() && s.env.History.Journey().FinishedBy(s.stage().Chapter()) == s.play.Saved().ID
}

func (s *Scene) stageHeadline() string {
	e := s.env
	switch {
	case !s.finishesChapter():
		return e.T("journey.won")
	case e.History.Journey().StagesWon() == journey.Stages:
		return e.T("journey.allWon")
	}
	return e.T("journey.chapterWon")
}

// stageRemark says what is kept of a win at a stage, or else what the next star takes.
func (s *Scene) stageRemark() shell.Remark {
	e := s.env
	switch best := e.History.Journey().Stars(s.stage()); {
	case best > s.stars():
		return shell.Remark{Text: e.T("journey.starsKept", i18n.Args{"stars": best})}
	case s.nextStar() != "":
		return shell.Remark{Text: s.nextStar()}
	}
	return shell.Remark{Text: e.T("mines.flawless"), Tone: ui.Good}
}

// teaches reports whether the stage on the board brings something new, which is explained under it all
// through the game. The first stage has the goal, and so leaves its pattern to the second.
func (s *Scene) teaches() bool {
	stage := s.stage()
	return s.onStage() && (stage <= 2 || stage.Pattern() != (stage-1).Pattern())
}

// stageGuide returns what a stage says under its board, or nothing.
func (s *Scene) stageGuide() string {
	e, stage := s.env, s.stage()
	switch {
	case s.over() || s.play.Hidden():
	case stage == 1:
		return e.T("mines.goal")
	case s.teaches():
		return e.T(patternMessages[stage.Pattern()].about)
	case s.play.Game().Status() == minesweeper.Ready:
		return e.T(stageWords[stage.Pattern()].needs)
	}
	return ""
}
