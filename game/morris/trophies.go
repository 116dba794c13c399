package morris

import (
	"slices"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/morris/screen"
	"minemill/game/play"
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui/art"
	"minemill/morris"
)

type rule = trophy.Rule[*history.Record]

// trophiesIn returns the trophies of Morris, as the games against the computer have earned them.
// All but the first win ask for a game with no hint and no Undo.
func trophiesIn(stored *store.Store) []trophy.Trophy {
	games := store.Briefs[*history.Record](stored, history.Kind)
	games = slices.DeleteFunc(games, func(r *history.Record) bool { return !r.Opponent.IsComputer() })
	first := trophy.Award(games, rule{Score: won, Trophy: trophy.Trophy{
		Name: "trophy.firstWin.name", How: "trophy.firstWin.how",
		Emblem: art.Mill, Metal: trophy.Bronze, Goal: trophy.Once(),
	}})
	unaided := slices.DeleteFunc(games, func(r *history.Record) bool { return r.Hinted || r.Undone })
	return append(first, trophy.Award(unaided, rulesOfSkill()...)...)
}

func rulesOfSkill() []rule {
	return []rule{
		{Score: sameMill, Trophy: trophy.Trophy{
			Name: "trophy.runningMill.name", How: "trophy.runningMill.how",
			Emblem: art.Running, Metal: trophy.Bronze, Goal: trophy.CountTo(3),
		}},
		{Score: shutIn, Trophy: trophy.Trophy{
			Name: "trophy.shutIn.name", How: "trophy.shutIn.how",
			Emblem: art.ShutIn, Metal: trophy.Bronze, Goal: trophy.Once(),
		}},
		{Score: piecesKept, Trophy: trophy.Trophy{
			Name: "trophy.unscathed.name", How: "trophy.unscathed.how",
			Emblem: art.Shield, Metal: trophy.Bronze, Goal: trophy.CountTo(morris.Standard.Pieces()),
		}},
		{Score: comeback, Trophy: trophy.Trophy{
			Name: "trophy.comeback.name", How: "trophy.comeback.how",
			Emblem: art.Wings, Metal: trophy.Silver, Goal: trophy.Once(),
		}},
		{Score: gamesWon(), Trophy: trophy.Trophy{
			Name: "trophy.threeGames.name", How: "trophy.threeGames.how",
			Emblem: art.Board, Metal: trophy.Silver, Goal: trophy.CountTo(len(morris.Games())),
		}},
		{Score: opponentsBeaten(), Trophy: trophy.Trophy{
			Name: "trophy.halfway.name", How: "trophy.halfway.how",
			Emblem: art.Ladder, Metal: trophy.Silver, Goal: trophy.CountTo(len(history.Ladder()) / 2),
		}},
		{Score: outfoxed, Trophy: trophy.Trophy{
			Name: "trophy.fox.name", How: "trophy.fox.how",
			Emblem: screen.Portrait(history.Medium, art.Lost), Metal: trophy.Gold, Goal: trophy.Once(),
		}},
		{Score: heldTheOwl, Trophy: trophy.Trophy{
			Name: "trophy.owl.name", How: "trophy.owl.how",
			Emblem: screen.Portrait(history.Master, art.Calm), Metal: trophy.Gold, Goal: trophy.Once(),
		}},
	}
}

// sundayTrophy returns the trophy for the hardest of the daily puzzles.
func sundayTrophy(puzzles play.Diary) trophy.Trophy {
	const sunday = 6
	t := trophy.Trophy{Name: "trophy.sunday.name", How: "trophy.sunday.how", Emblem: art.Jigsaw, Metal: trophy.Silver, Goal: trophy.Once()}
	for _, date := range (play.Diaries{puzzles}).Kept() {
		if date.DayOfWeek() == sunday && !puzzles.On(date).Helped {
			t.EarnOn(date)
			break
		}
	}
	return t
}

// A score is how near a game came to a trophy.
type score = func(*history.Record) int

func won(r *history.Record) int { return trophy.When(r.Result == play.Won) }

func sameMill(r *history.Record) int { return r.SameMill }

func shutIn(r *history.Record) int {
	return trophy.When(r.Result == play.Won && r.Outcome().Reason == morris.Blocked)
}

// piecesKept counts down from nine for each piece that a win has cost, however many the rules give.
func piecesKept(r *history.Record) int {
	if r.PiecesLeft == 0 {
		return 0
	}
	return morris.Standard.Pieces() - (r.Rules.Pieces() - r.PiecesLeft)
}

func comeback(r *history.Record) int { return trophy.When(r.PiecesLeft == 3) }

func outfoxed(r *history.Record) int {
	return trophy.When(r.Result == play.Won && r.Strength() >= ai.Medium.Rating())
}

// heldTheOwl takes an agreed draw only after 50 moves, as the computer may accept one as
// soon as the pieces are placed.
func heldTheOwl(r *history.Record) int {
	early := r.Outcome().Reason == morris.Agreed && r.FullMoves() < 50
	return trophy.When(r.Opponent == history.Master && r.Result != play.Lost && !early)
}

func gamesWon() score {
	games := map[morris.Rules]bool{}
	return func(r *history.Record) int {
		if r.Result == play.Won {
			games[r.Rules.Game()] = true
		}
		return len(games)
	}
}

func opponentsBeaten() score {
	beaten := map[history.Opponent]bool{}
	return func(r *history.Record) int {
		if r.BeatsOpponent() {
			beaten[r.Opponent] = true
		}
		return len(beaten)
	}
}
