package screen

import (
	"strconv"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/mines/learn"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/minesweeper/journey"
	"minemill/minesweeper/solver"
)

// chapterNames has the id of each chapter's name.
var chapterNames = map[journey.Chapter]string{
	1: "journey.chapters.oneNumber",
	2: "journey.chapters.neighbours",
	3: "journey.chapters.edges",
	4: "journey.chapters.subtraction",
	5: "journey.chapters.minesLeft",
	6: "journey.chapters.hardLogic",
}

// stageWords has the ids of the name of the stages with each pattern, and of what they need.
var stageWords = map[solver.Pattern]struct{ name, needs string }{
	solver.PatternOneNumber:    {"journey.names.oneNumber", "journey.needs.oneNumber"},
	solver.PatternOneOne:       {"journey.names.oneOne", "journey.needs.oneOne"},
	solver.PatternOneTwo:       {"journey.names.oneTwo", "journey.needs.oneTwo"},
	solver.PatternOneTwoOne:    {"journey.names.oneTwoOne", "journey.needs.oneTwoOne"},
	solver.PatternOneTwoTwoOne: {"journey.names.oneTwoTwoOne", "journey.needs.oneTwoTwoOne"},
	solver.PatternSubtraction:  {"journey.names.subtraction", "journey.needs.subtraction"},
	solver.PatternMinesLeft:    {"journey.names.minesLeft", "journey.needs.minesLeft"},
	solver.PatternManyNumbers:  {"journey.names.hardLogic", "journey.needs.hardLogic"},
}

func stageNumber(e *Env, stage journey.Stage) string {
	return e.T("journey.stage", i18n.Args{"stage": int(stage)})
}

func stageName(e *Env, stage journey.Stage) string {
	return e.T("journey.stageNamed", i18n.Args{"stage": int(stage), "name": e.T(stageWords[stage.Pattern()].name)})
}

// stageLesson returns the way to the lesson on a stage's pattern.
func stageLesson(e *Env, stage journey.Stage) ui.Command {
	return e.Course.Teach(learn.Overlooking(stage.Pattern()))
}

// OpenJourney opens the map, at the stage to go on with.
func (e *Env) OpenJourney() { e.openMapAt(e.History.StageInHand()) }

func (e *Env) openMapAt(stage journey.Stage) {
	e.GoHome()
	e.Go(newJourneyMap(e, stage))
	e.Focus(trailID)
}

// OpenStage opens the board of a stage, from which Back leads to the map.
func (e *Env) OpenStage(stage journey.Stage) {
	e.GoHome()
	beneath := newJourneyMap(e, stage)
	beneath.underStage = true
	e.Go(beneath)
	s := newScene(e)
	s.act(func() { s.play.Stage(stage) })
	e.Go(s)
}

// journeyMap is the screen that shows the journey, a chapter at a time.
type journeyMap struct {
	env        *Env
	chosen     journey.Stage
	pressed    journey.Stage // under a button or a finger that is down
	stagesWon  int           // when the map was last shown
	underStage bool          // it was opened beneath a board, and has not had the focus yet
}

func newJourneyMap(e *Env, chosen journey.Stage) *journeyMap {
	return &journeyMap{env: e, chosen: chosen, stagesWon: e.History.Journey().StagesWon()}
}

// SetInSight puts the focus on the trail as the player comes back from a stage.
func (m *journeyMap) SetInSight(inSight bool) {
	if inSight && m.underStage {
		m.underStage = false
		m.env.Focus(trailID)
	}
}

// Title names the screen.
func (m *journeyMap) Title() string { return m.env.T("journey.title") }

// Scenery returns the hills that the trail runs over.
func (m *journeyMap) Scenery() ui.Scenery { return ui.OpenMeadow }

// Rules returns the way to the rules.
func (m *journeyMap) Rules() ui.Command { return m.env.Course.Rules() }

// Update moves on to the next stage once another has been won.
func (m *journeyMap) Update() (changed bool) {
	progress := m.env.History.Journey()
	if progress.StagesWon() == m.stagesWon {
		return false
	}
	m.stagesWon = progress.StagesWon()
	m.chosen = progress.Next()
	return true
}

// Commands returns the screen's keys.
func (m *journeyMap) Commands() []ui.Command {
	return []ui.Command{m.previousChapter(), m.nextChapter(), m.lesson()}
}

func (m *journeyMap) previousChapter() ui.Command {
	return m.turnTo(m.chosen.Chapter()-1, "journey.previousChapter", input.PageUp, input.PadLB)
}

func (m *journeyMap) nextChapter() ui.Command {
	return m.turnTo(m.chosen.Chapter()+1, "journey.nextChapter", input.PageDown, input.PadRB)
}

// turnTo returns the command that shows a chapter, at its first stage not yet won.
func (m *journeyMap) turnTo(chapter journey.Chapter, name string, keys ...input.Key) ui.Command {
	e := m.env
	return ui.Command{Name: e.T(name), Keys: keys, Disabled: !chapter.First().Exists(), Do: func() {
		m.chosen = chapter.First()
		for m.chosen < chapter.Last() && e.History.Journey().Stars(m.chosen) > 0 {
			m.chosen++
		}
		e.Announce(m.chapterName())
	}}
}

func (m *journeyMap) chapterNumber() string {
	return m.env.T("journey.chapter", i18n.Args{"chapter": int(m.chosen.Chapter())})
}

func (m *journeyMap) chapterName() string {
	return ui.Join(m.chapterNumber(), m.env.T(chapterNames[m.chosen.Chapter()]))
}

func (m *journeyMap) lesson() ui.Command {
	return ui.Command{Name: m.env.T("journey.lesson"), Keys: ui.Keys("l", input.PadY), Do: stageLesson(m.env, m.chosen).Do}
}

// play opens the chosen stage, or says what opens it.
func (m *journeyMap) play() {
	if m.env.History.Journey().IsOpen(m.chosen) {
		m.env.OpenStage(m.chosen)
	} else {
		m.env.Toast(m.standing(m.chosen))
	}
}

func (m *journeyMap) unfinished(stage journey.Stage) bool {
	saved, ok := m.env.History.SavedStage(stage)
	return ok && saved.Begun()
}

// standing says how a stage has gone, or what opens it.
func (m *journeyMap) standing(stage journey.Stage) string {
	e, progress := m.env, m.env.History.Journey()
	switch {
	case !progress.IsOpen(stage):
		return e.T("journey.closed", i18n.Args{"stage": int(stage - 1)})
	case progress.Stars(stage) > 0:
		return e.T("mines.stars", i18n.Args{"stars": progress.Stars(stage)})
	case m.unfinished(stage):
		return e.T("journey.unfinished")
	}
	return e.T("journey.notWon")
}

// View builds the screen: the chapter in the sky, its trail over the hills, and the chosen stage on a card.
func (m *journeyMap) View(room geom.Size) *ui.Widget {
	const widestCard = 980
	header := m.env.Header(m.Title(), m.chapterTurner(), m.starCount())
	card := m.stageCard(room.W).MaxWidth(widestCard)
	left := geom.Size{W: room.W, H: room.H - header.HeightIn(room.W) - card.HeightIn(room.W) - 2*ui.Gap}
	return ui.Column(ui.Gap, header, m.trail(left).Grow(), card)
}

func (m *journeyMap) starCount() *ui.Widget {
	stars := m.env.History.Journey().TotalStars()
	count := ui.Line(strconv.Itoa(stars), ui.Style{Size: 20, Bold: true})
	label := m.env.T("journey.stars", i18n.Args{"stars": stars, "most": journey.Stages * history.MostStars})
	return ui.Row(4, ui.Picture(art.Star, 28), count.Decoration()).As(access.RoleLabel, label).Pad(ui.Gap, 0).MinHeight(ui.ControlHeight)
}

func (m *journeyMap) chapterTurner() *ui.Widget {
	e := m.env
	name := ui.Column(0,
		ui.Text(m.chapterNumber(), ui.Style{Size: 13, Ink: ui.SoftInk, Align: paint.Center}),
		ui.Text(e.T(chapterNames[m.chosen.Chapter()]), ui.Style{Size: 17, Bold: true, Align: paint.Center}))
	heading := ui.Column(0, name.Decoration()).As(access.RoleHeading, m.chapterName())
	previous := m.previousChapter().Button("previous").Icon(ui.IconBack)
	next := m.nextChapter().Button("next").Icon(ui.IconForward)
	return ui.Row(4, previous, heading.Grow(), next).Card().Pad(6, 3).Width(340)
}

// stageCard describes the chosen stage, and leads to it and to its lesson.
func (m *journeyMap) stageCard(width float64) *ui.Widget {
	const wide = 680
	e, stage, size := m.env, m.chosen, m.chosen.Size()
	open := e.History.Journey().IsOpen(stage)
	about := e.T(stageWords[stage.Pattern()].needs)
	if !open {
		about = m.standing(stage)
	}
	about = e.N("journey.size", size.Mines, i18n.Args{"columns": size.Width, "rows": size.Height}) + " " + about
	verb := "journey.play"
	if m.unfinished(stage) {
		verb = "journey.continue"
	}
	start := ui.Button("play", e.T(verb), m.play).Prompt(input.PadA).Primary().Disable(!open).Describe(stageName(e, stage))
	lesson := m.lesson().Button("lesson").Describe(stageLesson(e, stage).Name)
	if width >= wide {
		words := ui.Column(2, ui.Title(stageName(e, stage)), ui.Text(about, ui.Style{Size: 15, Ink: ui.SoftInk}))
		return ui.Row(ui.Gap, words.Rest(), lesson.MinWidth(140).MinHeight(48), start.MinWidth(170).MinHeight(48)).Card().Pad(26, 20)
	}
	words := ui.Column(2, ui.Text(stageName(e, stage), ui.Style{Size: 17, Bold: true}), ui.Note(about).MinHeight(messageHeight(2)))
	return ui.Column(ui.Gap, words, ui.Tiles(ui.Gap, lesson, start)).Card().Pad(14, 12)
}
