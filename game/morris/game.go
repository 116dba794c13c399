// Package morris is all that is Nine Men's Morris in the program. Game is its one door.
package morris

import (
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"minemill/game/morris/cli"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/screen"
	"minemill/game/morris/tables"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui"
	"minemill/morris/pgn"
)

// Game is Morris as a shell.Game. The zero value is ready for use.
type Game struct {
	// Tables is the solved game. Unless it is set, Start uses the whole game's, in the cache.
	Tables *tables.Tables
	Env    *screen.Env // from Start on
	store  *store.Store
}

// Start joins the game to a window.
func (g *Game) Start(env *shell.Env, stored *store.Store, cacheDir string) {
	if g.Tables == nil {
		g.Tables = tables.New(tables.WholeGame(cacheDir), tables.InBackground)
	}
	g.store = stored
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
	return shell.Info{
		ID:         string(history.Kind),
		Extensions: []string{".pgn", ".txt"},
		Settings:   prefs.Default(),
		Tables:     history.Tables(),
		Archive:    history.Archive(),
	}
}

// Command returns "minemill morris".
func (*Game) Command() *cobra.Command { return cli.Command() }

// Name returns the game's name.
func (g *Game) Name() string { return g.Env.T("common.morris") }

// Explain puts the fault of a file into words.
func (g *Game) Explain(err error) (string, bool) { return g.Env.Explain(err) }

// Play opens the board.
func (g *Game) Play() { g.Env.OpenBoard() }

// Daily returns the daily puzzle.
func (g *Game) Daily() shell.Daily { return g.Env.Daily() }

// Card returns what Home shows.
func (g *Game) Card() shell.Card { return g.Env.Card() }

// SettingsCard looks for the tables, and returns what builds their card.
func (g *Game) SettingsCard() func() *ui.Widget {
	g.Tables.Look()
	return g.Env.SettingsCard
}

// Read reads the games or the position of a file. It fails only if it can read none
// of the games, with the fault of the first.
func (g *Game) Read(doc shell.Document) (open func(), err error) {
	var games []screen.FileGame
	for tree, fault := range pgn.Read(bytes.NewReader(doc.Data)) {
		games = append(games, screen.FileGame{Tree: tree, Fault: fault})
	}
	switch {
	case slices.ContainsFunc(games, func(game screen.FileGame) bool { return game.Fault == nil }):
		return func() { g.Env.OpenFile(games, doc.Modified) }, nil
	case len(games) == 0 || errors.Is(games[0].Fault, pgn.ErrNotRecord) && !errors.Is(games[0].Fault, pgn.ErrChess):
		return nil, shell.ErrUnknownForm
	}
	return nil, games[0].Fault
}

// LastPlayed returns when a move was last made.
func (g *Game) LastPlayed() time.Time {
	_, at := g.Env.History.LastPlayed()
	return at
}

// Records returns the page of the games played.
func (g *Game) Records(like store.Entry) shell.RecordsPage { return g.Env.RecordsPage(like) }

// Overview returns the opponents beaten.
func (g *Game) Overview(func(like store.Entry)) *ui.Widget { return g.Env.Overview() }

// Trophies works out the game's trophies.
func (g *Game) Trophies() []trophy.Trophy {
	return append(trophiesIn(g.store), sundayTrophy(g.Daily().Diary))
}

// ForgetNames drops the names of two players from the settings and the unfinished game.
func (g *Game) ForgetNames() {
	g.Env.Change(settings.InSection(func(s *prefs.Settings) { s.WhiteName, s.BlackName = "", "" }))
	g.Env.History.ForgetNames()
}
