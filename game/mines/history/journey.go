package history

import (
	"time"

	"minemill/minesweeper/journey"
)

// MostStars is what a flawless win earns.
const MostStars = 3

// Journey is how far the player has come. The zero value has not begun.
type Journey struct{ stages [journey.Stages]stageProgress }

type stageProgress struct {
	stars int
	wonAt time.Time
}

// JourneyOf works the journey out from some records, oldest first.
func JourneyOf(records []*Record) (j Journey) {
	for _, r := range records {
		if r.Stage.Exists() && r.Stars() > 0 {
			progress := &j.stages[r.Stage-1]
			if progress.stars == 0 {
				progress.wonAt = r.Ended
			}
			progress.stars = max(progress.stars, r.Stars())
		}
	}
	return j
}

// Journey returns how far the player has come. The caller must not change it.
func (h *History) Journey() *Journey { return h.sums.Get().journey }

// Stars returns the most that a win at a stage has earned, or 0.
func (j *Journey) Stars(stage journey.Stage) int { return j.stages[stage-1].stars }

// WonAt returns when a stage was first won, or the zero time.
func (j *Journey) WonAt(stage journey.Stage) time.Time { return j.stages[stage-1].wonAt }

// ChapterStars adds up the stars of a chapter's stages.
func (j *Journey) ChapterStars(chapter journey.Chapter) (stars int) {
	for stage := chapter.First(); stage <= chapter.Last(); stage++ {
		stars += j.Stars(stage)
	}
	return stars
}

// TotalStars adds up the stars of all stages.
func (j *Journey) TotalStars() (stars int) {
	for _, progress := range j.stages {
		stars += progress.stars
	}
	return stars
}

// StagesWon counts the stages that have a star.
func (j *Journey) StagesWon() (won int) {
	for _, progress := range j.stages {
		won += min(progress.stars, 1)
	}
	return won
}

// FinishedAt returns when a chapter came to have every stage won, or the zero time.
func (j *Journey) FinishedAt(chapter journey.Chapter) (at time.Time) {
	for stage := chapter.First(); stage <= chapter.Last(); stage++ {
		if j.Stars(stage) == 0 {
			return time.Time{}
		}
		if j.WonAt(stage).After(at) {
			at = j.WonAt(stage)
		}
	}
	return at
}

// ChaptersFinished counts the chapters with every stage won.
func (j *Journey) ChaptersFinished() (finished int) {
	for chapter := journey.Chapter(1); chapter <= journey.Chapters; chapter++ {
		if !j.FinishedAt(chapter).IsZero() {
			finished++
		}
	}
	return finished
}

// IsOpen reports whether a stage can be played: it begins a chapter, or it or the one before is won.
func (j *Journey) IsOpen(stage journey.Stage) bool {
	return stage == stage.Chapter().First() || j.Stars(stage) > 0 || j.Stars(stage-1) > 0
}

// Next returns the stage to go on with: the first that is not won, from the latest new win on
// and round again. Once all are won, it is the first that lacks a star, or else the last.
func (j *Journey) Next() journey.Stage {
	var latest journey.Stage
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		if j.Stars(stage) > 0 && (latest == 0 || !j.WonAt(stage).Before(j.WonAt(latest))) {
			latest = stage
		}
	}
	for i := range journey.Stage(journey.Stages) {
		if stage := (latest+i)%journey.Stages + 1; j.Stars(stage) == 0 {
			return stage
		}
	}
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		if j.Stars(stage) < MostStars {
			return stage
		}
	}
	return journey.Stages
}
