package screen

import (
	"minemill/ai"
	"minemill/game/internal/input"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/morris"
)

// Voice is how the Morris screens speak of a board, for the lessons to do the same.
type Voice struct{ words }

// NewVoice returns the voice of an environment.
func NewVoice(env *scene.Env) Voice { return Voice{words{env}} }

// Move returns a move in words.
func (v Voice) Move(m morris.Move) string { return v.move(m) }

// Played returns a sentence on a move that a side has made.
func (v Voice) Played(side morris.Side, m morris.Move) string { return v.played(colour(side), m) }

// Motive returns a sentence on what a move does.
func (v Voice) Motive(e ai.Explanation) string { return v.motive(e) }

// Selected says which piece is picked up, and where it may go.
func (v Voice) Selected(turn session.Turn) string { return v.selected(turn) }

// Takeable says which pieces may be taken.
func (v Voice) Takeable(turn session.Turn) string { return v.takeable(turn) }

// Pieces says where a side's pieces are.
func (v Voice) Pieces(p morris.Position, side morris.Side) string { return v.pieces(p, side) }

// Sound plays the sound of a move.
func (v Voice) Sound(m morris.Move) { v.Play(soundOf(m)) }

// Typed picks a point whose name is typed, and reports whether a was part of one.
func (v Voice) Typed(b *board.Board, a input.Action, pick func(morris.Point)) bool {
	return v.typed(b, a, pick)
}

// BoardCommands returns the board's own keys and the questions to it, for a
// player who has White. last and status answer the two questions of those names.
func (v Voice) BoardCommands(turn session.Turn, focus morris.Point, last, status string) []ui.Command {
	return append(v.boardCommands(v.T("morris.keys.pick"), v.T("morris.keys.pickPointer")), v.questions(func() subject {
		return subject{position: turn.Shown(), mine: morris.White, focus: focus, moves: v.choices(turn), last: last, status: status}
	})...)
}
