package analysis

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/game/morris/history"
	"minemill/game/play/job"
	"minemill/game/store"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Subject is a game or a study to analyse.
type Subject struct {
	Game   history.Game
	Stored bool // it has been in the records, or the unfinished game
}

// Keeping says what becomes of a notebook's edits.
type Keeping int

// The states of keeping.
const (
	NotYetKept Keeping = iota // an edit puts a game in the records, and a name or a note a study
	Kept
	Gone // the game has been deleted, and no edit brings it back
)

// undoLimit is the most edits that can be undone. Each holds a copy of the tree.
const undoLimit = 200

// Notebook is the study of a stored game. It saves each edit as notes, can undo it,
// and shows the notes that the game gains elsewhere.
type Notebook struct {
	*Study
	store   *store.Store
	history *history.History
	treeOf  func(history.Game) *pgn.Tree

	game       history.Game
	stored     bool
	unedited   *pgn.Tree       // a copy of the tree, which the next edit is compared with
	mainLines  [][]morris.Move // as opened and as written to files
	undo, redo []edit

	revision uint64 // of the store, when the game was last read
	reading  job.Job[history.Game]
}

// edit is one change by the player.
type edit struct{ before, after snapshot }

// snapshot is a tree that nothing changes, and the moves to the position shown.
type snapshot struct {
	tree *pgn.Tree
	at   []morris.Move
}

// Open starts on a game. treeOf names its players, and tables may be nil.
func Open(stored *store.Store, subject Subject, treeOf func(history.Game) *pgn.Tree, tables ai.Tables) *Notebook {
	tree := treeOf(subject.Game)
	b := &Notebook{
		Study: New(tree, tables), store: stored, history: history.New(stored), treeOf: treeOf,
		game: subject.Game, stored: subject.Stored, unedited: tree.Clone(), mainLines: [][]morris.Move{subject.Game.Moves},
	}
	b.onEdit = b.record
	if setsTask(tree) {
		b.GoTo(tree.Root())
		b.SetHomework(true)
	}
	return b
}

// Close stops all work in the background.
func (b *Notebook) Close() {
	b.reading.Cancel()
	b.Study.Close()
}

// Subject returns the game with its notes.
func (b *Notebook) Subject() history.Game { return b.game }

// Keeping says what becomes of the edits.
func (b *Notebook) Keeping() Keeping {
	unfinished, _ := b.history.Unfinished()
	switch {
	case unfinished.ID == b.game.ID || b.history.Has(b.game.ID):
		return Kept
	case !b.stored:
		return NotYetKept
	case b.history.Whole():
		return Gone
	}
	return Kept // records that cannot be read may still hold it
}

// Keep saves the game with its notes, unless it has been deleted.
func (b *Notebook) Keep() {
	if b.stored {
		b.history.KeepNotes(b.game)
		return
	}
	b.history.Add(b.game)
	b.stored = true
}

// record keeps the edit that has just been made at a position.
func (b *Notebook) record(from *pgn.Node, kind editKind) {
	before := snapshot{b.unedited, from.Record().Moves}
	b.unedited = b.tree.Clone()
	b.undo = append(b.undo, edit{before, snapshot{b.unedited, b.at.Record().Moves}})
	b.undo = slices.Delete(b.undo, 0, max(0, len(b.undo)-undoLimit))
	b.redo = nil
	b.game = b.game.Edited(before.tree, b.unedited)
	if kind == noteEdit || !b.IsScratch() {
		b.Keep()
	}
}

// IsScratch reports whether the game is a study that is not kept, as it has had no
// name and no note.
func (b *Notebook) IsScratch() bool { return b.game.Study && !b.stored }

// Edits returns how many edits can be undone.
func (b *Notebook) Edits() int { return len(b.undo) }

// CanUndo reports whether there is an edit to take back.
func (b *Notebook) CanUndo() bool { return len(b.undo) > 0 }

// CanRedo reports whether there is an edit to make again.
func (b *Notebook) CanRedo() bool { return len(b.redo) > 0 }

// Undo takes back the last edit. Notes that have come from elsewhere stay.
func (b *Notebook) Undo() { b.reverse(&b.undo, &b.redo) }

// Redo makes again the edit that was last undone.
func (b *Notebook) Redo() { b.reverse(&b.redo, &b.undo) }

// reverse makes the opposite of the last edit in one list, and adds that to the other.
func (b *Notebook) reverse(from, to *[]edit) {
	if len(*from) == 0 {
		return
	}
	last := (*from)[len(*from)-1]
	*from = (*from)[:len(*from)-1]
	*to = append(*to, edit{before: last.after, after: last.before})
	b.show(b.game.Edited(last.after.tree, last.before.tree), last.before.at)
	if !b.IsScratch() {
		b.Keep()
	}
}

func (b *Notebook) show(game history.Game, at []morris.Move) {
	b.game = game
	b.replaceTree(b.treeOf(game), at)
	b.unedited = b.tree.Clone()
}

// Follow takes in the notes that another window or an import has given the game. It
// reports whether the store has changed. Call it only while no edit is being prepared,
// since the edit would replace notes that the player has not seen.
func (b *Notebook) Follow() (changed bool) {
	changed = b.reading.Poll(func(recorded history.Game, err error) {
		if err == nil {
			b.takeNotesOf(recorded)
		}
	})
	revision := b.store.Revision()
	if revision == b.revision || b.reading.Running() {
		return changed
	}
	b.revision = revision
	records, id := b.history, b.game.ID
	if unfinished, _ := records.Unfinished(); unfinished.ID == id {
		b.takeNotesOf(unfinished)
	}
	if records.Has(id) {
		b.stored = true
		b.reading.Start(func(ctx context.Context) (history.Game, error) { return records.Finished(ctx, id) })
	}
	return true
}

func (b *Notebook) takeNotesOf(other history.Game) {
	merged := b.game.With(other).(history.Game)
	if merged.PGN == b.game.PGN {
		b.game = merged
		return
	}
	b.show(merged, b.at.Record().Moves)
}

// File returns the game for a file. Unless it is homework, it has its verdicts, in the
// words that say gives.
func (b *Notebook) File(say func(*pgn.Node) string) File {
	file := FileOf(b.game, b.tree)
	if !b.homework {
		b.annotate(file.Tree, say)
	}
	b.mainLines = append(b.mainLines, b.game.Moves)
	file.mainLines = b.mainLines
	return file
}
