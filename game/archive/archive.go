// Package archive moves games into the records and out of them: exports, files,
// folders and zip files, and the history as a table. It knows no game.
package archive

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"time"

	"minemill/game/store"
)

// A Game is one game's part in importing and exporting.
type Game struct {
	// Name is the game's key in an export.
	Name string
	// Import yields each game of a file, or what is wrong with it. A file of no
	// form that it knows gives ErrUnknownForm, and nothing else.
	Import func(File) iter.Seq2[store.Entry, error]
	// Overview returns the part of an export that is meant to be read.
	Overview func(*store.Store) json.RawMessage
	// History returns a row for each finished game, oldest first.
	History func(*store.Store) Table
	// Exports writes all the games in each form, by the form's name.
	Exports map[string]Exporter
}

// An Exporter writes stored games in some form.
type Exporter func(context.Context, *store.Store, io.Writer) error

// A File is what an import hands to each game in turn.
type File struct {
	// Data is all of the file, or nil if it is larger than textfile.MaxSize.
	Data []byte
	// Stream reads a file of any size from its start. A game that reads from it
	// must be the last to be tried.
	Stream   io.Reader
	Modified time.Time
	// Found is set for a file that was found in a folder or a zip file, which
	// must show more clearly that it is a game.
	Found bool
}

// Why a file holds no game. Such a file is passed over if it was only found.
var (
	ErrUnknownForm = errors.New("this is not an export, a Minesweeper replay or a Morris record")
	ErrNoGame      = errors.New("it holds a board or a position, but no game that was played")
)

// A Warning is something that was left out or guessed in a game that was read.
type Warning struct{ Err error }

func (w Warning) Error() string { return "warning: " + w.Err.Error() }

// Unwrap returns the cause.
func (w Warning) Unwrap() error { return w.Err }

// IsWarning reports whether err leaves its game whole enough to be imported.
func IsWarning(err error) bool {
	_, is := errors.AsType[Warning](err)
	return is
}
