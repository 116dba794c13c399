// Package listing is what the games' Records pages are made of: long lists, their
// tables and filters, and plots.
package listing

import (
	"context"

	"minemill/game/play/job"
)

// A List is the games that answer a query, and what they come to. It is worked out in
// the background, as sorting years of games takes longer than a frame.
type List[Q comparable, T, Sums any] struct {
	Query Q // the one that Games answers
	Games []T
	Sums  Sums
	Known bool // an answer has come

	serial int // counts the queries, so that a new one starts at the top
	asking job.Job[List[Q, T, Sums]]
}

// Ask starts work on the answer to a query.
func (l *List[Q, T, Sums]) Ask(query Q, answer func() ([]T, Sums)) {
	l.asking.Start(func(context.Context) (List[Q, T, Sums], error) {
		games, sums := answer()
		return List[Q, T, Sums]{Query: query, Games: games, Sums: sums}, nil
	})
}

// Update takes in an answer, and reports whether one had come.
func (l *List[Q, T, Sums]) Update() bool {
	return l.asking.Poll(func(answer List[Q, T, Sums], _ error) {
		if answer.Query != l.Query {
			l.serial++
		}
		l.Query, l.Games, l.Sums = answer.Query, answer.Games, answer.Sums
		l.Known = true
	})
}

// Close drops the answer that is on its way.
func (l *List[Q, T, Sums]) Close() { l.asking.Cancel() }
