package board

import (
	"minemill/game/input"
	"minemill/game/platform/sound"
	"minemill/i18n"
	"minemill/minesweeper"
)

// Show lets the player see and hear what a move on game has just done. It says
// nothing that the focused cell's new name will say. If the move was refused
// for a reason worth showing, it returns that, already announced.
func (b *Board) Show(game *minesweeper.Game, move minesweeper.Move, outcome minesweeper.Outcome) (refusal string) {
	e := b.env
	if e.Device.Points() && isStray(move, outcome.Refusal) {
		return ""
	}
	if outcome.Refusal != minesweeper.Accepted {
		refusal = b.refusal(game, move, outcome.Refusal)
		e.Announce(refusal)
		// Fast players click numbers on the off chance, which is no fault.
		if outcome.Refusal != minesweeper.TooManyFlags && outcome.Refusal != minesweeper.UnderFlag && e.Device.Points() {
			return ""
		}
		e.Play(sound.Refusal)
		return refusal
	}
	b.motion = motionOf(game, move, outcome.Opened, e.Now)
	b.explained = explanation{}
	opened := len(outcome.Opened)
	if opened > 1 || opened == 1 && outcome.Opened[0] != b.cursor {
		e.Announce(e.N("board.opened", opened))
	}
	switch {
	case len(outcome.Hit) > 0:
		e.Play(sound.Explosion)
	case game.Status() == minesweeper.Won:
		// The screen plays that sound, as it knows how good a win this was.
	case opened > 0:
		e.Play(sound.Opening(opened))
	case game.Face(move.Cell) == minesweeper.Flagged:
		e.Play(sound.Flag)
		e.Announce(e.N("board.minesLeft", game.MinesLeft()))
	default:
		e.Play(sound.Unflag)
		e.Announce(e.N("board.minesLeft", game.MinesLeft()))
	}
	return ""
}

// isStray reports whether a move is a chord on a covered cell or a flag on an open
// one, which fast play with two buttons is full of.
func isStray(move minesweeper.Move, why minesweeper.Refusal) bool {
	return why == minesweeper.NotOpen || why == minesweeper.AlreadyOpen && move.Action != minesweeper.Open
}

func (b *Board) refusal(game *minesweeper.Game, move minesweeper.Move, why minesweeper.Refusal) string {
	e := b.env
	switch why {
	case minesweeper.AlreadyOpen:
		return e.T("board.alreadyOpen")
	case minesweeper.UnderFlag:
		return b.howToUnflag()
	case minesweeper.NotOpen:
		return e.T("board.notOpen")
	case minesweeper.NothingToOpen:
		return e.T("board.nothingToOpen")
	case minesweeper.TooFewFlags, minesweeper.TooManyFlags:
		flags := 0
		for c := range game.Size().Neighbours(move.Cell) {
			if game.Face(c) == minesweeper.Flagged {
				flags++
			}
		}
		return e.N("board.wrongFlagCount", flags, i18n.Args{"number": int(game.Face(move.Cell))})
	}
	return ""
}

// howToUnflag says how to take a flag off with the device last used.
func (b *Board) howToUnflag() string {
	e := b.env
	switch {
	case e.Device == input.Gamepad:
		return e.T("board.underFlagKey", i18n.Args{"flag": e.KeyCap(input.PadX)})
	case e.Device == input.Keyboard:
		return e.T("board.underFlagKey", KeyNames(e))
	case e.Device == input.Mouse:
		return e.T("board.underFlagMouse")
	case b.flagging():
		return e.T("board.underFlagTap")
	}
	return e.T("board.underFlagHold")
}
