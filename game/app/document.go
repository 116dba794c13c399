package app

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"minemill/game/files"
	"minemill/game/ui"
	"minemill/minesweeper/format"
	"minemill/morris/pgn"

	"minemill/game/internal/records"
	"minemill/game/internal/records/archive"
	recordsscreen "minemill/game/internal/records/screen"
	"minemill/game/mines/session"
	morrisscreen "minemill/game/morris/screen"
	"minemill/game/route"
	"minemill/minesweeper"
)

// Document is a file that has been read and found valid.
type Document interface {
	open(*App)
}

var errUnknownForm = errors.New("it holds no Minesweeper board, Morris game or exported records")

// ReadDocument reads a file in any form that the window can open. The seed
// lays the mines under a Minesweeper position.
func ReadDocument(data []byte, seed uint64) (Document, error) {
	if archive.IsExport(data) {
		entries, err := archive.ReadExport(bytes.NewReader(data))
		return exportDocument{entries}, err
	}
	if document, err := readMines(data, seed); !errors.Is(err, format.ErrUnknownForm) {
		return document, err
	}
	if document, err := readMorris(data); !errors.Is(err, pgn.ErrNotRecord) {
		return document, err
	}
	return nil, errUnknownForm
}

// explain puts the fault of a file into the player's language.
func (a *App) explain(err error) string {
	if errors.Is(err, errUnknownForm) {
		err = archive.ErrUnknownForm
	}
	return recordsscreen.ExplainFile(&a.env, err)
}

// morrisDocument is the games or the position of a Morris file. One opens on the
// analysis board, and several as a list.
type morrisDocument []route.MorrisFileGame

// readMorris fails only if it can read none of the games, with the fault of the first.
func readMorris(data []byte) (games morrisDocument, err error) {
	for tree, fault := range pgn.ReadTrees(data) {
		games = append(games, route.MorrisFileGame{Tree: tree, Fault: fault})
	}
	if slices.ContainsFunc(games, func(game route.MorrisFileGame) bool { return game.Fault == nil }) {
		return games, nil
	}
	if len(games) == 0 {
		return nil, pgn.ErrNotRecord
	}
	return nil, games[0].Fault
}

func (d morrisDocument) open(a *App) {
	if _, analysing := a.top().scene.(*morrisscreen.Analysis); analysing {
		a.Back()
	}
	if len(d) > 1 {
		a.Go(route.MorrisGames{Games: d})
		return
	}
	a.Go(route.MorrisOpened{Tree: d[0].Tree})
}

// exportDocument is records from another computer.
type exportDocument struct{ entries []records.Entry }

func (d exportDocument) open(a *App) {
	stored := a.env.Store
	a.Background(func(ctx context.Context) func() {
		added, err := archive.Add(ctx, stored, d.entries)
		if err != nil {
			return func() { a.env.Alert(a.env.T("file.notImported"), files.Cause(&a.env, err)) }
		}
		return func() { a.Notify(ui.Good, a.env.N("file.imported", added)) }
	})
}

// minesDocument is a Minesweeper game: a replay to watch, or else a board to play on.
type minesDocument struct {
	game    minesweeper.Replay
	watched bool
}

func readMines(data []byte, seed uint64) (minesDocument, error) {
	file, err := format.Read(data)
	switch {
	case err != nil:
		return minesDocument{}, err
	case file.Replay != nil:
		return minesDocument{*file.Replay, true}, nil
	case file.Layout != nil:
		return minesDocument{game: minesweeper.NewGameOn(file.Layout).Replay()}, nil
	}
	game, err := session.ResumePosition(file, seed)
	return minesDocument{game: game}, err
}

func (d minesDocument) open(a *App) {
	if !d.watched {
		a.Go(route.MinesPractice{From: d.game})
		return
	}
	a.Go(route.Home{})
	a.Go(route.MinesReplay{Game: d.game})
}
