// Package morris is all that is Nine Men's Morris in the program. Game is its one door.
package morris

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"minemill/game/internal/records"
	"minemill/game/internal/records/archive"
	"minemill/game/internal/store"
	"minemill/game/morris/cli"
	"minemill/game/morris/prefs"
	"minemill/game/morris/screen"
	"minemill/game/morris/tables"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/morris/pgn"
)

// Game is Morris as a shell.Game. The zero value is ready for use.
type Game struct {
	// Tables is the solved game. Unless it is set, Start uses the whole game's, in the cache.
	Tables *tables.Tables
	Env    *screen.Env // from Start on
}

// Start joins the game to a window.
func (g *Game) Start(env *shell.Env, stored *store.Store, cacheDir string) {
	if g.Tables == nil {
		g.Tables = tables.New(tables.WholeGame(cacheDir), tables.InBackground)
	}
	g.Env = screen.NewEnv(env, stored, g.Tables)
}

// Update follows the work on the tables.
func (g *Game) Update() bool { return g.Env.UpdateTables() }

// Close stops the work on the tables.
func (g *Game) Close() { g.Tables.Close() }

// ServeAsHelper solves the tables, if this process was started for that.
func (*Game) ServeAsHelper() bool { return tables.ServeAsSolver() }

// Info returns the facts of the game.
func (*Game) Info() shell.Info {
	return shell.Info{ID: "morris", Extensions: []string{".pgn", ".txt"}, Settings: prefs.Default()}
}

// Command returns "minemill morris".
func (*Game) Command() *cobra.Command { return cli.Command() }

// PrintHistory writes a line for each finished game.
func (*Game) PrintHistory(ctx context.Context, from *store.Store, to io.Writer) error {
	return archive.MorrisHistory(ctx, from, to)
}

// Name returns the game's name.
func (g *Game) Name() string { return g.Env.T("common.morris") }

// Explain puts the fault of a file into words.
func (g *Game) Explain(err error) (string, bool) { return g.Env.Explain(err) }

// Play opens the board.
func (g *Game) Play() { g.Env.OpenBoard() }

// Card returns what Home shows.
func (g *Game) Card() shell.Card { return g.Env.Card() }

// SettingsCard looks for the tables, and returns what builds their card.
func (g *Game) SettingsCard() func() *ui.Widget {
	g.Tables.Look()
	return g.Env.SettingsCard
}

// Records returns the page of the games played.
func (g *Game) Records(last records.Played) (shell.RecordsPage, bool) {
	return g.Env.RecordsPage(last.Rules), last.Morris
}

// Read reads the games or the position of a file. It fails only if it can read none
// of the games, with the fault of the first.
func (g *Game) Read(data []byte, _ uint64) (open func(), err error) {
	var games []screen.FileGame
	for tree, fault := range pgn.ReadTrees(data) {
		games = append(games, screen.FileGame{Tree: tree, Fault: fault})
	}
	switch {
	case slices.ContainsFunc(games, func(game screen.FileGame) bool { return game.Fault == nil }):
		return func() { g.Env.OpenFile(games) }, nil
	case len(games) == 0 || errors.Is(games[0].Fault, pgn.ErrNotRecord):
		return nil, shell.ErrUnknownForm
	}
	return nil, games[0].Fault
}
