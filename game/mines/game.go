// Package mines is all that is Minesweeper in the program. Game is its one door.
package mines

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"minemill/game/mines/cli"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/mines/screen"
	"minemill/game/mines/session"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// Game is Minesweeper as a shell.Game. The zero value is ready for use.
type Game struct {
	Env   *screen.Env // from Start on
	store *store.Store
}

// Start joins the game to a window.
func (g *Game) Start(env *shell.Env, stored *store.Store, _ string) {
	g.store = stored
	g.Env = screen.NewEnv(env, stored)
}

// Info returns the facts of the game.
func (*Game) Info() shell.Info {
	return shell.Info{
		ID:         string(history.Kind),
		Extensions: []string{".avf", ".evf", ".evfs", ".mbf", ".mine", ".mvf", ".rawvf", ".rmv", ".txt"},
		Settings:   prefs.Default(),
		Tables:     history.Tables(),
		Archive:    history.Archive(),
	}
}

// Command returns "minemill mines".
func (*Game) Command() *cobra.Command { return cli.Command() }

// Name returns the game's name.
func (g *Game) Name() string { return g.Env.T("common.minesweeper") }

// Explain puts the fault of a file into words.
func (g *Game) Explain(err error) (string, bool) { return g.Env.Explain(err) }

// Play opens the board.
func (g *Game) Play() { g.Env.OpenBoard() }

// Card returns what Home shows.
func (g *Game) Card() shell.Card { return g.Env.Card() }

// Daily returns the daily board.
func (g *Game) Daily() shell.Daily { return g.Env.Daily() }

// SettingsCard returns what builds the card of the game's options.
func (g *Game) SettingsCard() func() *ui.Widget { return g.Env.SettingsCard }

// Read reads a replay to watch, or a layout or a position to play on. The seed lays
// the mines under a position.
func (g *Game) Read(doc shell.Document) (open func(), err error) {
	file, err := format.Read(doc.Data)
	switch {
	case errors.Is(err, format.ErrUnknownForm):
		return nil, shell.ErrUnknownForm
	case err != nil:
		return nil, err
	case file.Replay != nil:
		return func() { g.Env.WatchFile(*file.Replay) }, nil
	case file.Layout != nil:
		return func() { g.Env.OpenPractice(minesweeper.NewGameOn(file.Layout).Replay()) }, nil
	}
	game, err := session.ResumePosition(file, doc.Seed)
	return func() { g.Env.OpenPractice(game) }, err
}

// LastPlayed returns when a board was last played on.
func (g *Game) LastPlayed() time.Time {
	_, at := g.Env.History.LastPlayed()
	return at
}

// Records returns the page of the games played.
func (g *Game) Records(like store.Entry) shell.RecordsPage { return g.Env.RecordsPage(like) }

// Overview returns the best times.
func (g *Game) Overview(open func(like store.Entry)) *ui.Widget { return g.Env.Overview(open) }

// Trophies works out the game's trophies.
func (g *Game) Trophies() []trophy.Trophy { return trophiesIn(g.store) }

// ForgetNames is part of shell.NameKeeper.
func (g *Game) ForgetNames() {
	g.Env.Change(settings.InSection(func(s *prefs.Settings) { s.PlayerName = "" }))
}
