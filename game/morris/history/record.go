package history

import (
	"slices"
	"strings"
	"time"

	"minemill/game/play"
	"minemill/game/store"
	"minemill/morris"
	"minemill/morris/pgn"
)

// A Record is a finished game, or a study, in brief.
type Record struct {
	Facts
	Feats
	Ended      time.Time    `json:"ended"` // in UTC
	Rules      morris.Rules `json:"rules,omitzero"`
	Black      bool         `json:"black,omitempty"`  // the player had Black against the computer
	Result     play.Result  `json:"result"`           // given up, for a game that was imported unfinished
	Reason     Reason       `json:"reason,omitempty"` // empty if an imported game does not show it
	Moves      int          `json:"moves"`            // of both sides, added up
	BlackBegan bool         `json:"blackBegan,omitempty"`
	// Corrections is what the player has changed of the heading, as pgn.CorrectionsIn gives it.
	Corrections pgn.Heading `json:"corrections,omitzero"`
}

// Reason is the word that a morris.Reason is stored as.
type Reason string

var reasons = []Reason{
	morris.Reduced: "reduced", morris.Blocked: "blocked", morris.Resigned: "resigned", morris.Repeated: "repeated",
	morris.Agreed: "agreed", morris.BoardFull: "board-full", morris.NoProgress: "no-progress", morris.OutOfTime: "out-of-time",
}

// Record returns the game in brief.
func (g Game) Record() Record {
	r := Record{
		Facts: g.Facts, Ended: g.Ended, Rules: g.Start.Rules(), Black: g.Side == morris.Black && g.Opponent != Human,
		Reason: reasons[g.Outcome.Reason], Moves: len(g.Moves), BlackBegan: g.Start.Turn() == morris.Black,
		Corrections: pgn.CorrectionsIn(g.PGN), Feats: g.feats(),
	}
	winner, decided := g.Outcome.Result.Winner()
	switch {
	case !g.Outcome.Over():
		r.Result = play.GivenUp
	case !decided:
		r.Result = play.Drawn
	case winner == r.Side():
		r.Result = play.Won
	default:
		r.Result = play.Lost
	}
	return r
}

// Identity is part of store.Brief.
func (r *Record) Identity() (store.ID, time.Time) { return r.ID, r.Ended }

// IsStudy reports whether nobody played the game. Earlier releases did not mark that.
func (r *Record) IsStudy() bool {
	return r.Study || r.Opponent == Imported && r.WhiteName == "" && r.BlackName == "" && r.Result == play.GivenUp
}

// Heading returns the players and the event or title, as the player has corrected them.
func (r *Record) Heading() pgn.Heading {
	return pgn.Heading{White: r.WhiteName, Black: r.BlackName, Event: r.Title}.With(r.Corrections)
}

// Winner returns the name of the player who won, or "" if nobody did or the winner has none.
func (r *Record) Winner() string {
	switch r.Outcome().Result {
	case morris.WhiteWins:
		return r.Heading().White
	case morris.BlackWins:
		return r.Heading().Black
	}
	return ""
}

// Date returns when the game ended, or the day that the player has given it.
func (r *Record) Date() time.Time {
	if r.Corrections.Date != "" {
		if day, known := r.Corrections.Day(time.Local); known {
			return day
		}
	}
	return r.Ended
}

// FullMoves returns the number of the last move in the move list, where a move
// by White and Black's answer share a number.
func (r *Record) FullMoves() int {
	if r.BlackBegan && r.Moves > 0 {
		return r.Moves/2 + 1
	}
	return (r.Moves + 1) / 2
}

// Side returns the side that Result is told for.
func (r *Record) Side() morris.Side {
	if r.Black {
		return morris.Black
	}
	return morris.White
}

// Outcome returns the result as the rules give it.
func (r *Record) Outcome() morris.Outcome {
	outcome := morris.Outcome{Reason: morris.Reason(max(slices.Index(reasons, r.Reason), 0))}
	switch {
	case r.Result == play.GivenUp:
		outcome.Result = morris.Unfinished
	case r.Result == play.Drawn:
		outcome.Result = morris.Draw
	case (r.Result == play.Won) == (r.Side() == morris.White):
		outcome.Result = morris.WhiteWins
	default:
		outcome.Result = morris.BlackWins
	}
	return outcome
}

// A Filter picks out records. A field that is left zero, but for Rules, picks all.
type Filter struct {
	Rules        morris.Rules // a game, with any house rules or none
	Opponent     Opponent
	Result       play.Result
	Since, Until time.Time // Until itself is left out
	Name         string    // words from the players' names and the event, in any order and letter case
}

// Pick returns the records that the filter picks, in the order of their dates.
func (f Filter) Pick(records []*Record) (picked []*Record) {
	isNamed, redated := named(f.Name), false
	for _, r := range records {
		switch date := r.Date(); {
		case r.Rules.Game() != f.Rules.Game():
		case f.Opponent != "" && r.Opponent != f.Opponent:
		case f.Result != "" && r.Result != f.Result:
		case date.Before(f.Since), !f.Until.IsZero() && !date.Before(f.Until):
		case f.Name != "" && !isNamed(r.Heading()):
		default:
			picked = append(picked, r)
			redated = redated || r.Corrections.Date != ""
		}
	}
	if redated {
		slices.SortStableFunc(picked, func(a, b *Record) int { return a.Date().Compare(b.Date()) })
	}
	return picked
}

// named returns a test for headings that have every word of a search.
func named(search string) func(pgn.Heading) bool {
	var words []func(string) bool
	for word := range strings.FieldsSeq(search) {
		words = append(words, play.Containing(strings.Trim(word, ",;-–")))
	}
	return func(h pgn.Heading) bool {
		for _, isIn := range words {
			if !isIn(h.White) && !isIn(h.Black) && !isIn(h.Event) {
				return false
			}
		}
		return true
	}
}
