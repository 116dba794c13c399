package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/game/store"
	"minemill/morris"
	"minemill/morris/pgn"
)

// storedNotes is a game's notes, which are decoded only when they are needed.
type storedNotes struct {
	// PGN is the game with its notes as they show.
	PGN string `json:"pgn,omitempty"`
	// Notes is pgn.Notes, unless PGN says it all: it also knows what the player has deleted.
	Notes json.RawMessage `json:"notes,omitempty"`
}

func (n storedNotes) decode() (notes pgn.Notes, err error) {
	switch {
	case len(n.Notes) > 0:
		err = json.Unmarshal(n.Notes, &notes)
	case n.PGN != "":
		var tree *pgn.Tree
		tree, err = pgn.ReadTree([]byte(n.PGN))
		if err == nil {
			notes = pgn.NotesOf(tree)
		}
	}
	return notes, err
}

// notes turns a stored text that cannot be read into a comment, so that no word of it is lost.
func (g Game) notes() pgn.Notes {
	notes, err := g.decode()
	if err != nil {
		tree := pgn.TreeOf(morris.Record{Start: g.Start, Moves: g.Moves})
		tree.Root().Comment = g.PGN
		return pgn.NotesOf(tree)
	}
	return notes
}

// HasNotes reports whether anything has been noted of the game.
func (g Game) HasNotes() bool { return g.PGN != "" }

func (g Game) withNotes(notes pgn.Notes) Game {
	tree := g.treeOf(notes, nil)
	if g.Study {
		g.Moves, g.Outcome = tree.Record().Moves, tree.Outcome()
	}
	g.storedNotes = storedNotes{PGN: tree.PGN()}
	if !g.notes().Equal(notes) {
		g.Notes = store.JSON(notes)
	}
	return g
}

func (g Game) withNotesOf(other Game) Game {
	if !other.HasNotes() || g.PGN == other.PGN && bytes.Equal(g.Notes, other.Notes) {
		return g
	}
	own := g.notes()
	merged := own.Merge(other.notes())
	if merged.Equal(own) {
		return g
	}
	return g.withNotes(merged)
}

// Edited returns the game with what the player changed between two of its trees.
// Only a study's moves can change by that.
func (g Game) Edited(before, after *pgn.Tree) Game {
	return g.withNotes(g.notes().Edited(before, after))
}

func (g Game) treeOf(notes pgn.Notes, tags []morris.Tag) *pgn.Tree {
	if g.Study {
		return notes.Study(g.Start)
	}
	return notes.Tree(morris.Record{Tags: tags, Start: g.Start, Moves: g.Moves, Stated: g.Outcome.Result})
}

// Tree returns the game with its notes. It names the sides of a game against the
// computer in English.
func (g Game) Tree() *pgn.Tree {
	level := fmt.Sprint(g.Rating)
	if g.Rating == 0 {
		level = strings.ToUpper(string(g.Opponent[:1])) + string(g.Opponent[1:])
	}
	return g.TreeNaming("Player", "Minemill ("+level+")")
}

// site is the Site tag of a game that was played here.
const site = "Minemill"

// TreeNaming is Tree with other names for the player and the computer.
func (g Game) TreeNaming(player, computer string) *pgn.Tree {
	if g.Opponent == Imported {
		return g.treeOf(g.notes(), nil)
	}
	white, black := g.WhiteName, g.BlackName
	switch {
	case g.Opponent == Human:
	case g.Side == morris.White:
		white, black = player, computer
	default:
		white, black = computer, player
	}
	tags := []morris.Tag{
		{Name: "Site", Value: site},
		{Name: "Date", Value: cmp.Or(g.Ended, time.Now()).Local().Format("2006.01.02")},
		{Name: "White", Value: white},
		{Name: "Black", Value: black},
	}
	if !g.Ended.IsZero() {
		tags = append(tags, morris.Tag{Name: "Time", Value: g.Ended.Local().Format(time.TimeOnly)})
	}
	return g.treeOf(g.notes(), append(tags, pgn.ClockTags(g.Clock.Base, g.Clock.Increment, g.Outcome)...))
}

// withoutOwnTags returns the file of a game played here, less the tags that TreeNaming gives it.
func (g Game) withoutOwnTags() Game {
	tree, err := pgn.ReadTree([]byte(g.PGN))
	if err != nil || len(g.Notes) > 0 {
		return g
	}
	tree.Tags = slices.DeleteFunc(tree.Tags, func(tag morris.Tag) bool {
		return slices.ContainsFunc([]string{"Site", "Date", "Time", "White", "Black", "TimeControl", "Termination"}, tag.Is)
	})
	g.Notes = store.JSON(pgn.NotesOf(tree))
	return g
}
