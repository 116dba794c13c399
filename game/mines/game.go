// Package mines is all that is Minesweeper in the program. Game is its one door.
package mines

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"minemill/game/internal/records"
	"minemill/game/internal/records/archive"
	"minemill/game/internal/store"
	"minemill/game/mines/cli"
	"minemill/game/mines/prefs"
	"minemill/game/mines/screen"
	"minemill/game/mines/session"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// Game is Minesweeper as a shell.Game. The zero value is ready for use.
type Game struct {
	Env *screen.Env // from Start on
}

// Start joins the game to a window.
func (g *Game) Start(env *shell.Env, stored *store.Store, _ string) {
	g.Env = screen.NewEnv(env, stored)
}

// Info returns the facts of the game.
func (*Game) Info() shell.Info {
	return shell.Info{
		ID:         "mines",
		Extensions: []string{".avf", ".evf", ".mbf", ".mine", ".mvf", ".rawvf", ".rmv", ".txt"},
		Settings:   prefs.Default(),
	}
}

// Command returns "minemill mines".
func (*Game) Command() *cobra.Command { return cli.Command() }

// PrintHistory writes a line for each finished game.
func (*Game) PrintHistory(ctx context.Context, from *store.Store, to io.Writer) error {
	return archive.MinesHistory(ctx, from, to)
}

// Name returns the game's name.
func (g *Game) Name() string { return g.Env.T("common.minesweeper") }

// Explain puts the fault of a file into words.
func (g *Game) Explain(err error) (string, bool) { return g.Env.Explain(err) }

// Play opens the board.
func (g *Game) Play() { g.Env.OpenBoard() }

// Card returns what Home shows.
func (g *Game) Card() shell.Card { return g.Env.Card() }

// SettingsCard returns what builds the card of the game's options.
func (g *Game) SettingsCard() func() *ui.Widget { return g.Env.SettingsCard }

// Records returns the page of the games played.
func (g *Game) Records(last records.Played) (shell.RecordsPage, bool) {
	return g.Env.RecordsPage(last.Board), last.Board != records.Board{}
}

// Read reads a replay to watch, or a layout or a position to play on. The seed lays
// the mines under a position.
func (g *Game) Read(data []byte, seed uint64) (open func(), err error) {
	file, err := format.Read(data)
	switch {
	case errors.Is(err, format.ErrUnknownForm):
		return nil, shell.ErrUnknownForm
	case err != nil:
		return nil, err
	case file.Replay != nil:
		return func() {
			g.Env.GoHome()
			g.Env.OpenReplay(screen.Viewing{Game: *file.Replay})
		}, nil
	case file.Layout != nil:
		return func() { g.Env.OpenPractice(minesweeper.NewGameOn(file.Layout).Replay()) }, nil
	}
	game, err := session.ResumePosition(file, seed)
	return func() { g.Env.OpenPractice(game) }, err
}
