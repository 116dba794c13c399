package screen

import (
	"time"

	"minemill/game/ui"
	"minemill/morris/pgn"
)

// isFresh reports whether the game is the player's against the computer, from the
// last two days. What was missed in an older one may have been learnt since.
func (s *Analysis) isFresh() bool {
	return s.game.Opponent.IsComputer() && (s.game.Ended.IsZero() || s.Now.Sub(s.game.Ended) < 48*time.Hour)
}

// keep saves the notes if they have changed.
func (s *Analysis) keep() {
	if s.keptEdits != s.study.Edits() {
		s.keepNow()
	}
}

func (s *Analysis) keepNow() {
	s.game = s.game.Edited(s.keptTree, s.study.Tree())
	s.keptTree = s.study.Tree().Clone()
	s.keptEdits = s.study.Edits()
	if s.stored {
		s.History.KeepNotes(s.game)
		return
	}
	s.History.Add(s.game)
	s.stored = true
	s.Toast(s.T("morris.line.kept"))
}

func (s *Analysis) keepCommand() ui.Command {
	return ui.Command{Name: s.T("morris.line.keep"), Disabled: s.stored, Do: s.keepNow}
}

// annotated returns the game with its verdicts, for a file.
func (s *Analysis) annotated() (tree *pgn.Tree, cut bool) { return s.study.Annotated(s.verdict) }
