package session

import (
	"minemill/game/internal/records"
	"minemill/game/internal/store"
	"minemill/morris"
)

// Score returns the scoreboard against an opponent. Between two players it is
// counted for the one who has White now, and follows their names if they have any.
func Score(st *store.Store, opponent records.Opponent, names [2]string) records.Score {
	if opponent != records.Human || names[morris.White] == names[morris.Black] {
		return st.Score(opponent)
	}
	return st.Score(records.Human)
}

// Streak returns how many of the latest games against this opponent were won.
func (s *Session) Streak() (wins int) {
	for _, game := range s.store.RecentMorris() {
		switch {
		case game.Opponent != s.about.Opponent:
		case game.Result != records.Won:
			return wins
		default:
			wins++
		}
	}
	return wins
}
