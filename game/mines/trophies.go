package mines

import (
	"slices"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui/art"
	"minemill/minesweeper"
	"minemill/minesweeper/journey"
)

type rule = trophy.Rule[*history.Record]

// trophiesIn returns Minesweeper's trophies, as the games played here have earned them.
func trophiesIn(stored *store.Store) []trophy.Trophy {
	played := slices.DeleteFunc(store.Briefs[*history.Record](stored, history.Kind), func(r *history.Record) bool { return r.Imported })
	trophies := trophy.Award(played,
		rule{Score: won, Trophy: trophy.Trophy{
			Name: "trophy.firstClearing.name", How: "trophy.firstClearing.how",
			Emblem: art.Flag, Metal: trophy.Bronze, Goal: trophy.Once(),
		}},
		rule{Score: stagesOfAChapter(), Trophy: trophy.Trophy{
			Name: "trophy.chapter.name", How: "trophy.chapter.how",
			Emblem: art.Signpost, Metal: trophy.Bronze, Goal: trophy.CountTo(journey.StagesPerChapter),
		}},
		rule{Score: stagesWon(), Trophy: trophy.Trophy{
			Name: "trophy.journey.name", How: "trophy.journey.how",
			Emblem: art.Windmill, Metal: trophy.Gold, Goal: trophy.CountTo(journey.Stages),
		}})
	return append(trophies, trophy.Award(onUnseenBoards(played), rulesOfSkill()...)...)
}

func rulesOfSkill() []rule {
	wholeBoard := trophy.Goal{Score: 100, Unit: trophy.Percent}
	beginner, intermediate, expert := minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()
	return []rule{
		{Score: stars, Trophy: trophy.Trophy{
			Name: "trophy.logic.name", How: "trophy.logic.how",
			Emblem: art.Bulb, Metal: trophy.Bronze, Goal: trophy.CountTo(history.MostStars),
		}},
		{Score: on(cleared, intermediate), Trophy: trophy.Trophy{
			Name: "trophy.intermediate.name", How: "trophy.intermediate.how",
			Emblem: art.Hill, Metal: trophy.Bronze, Goal: wholeBoard,
		}},
		{Score: on(winsInARow(), beginner, intermediate, expert), Trophy: trophy.Trophy{
			Name: "trophy.fiveInARow.name", How: "trophy.fiveInARow.how",
			Emblem: art.Blossom, Metal: trophy.Silver, Goal: trophy.CountTo(5),
		}},
		{Score: on(rankedTime, beginner), Trophy: trophy.Trophy{
			Name: "trophy.lightning.name", How: "trophy.lightning.how",
			Emblem: art.Lightning, Metal: trophy.Silver, Goal: trophy.Goal{Score: 20_000, Unit: trophy.Milliseconds},
		}},
		{Score: on(clearedWithNoFlag, intermediate, expert), Trophy: trophy.Trophy{
			Name: "trophy.noFlags.name", How: "trophy.noFlags.how",
			Emblem: art.NoFlag, Metal: trophy.Silver, Goal: wholeBoard,
		}},
		{Score: on(cleared, expert), Trophy: trophy.Trophy{
			Name: "trophy.expert.name", How: "trophy.expert.how",
			Emblem: art.Mountain, Metal: trophy.Gold, Goal: wholeBoard,
		}},
		{Score: on(efficiency, intermediate, expert), Trophy: trophy.Trophy{
			Name: "trophy.efficient.name", How: "trophy.efficient.how",
			Emblem: art.Target, Metal: trophy.Gold, Goal: trophy.Goal{Score: 100, Unit: trophy.Percent},
		}},
		{Score: on(rankedTime, expert), Trophy: trophy.Trophy{
			Name: "trophy.underHundred.name", How: "trophy.underHundred.how",
			Emblem: art.Stopwatch, Metal: trophy.Gold, Goal: trophy.Goal{Score: 100_000, Unit: trophy.Milliseconds},
		}},
	}
}

// onUnseenBoards drops the games whose mines the player could know: a second try at a
// daily board, and a win that set no time though it had no help, as from a seed.
func onUnseenBoards(played []*history.Record) (unseen []*history.Record) {
	tried := map[play.Date]bool{}
	for _, r := range played {
		switch {
		case r.Daily != "" && tried[r.Daily]:
			continue
		case r.Daily != "":
			tried[r.Daily] = true
		case r.Stage == 0 && r.Result == play.Won && !r.Ranked && !r.Helped:
			continue
		}
		unseen = append(unseen, r)
	}
	return unseen
}

// A score is how near a game came to a trophy.
type score = func(*history.Record) int

// on returns a score for the games at some sizes. A stage has no size of its own choosing, and is left out.
func on(of score, sizes ...minesweeper.Size) score {
	return func(r *history.Record) int {
		if r.Stage != 0 || !slices.Contains(sizes, r.Size.Size) {
			return 0
		}
		return of(r)
	}
}

func won(r *history.Record) int { return trophy.When(r.Result == play.Won) }

func wonUnaided(r *history.Record) bool { return r.Result == play.Won && !r.Helped }

// stars leaves out a board of the player's own with fewer mines than Beginner.
func stars(r *history.Record) int {
	if r.Stage == 0 && r.Size.Mines < minesweeper.Beginner().Mines {
		return 0
	}
	return r.Stars()
}

// cleared returns the percentage of the board that was cleared with no help.
func cleared(r *history.Record) int {
	switch {
	case r.Helped || r.ThreeBV == 0:
		return 0
	case r.Result == play.Won:
		return 100
	}
	return min(99, 100*r.Solved/r.ThreeBV)
}

func clearedWithNoFlag(r *history.Record) int {
	if r.Right > 0 {
		return 0
	}
	return cleared(r)
}

func rankedTime(r *history.Record) int {
	if !r.Ranked {
		return 0
	}
	return max(1, int(r.Ms))
}

func efficiency(r *history.Record) int {
	if !wonUnaided(r) || r.Clicks == 0 {
		return 0
	}
	return 100 * r.ThreeBV / r.Clicks
}

func winsInARow() score {
	run := 0
	return func(r *history.Record) int {
		switch {
		case wonUnaided(r):
			run++
		case r.Result != play.GivenUp || r.Clicks > 1: // a look at the opening breaks no run
			run = 0
		}
		return run
	}
}

func stagesWon() score {
	stages := map[journey.Stage]bool{}
	return func(r *history.Record) int {
		if r.Stage == 0 || r.Result != play.Won {
			return 0
		}
		stages[r.Stage] = true
		return len(stages)
	}
}

func stagesOfAChapter() score {
	chapters := map[journey.Chapter]score{}
	return func(r *history.Record) int {
		if r.Stage == 0 {
			return 0
		}
		chapter := r.Stage.Chapter()
		if chapters[chapter] == nil {
			chapters[chapter] = stagesWon()
		}
		return chapters[chapter](r)
	}
}
