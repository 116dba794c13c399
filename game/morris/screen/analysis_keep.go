package screen

import (
	"cmp"
	"time"

	"minemill/game/internal/records"
	"minemill/game/internal/store"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/morris"
	"minemill/morris/pgn"
)

// keeper stores the lines of an analysis: with their game if that is in the records
// or is being played, and else as an entry of their own in the records.
type keeper struct {
	game  *records.MorrisGame   // nil unless the game was played here, or is in the records
	brief *records.MorrisRecord // nil unless it is in the records
	own   records.MorrisRecord  // the analysis's own entry, once it has one
	newID records.ID            // that entry's id, if the game is known by one
	edits int                   // the study's, when it was last kept
}

// played returns the moves of a game that was played here.
func (k *keeper) played() []morris.Move {
	if k.game == nil || k.game.Opponent == records.Imported {
		return nil
	}
	return k.game.Moves
}

// playersSide returns the player's side in a game against the computer.
func (k *keeper) playersSide() (side morris.Side, ok bool) {
	if k.game == nil || k.game.Opponent == records.Imported || k.game.Opponent == records.Human {
		return side, false
	}
	return k.game.Side, true
}

// isFresh reports whether the game is the player's against the computer, from the
// last two days. What was missed in an older one may have been learnt since.
func (k *keeper) isFresh(now time.Time) bool {
	_, alone := k.playersSide()
	return alone && (k.brief == nil || now.Sub(k.brief.Ended) < 48*time.Hour)
}

func (k *keeper) inRecords() bool { return k.brief != nil || k.own.ID != "" }

func (k *keeper) save(st *store.Store, tree *pgn.Tree, now time.Time) {
	if k.brief != nil && k.brief.Opponent != records.Imported {
		game := *k.game
		game.PGN = tree.PGN()
		st.Annotate(game, *k.brief)
		return
	}
	game, brief := records.ImportedMorris(tree, now)
	switch {
	case k.brief != nil:
		k.own = *k.brief
	case k.own.ID == "":
		// An id made from the moves as they are now could be that of another analysis.
		k.own = records.MorrisRecord{ID: cmp.Or(k.newID, records.NewID()), Ended: brief.Ended}
	}
	game.ID, brief.ID, brief.Ended = k.own.ID, k.own.ID, k.own.Ended
	st.Annotate(game, brief)
}

// keep saves the lines if they have changed.
func (s *Analysis) keep() {
	switch k := &s.keeper; {
	case k.edits == s.study.Edits():
	case k.game != nil && !k.inRecords() && session.KeepLines(s.Store, k.game.ID, s.study.Tree().PGN()):
		k.edits = s.study.Edits()
	default:
		s.keepNow()
	}
}

func (s *Analysis) keepNow() {
	if !s.keeper.inRecords() {
		s.Toast(s.T("morris.line.kept"))
	}
	s.keeper.edits = s.study.Edits()
	s.keeper.save(s.Store, s.study.Tree(), s.Now)
}

func (s *Analysis) keepCommand() ui.Command {
	return ui.Command{Name: s.T("morris.line.keep"), Disabled: s.keeper.inRecords(), Do: s.keepNow}
}

// annotated returns the game with its verdicts, for a file.
func (s *Analysis) annotated() (tree *pgn.Tree, cut bool) { return s.study.Annotated(s.verdict) }
