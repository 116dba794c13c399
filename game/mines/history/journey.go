package history

import (
	"slices"

	"minemill/game/store"
	"minemill/minesweeper/journey"
)

// MostStars is what a flawless win earns.
const MostStars = 3

// Journey is how far the player has come. The zero value has not begun.
type Journey struct {
	stars     [journey.Stages]int
	firstWins []*Record // one for each stage that is won, oldest first
}

// JourneyOf works the journey out from some records, oldest first.
func JourneyOf(records []*Record) (j Journey) {
	for _, r := range records {
		if !r.Stage.Exists() || r.Stars() == 0 {
			continue
		}
		if j.Stars(r.Stage) == 0 {
			j.firstWins = append(j.firstWins, r)
		}
		j.stars[r.Stage-1] = max(j.Stars(r.Stage), r.Stars())
	}
	return j
}

// Journey returns how far the player has come. The caller must not change it.
func (h *History) Journey() *Journey { return h.sums.Get().journey }

// Stars returns the most that a win at a stage has earned, or 0.
func (j *Journey) Stars(stage journey.Stage) int { return j.stars[stage-1] }

// TotalStars adds up the stars of all stages.
func (j *Journey) TotalStars() (total int) {
	for _, stars := range j.stars {
		total += stars
	}
	return total
}

// StagesWon counts the stages that have a star.
func (j *Journey) StagesWon() int { return len(j.firstWins) }

// FinishedBy returns the game that won the last stage which a chapter lacked. It is empty while one is lacking.
func (j *Journey) FinishedBy(chapter journey.Chapter) store.ID {
	wins := only(j.firstWins, func(r *Record) bool { return r.Stage.Chapter() == chapter })
	if len(wins) < journey.StagesPerChapter {
		return ""
	}
	return wins[len(wins)-1].ID
}

// IsOpen reports whether a stage can be played: it begins a chapter, or it or the one before is won.
func (j *Journey) IsOpen(stage journey.Stage) bool {
	return stage == stage.Chapter().First() || j.Stars(stage) > 0 || j.Stars(stage-1) > 0
}

// latestNewWin returns the zero Record if there has been none.
func (j *Journey) latestNewWin() Record {
	if len(j.firstWins) == 0 {
		return Record{}
	}
	return *j.firstWins[len(j.firstWins)-1]
}

// Next returns the stage to go on with: the first that is not won, from the latest new win on
// and round again. Once all are won, it is the first that lacks a star, or else the last.
func (j *Journey) Next() journey.Stage {
	latest := j.latestNewWin().Stage
	for i := range journey.Stage(journey.Stages) {
		if stage := (latest+i)%journey.Stages + 1; j.Stars(stage) == 0 {
			return stage
		}
	}
	if i := slices.IndexFunc(j.stars[:], func(stars int) bool { return stars < MostStars }); i >= 0 {
		return journey.Stage(i + 1)
	}
	return journey.Stages
}

// StageInHand returns the stage that was last left unfinished, unless another has been newly won since, and else the next.
func (h *History) StageInHand() journey.Stage {
	progress := h.Journey()
	inHand, since := progress.Next(), progress.latestNewWin().Ended
	for stage := journey.Stage(1); stage.Exists(); stage++ {
		saved := h.store.Saved(stageSlot(stage))
		if game, ok := saved.Game.(Game); ok && game.Begun() && !saved.At.Before(since) {
			inHand, since = stage, saved.At
		}
	}
	return inHand
}
