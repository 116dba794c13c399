package analysis

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"minemill/game/morris/history"
	"minemill/morris"
	"minemill/morris/pgn"
)

// File is a game on its way to a file. Any goroutine may use it.
type File struct {
	Tree *pgn.Tree
	Cut  bool // the game is longer than a file can hold, and Tree lacks its end

	game      history.Game
	mainLines [][]morris.Move // all that a file may know the game by
}

// FileOf returns a game, shown as tree, for a file.
func FileOf(game history.Game, tree *pgn.Tree) File {
	record := tree.Record()
	file := File{Tree: tree.Clone(), game: game, mainLines: [][]morris.Move{record.Moves}}
	if len(record.Moves) > pgn.MaxRecordMoves {
		record.Moves = record.Moves[:pgn.MaxRecordMoves]
		record.Stated = morris.Unfinished
		file.Tree = pgn.NotesOf(tree).Tree(record)
		file.Cut = true
	}
	return file
}

// ErrOtherGame reports a file that holds just one game, which is another.
var ErrOtherGame = errors.New("the file holds another game")

// Into returns an existing file with the game in it. found is whether the game was there
// already: it then keeps its place, and the notes that only the file has. The error is
// ErrOtherGame, pgn.ErrInseparable, or what is wrong with a file that has no games to keep.
func (f File) Into(existing []byte) (updated []byte, found bool, err error) {
	var own *pgn.Tree
	var fault error
	games, best := 0, unrelated
	for tree, err := range pgn.Read(bytes.NewReader(existing)) {
		games++
		if err != nil {
			fault = err
		} else if likeness := f.likenessOf(tree); likeness > best {
			own, best = tree, likeness
		}
	}
	switch {
	case own != nil:
		return pgn.Replace(existing, func(tree *pgn.Tree) bool { return f.likenessOf(tree) == best }, f.withNotesOf(own))
	case games > 1:
		return pgn.Replace(existing, func(*pgn.Tree) bool { return false }, f.Tree)
	case fault != nil:
		return nil, false, fault
	}
	return nil, false, ErrOtherGame
}

// likeness is how sure it is that a game in a file is the one being saved.
type likeness int

const (
	unrelated likeness = iota
	earlierPart
	sameLine
	origin // the game got its id from this one
)

func (f File) likenessOf(tree *pgn.Tree) likeness {
	other := tree.Record()
	result := tree.Outcome().Result
	switch {
	case other.Start != f.game.Start:
		return unrelated
	case result != morris.Unfinished && result != f.game.Outcome.Result && !f.game.Study:
		return unrelated
	case tree.Title() != "" && tree.Title() != f.Tree.Title():
		return unrelated
	case f.game.Study && f.game.NamedApartFrom(history.FromFile(tree, f.game.Ended)):
		return unrelated
	case history.FromFile(tree, f.game.Ended).ID == f.game.ID:
		return origin
	case !f.hasTagsOf(tree):
		return unrelated
	case slices.ContainsFunc(f.mainLines, func(line []morris.Move) bool { return slices.Equal(line, other.Moves) }):
		return sameLine
	case result == morris.Unfinished && f.Tree.Find(other.Moves).Ply() == len(other.Moves):
		return earlierPart
	}
	return unrelated
}

// hasTagsOf reports whether a game in a file has the same players, event and date.
func (f File) hasTagsOf(tree *pgn.Tree) bool {
	names := []string{"Event", "Site", "Round"}
	if !f.game.Opponent.IsComputer() { // otherwise the names depend on the language
		names = append(names, "White", "Black")
	}
	if f.game.Opponent == history.Imported || tree.Outcome().Over() { // a game played here is dated by its end
		names = append(names, "Date", "Time")
	}
	return !slices.ContainsFunc(names, func(name string) bool {
		return strings.Trim(tree.Tag(name), "?.- ") != strings.Trim(f.Tree.Tag(name), "?.- ")
	})
}

// withNotesOf adds the notes of a copy in a file, but none that the player has deleted.
func (f File) withNotesOf(other *pgn.Tree) *pgn.Tree {
	merged := f.game.With(history.FromFile(other, f.game.Ended)).(history.Game)
	if merged.PGN == f.game.PGN {
		return f.Tree
	}
	notes := pgn.NotesOf(f.Tree).Edited(f.game.Tree(), merged.Tree())
	if f.game.Study {
		return notes.Study(f.game.Start)
	}
	return notes.Tree(f.Tree.Record())
}
