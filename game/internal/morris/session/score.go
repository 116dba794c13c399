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
		return st.Score(morris.Standard, opponent)
	}
	return st.Score(morris.Standard, records.Human)
}

// Streak returns how many of the latest games against this opponent were won.
func (s *Session) Streak() int { return s.store.MorrisStreak(s.about.Start.Rules(), s.about.Opponent) }
