package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"minemill/game/mines/history"
	"minemill/game/store"
	"minemill/minesweeper"
)

const (
	// roundLength is the most drills in a round.
	roundLength = 10
	// shortestRound is the length that a round is filled up to, with the same
	// drills turned and mirrored.
	shortestRound = 5
	// mostStudied is how many games are searched for the drills of one round.
	mostStudied = 40
)

// An Order says what a round of drills is to be cut from.
type Order struct {
	Pattern Pattern
	// Board is the size and kind of the player's games to search.
	Board history.Board
	// First is a game to cut from before those, or the zero Replay.
	First minesweeper.Replay
}

// Round returns drills of a pattern, cut from the hesitations in the order's first
// game, and then from some of the player's latest games that had it. The seed
// chooses among those. It is empty if none can be cut.
func Round(ctx context.Context, library Library, order Order, seed uint64) ([]Drill, error) {
	r := round{pattern: order.Pattern, random: rand.New(rand.NewPCG(seed, 0)), seen: map[string]bool{}}
	if order.First.Len() > 0 {
		review, err := Study(ctx, order.First)
		if err != nil {
			return nil, err
		}
		r.cutFrom(ctx, review)
	}
	games, err := gamesWith(ctx, library, order)
	if err != nil && len(r.drills) == 0 {
		return nil, err
	}
	for _, i := range r.random.Perm(len(games)) {
		if len(r.drills) == roundLength {
			break
		}
		if review, err := studyStored(ctx, library, games[i]); err == nil {
			r.cutFrom(ctx, review)
		}
	}
	for i := 0; len(r.drills) > 0 && len(r.drills) < shortestRound; i++ {
		r.drills = append(r.drills, r.drills[i].turned(turns[i]))
	}
	return r.drills, ctx.Err()
}

// gamesWith returns the latest games that had a hesitation over a pattern, and
// where those are few, the latest that have not been reviewed.
func gamesWith(ctx context.Context, library Library, order Order) ([]store.ID, error) {
	games, err := library.CoachGames(ctx, order.Board)
	if err != nil {
		return nil, err
	}
	stored, err := library.CoachNotes(ctx, idsOf(games.Latest))
	var known, unknown []store.ID
	for _, game := range games.Latest {
		if n, ok := decodeNotes(stored[game.ID]); !ok {
			unknown = append(unknown, game.ID)
		} else if n.Patterns[order.Pattern].Count > 0 {
			known = append(known, game.ID)
		}
	}
	found := slices.Concat(known, unknown)
	return found[:min(len(found), mostStudied)], err
}

type round struct {
	pattern Pattern
	random  *rand.Rand
	drills  []Drill
	seen    map[string]bool // positions, as the first game may be a stored one too
}

func (r *round) cutFrom(ctx context.Context, review Review) {
	for _, h := range review.Hesitations {
		if h.Pattern != r.pattern || len(r.drills) == roundLength {
			continue
		}
		if d, ok := Cut(ctx, review.Replay, h); ok {
			if position := d.Start.Game().Position().String(); !r.seen[position] {
				r.seen[position] = true
				r.drills = append(r.drills, d)
			}
		}
	}
}

// turn is a way to lay a board down: mirrored, and then with its rows as columns.
type turn struct{ across, down, transposed bool }

// turns give a different picture each time that one is applied after the other.
var turns = [shortestRound - 1]turn{{transposed: true}, {across: true}, {down: true}, {transposed: true}}

func (t turn) cells(size minesweeper.Size, cells []minesweeper.Cell) []minesweeper.Cell {
	turned := make([]minesweeper.Cell, len(cells))
	for i, c := range cells {
		if t.across {
			c.Col = size.Width - 1 - c.Col
		}
		if t.down {
			c.Row = size.Height - 1 - c.Row
		}
		if t.transposed {
			c.Row, c.Col = c.Col, c.Row
		}
		turned[i] = c
	}
	return turned
}

func (d Drill) turned(t turn) Drill {
	old, size := d.Start.Game(), d.Start.Size()
	where := func(is func(minesweeper.Cell) bool) []minesweeper.Cell {
		return t.cells(size, slices.DeleteFunc(slices.Collect(size.Cells()), func(c minesweeper.Cell) bool { return !is(c) }))
	}
	width, height := size.Width, size.Height
	if t.transposed {
		width, height = height, width
	}
	layout, _ := minesweeper.NewLayout(width, height, where(old.Layout().IsMine))
	game := minesweeper.NewGameOn(layout)
	for _, c := range where(func(c minesweeper.Cell) bool { return old.Face(c) == minesweeper.Flagged }) {
		game.Play(minesweeper.Move{Action: minesweeper.Flag, Cell: c})
	}
	for _, c := range where(func(c minesweeper.Cell) bool { return old.Face(c).IsOpen() }) {
		game.Play(minesweeper.Move{Action: minesweeper.Open, Cell: c})
	}
	game.StartHere()
	d.Start = game.Replay()
	d.Proof.Numbers = t.cells(size, d.Proof.Numbers)
	d.Proof.Safe = t.cells(size, d.Proof.Safe)
	d.Proof.Mines = t.cells(size, d.Proof.Mines)
	d.Proof.Shared = t.cells(size, d.Proof.Shared)
	return d
}
