package coach

import (
	"context"

	"minemill/game/mines/history"
	"minemill/game/store"
)

// Library is where the player's finished games are kept, each with the coach's
// notes on it.
type Library interface {
	CoachNotes(ctx context.Context, limit int) ([]history.CoachNote, error)
	SaveCoachNotes(ctx context.Context, notes []history.CoachNote) error
	Finished(ctx context.Context, id store.ID) (history.Game, error)
}

// Survey is the habits of the games that have been reviewed so far.
type Survey struct {
	Habits
	waiting []store.ID // newest first
}

// StartSurvey adds up the notes on the latest games, or with a limit of 0 on all.
// Games that have no notes yet are left for [Survey.Continue].
func StartSurvey(ctx context.Context, library Library, limit int) (Survey, error) {
	var s Survey
	games, err := library.CoachNotes(ctx, limit)
	for _, game := range games {
		if n, ok := decodeNotes(game.Notes); ok {
			s.add(n)
		} else {
			s.waiting = append(s.waiting, game.ID)
		}
	}
	return s, err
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
	var made []history.CoachNote
	for _, id := range batch {
		if review, err := studyStored(ctx, library, id); err == nil {
			n := notesOf(review)
			s.add(n)
			made = append(made, history.CoachNote{ID: id, Notes: n.encode()})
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
