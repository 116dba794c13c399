// Package listing is what the games' Records pages are made of: long lists, their
// tables and filters, and plots.
package listing

import (
	"context"
	"strconv"

	"minemill/game/input"
	"minemill/game/play/job"
	"minemill/game/shell"
	"minemill/game/ui"
)

// A List is the games that answer a query, and what they come to. It is worked out in
// the background, as sorting years of games takes longer than a frame.
type List[Q comparable, T, Sums any] struct {
	Query Q // the one that Games answers
	Games []T
	Sums  Sums
	Known bool // an answer has come

	deleting bool // pressing a row deletes its game
	serial   int  // counts the queries, so that a new one starts at the top
	asking   job.Job[List[Q, T, Sums]]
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

// Actions is what can be done with a game of a list.
type Actions[T any] struct {
	Verb     string           // for opening one
	Placed   func(i int) bool // whether a row says its place; nil if none does
	Open     func(T)
	Delete   func(T)
	Describe func(T) string
}

// Rows returns the rows of the list, or says why it has none. line builds all of a
// row but its verb.
func (l *List[Q, T, Sums]) Rows(e *shell.Env, wide bool, none string, do Actions[T], line func(i int, game T) *ui.Widget) *ui.Widget {
	height := float64(narrowRowHeight)
	if wide {
		height = rowHeight
	}
	games := l.Games
	if len(games) == 0 {
		return ui.Column(0, ui.Spacer(), ui.If(l.Known, Centred(none).Readable("none")), ui.Spacer()).Pad(RowPad, RowPad).Grow()
	}
	return ui.List("games/"+strconv.Itoa(l.serial), e.T("records.games"), len(games), height, func(i int) *ui.Widget {
		return l.row(e, wide, do, i, line(i, games[i]))
	}).MinHeight(float64(min(len(games), leastRows)) * height).Grow()
}

func (l *List[Q, T, Sums]) row(e *shell.Env, wide bool, do Actions[T], i int, line *ui.Widget) *ui.Widget {
	game := l.Games[i]
	askToDelete := func() {
		e.ConfirmErase(e.T("records.deleteTitle"), do.Describe(game), e.T("common.cancel"), e.T("records.delete"), func() {
			do.Delete(game)
			e.Toast(e.T("records.deleted"))
		})
	}
	label := When(do.Placed != nil && do.Placed(i), Place(i)) + do.Describe(game)
	press := func() { do.Open(game) }
	verb := ui.If(wide, ui.Line(do.Verb, ui.Style{Size: 15, Ink: ui.AccentInk}))
	if l.deleting {
		label = Spoken(e.T("records.delete"), label)
		press = askToDelete
		verb = ui.Line(e.T("records.delete"), ui.Style{Size: 15, Ink: ui.BadInk})
	}
	row := ui.Row(12, line.Rest(), verb).Pad(RowPad, 2).Pressable("row/"+strconv.Itoa(i), press)
	row.Label = label
	row.Handle = func(_ *ui.Widget, a input.Action) bool {
		return ui.Run([]ui.Command{{Keys: ui.Keys(input.Delete), Do: askToDelete}}, a)
	}
	return row
}

// DeleteCommand returns the switch that makes a press on a row delete its game.
func (l *List[Q, T, Sums]) DeleteCommand(e *shell.Env) ui.Command {
	return ui.Command{Name: e.T("records.deleting"), On: new(l.deleting), Do: func() { l.deleting = !l.deleting }}
}

// Place returns what stands before a row of a ranked list.
func Place(i int) string { return strconv.Itoa(i+1) + ".  " }
