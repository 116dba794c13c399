package coach

import (
	"context"
	"slices"

	"minemill/game/mines/history"
	"minemill/game/store"
	"minemill/minesweeper"
)

// Library is where the player's finished games are kept, each with the coach's
// notes on it.
type Library interface {
	CoachGames(ctx context.Context, board history.Board) (history.CoachGames, error)
	CoachNotes(ctx context.Context, games []store.ID) (history.CoachNotes, error)
	SaveCoachNotes(ctx context.Context, notes history.CoachNotes) error
	Finished(ctx context.Context, id store.ID) (history.Game, error)
}

// Survey sums up the player's games on one board, as far as they have been reviewed.
type Survey struct {
	Latest, Best Summary

	waiting []surveyed
}

// surveyed is a game, and the summaries that it belongs in.
type surveyed struct {
	*history.Record
	latest, best bool
}

// mostBest is how many wins at most are the player's best games.
const mostBest = 10

// bestOf returns the fastest quarter of some sorted wins, or at least one.
func bestOf(wins []*history.Record) []*history.Record { return wins[:min((len(wins)+3)/4, mostBest)] }

// StartSurvey adds up the notes on the player's latest and best games on a board.
// Games that have no notes yet are left for [Survey.Continue].
func StartSurvey(ctx context.Context, library Library, board history.Board) (Survey, error) {
	games, err := library.CoachGames(ctx, board)
	if err != nil {
		return Survey{}, err
	}
	return startSurvey(ctx, library, games.Latest, bestOf(games.Wins))
}

// BestBeside sums up the player's best games on a board, to set one game against.
// That game is not among them.
func BestBeside(ctx context.Context, library Library, board history.Board, game minesweeper.Replay) (Summary, error) {
	games, err := library.CoachGames(ctx, board)
	if err != nil {
		return Summary{}, err
	}
	others := slices.DeleteFunc(games.Wins, func(r *history.Record) bool { return r.Time() == game.Duration() && r.Clicks == game.Len() })
	s, err := startSurvey(ctx, library, nil, bestOf(others))
	for err == nil && s.Waiting() > 0 {
		s, err = s.Continue(ctx, library)
	}
	return s.Best, err
}

func startSurvey(ctx context.Context, library Library, latest, best []*history.Record) (Survey, error) {
	games := slices.Clone(best)
	for _, r := range latest {
		if !slices.Contains(best, r) {
			games = append(games, r)
		}
	}
	var s Survey
	stored, err := library.CoachNotes(ctx, idsOf(games))
	for _, r := range games {
		game := surveyed{r, slices.Contains(latest, r), slices.Contains(best, r)}
		if n, ok := decodeNotes(stored[r.ID]); ok {
			s.add(game, n)
		} else {
			s.waiting = append(s.waiting, game)
		}
	}
	return s, err
}

func idsOf(records []*history.Record) []store.ID {
	ids := make([]store.ID, len(records))
	for i, r := range records {
		ids[i] = r.ID
	}
	return ids
}

func (s *Survey) add(game surveyed, n notes) {
	solved := float64(game.Solved) / float64(max(game.ThreeBV, 1))
	if game.latest {
		s.Latest.add(n, solved)
	}
	if game.best {
		s.Best.add(n, solved)
	}
}

// Waiting returns how many games are still to be reviewed.
func (s Survey) Waiting() int { return len(s.waiting) }

// surveyBatch is how many games are reviewed between two writes of their notes.
const surveyBatch = 20

// Continue returns the survey with some more games reviewed, and stores their
// notes. A game that cannot be read is left out. It fails only if ctx ends.
func (s Survey) Continue(ctx context.Context, library Library) (Survey, error) {
	batch := s.waiting[:min(len(s.waiting), surveyBatch)]
	s.waiting = s.waiting[len(batch):]
	made := history.CoachNotes{}
	for _, game := range batch {
		if review, err := studyStored(ctx, library, game.ID); err == nil {
			n := notesOf(review)
			s.add(game, n)
			made[game.ID] = n.encode()
		}
	}
	// Notes that cannot be stored are made again the next time.
	_ = library.SaveCoachNotes(ctx, made)
	return s, ctx.Err()
}

func studyStored(ctx context.Context, library Library, id store.ID) (Review, error) {
	game, err := library.Finished(ctx, id)
	if err != nil {
		return Review{}, err
	}
	return Study(ctx, game.Replay)
}
