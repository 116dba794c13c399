// Package shell is all of the window that is no one game's: the scene manager,
// Home, Settings, the frame of Records, dialogs and files. Each game plugs in as
// a Game. The shell knows nothing of Ebitengine, so tests run it with no display.
package shell

import (
	"time"

	"github.com/spf13/cobra"

	"minemill/game/archive"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui"
)

// Game is all that the shell and the command line know of a game. A Game that is
// also an Updater is updated on every tick, whatever the screen, and one that is
// a Closer is closed as the program ends.
type Game interface {
	Info() Info
	// Command returns "minemill ID", which holds the game's own commands.
	Command() *cobra.Command
	// Read reads a file, on any goroutine, and returns how to open it once the game
	// has started. The error is ErrUnknownForm if the file is not the game's.
	Read(Document) (open func(), err error)

	// Start joins the game to a window. The methods below are called only after it.
	Start(env *Env, stored *store.Store, cacheDir string)
	// Name returns the game's name in the player's language.
	Name() string
	// Explain puts the fault of a file into words, if it is one of the game's.
	Explain(err error) (text string, ok bool)
	// Play goes straight to the board, as --game does.
	Play()
	Card() Card
	// SettingsCard is called as Settings opens, and returns what builds the game's card.
	SettingsCard() (view func() *ui.Widget)
	// LastPlayed returns when the game was last played, or the zero time.
	LastPlayed() time.Time
	// Records returns the game's page. It starts at games like an entry, if that is
	// one of this game's, and else at those last played.
	Records(like store.Entry) RecordsPage
	// Overview returns what the game's card on the first page of Records holds. open turns
	// to the game's own page, at games like an entry.
	Overview(open func(like store.Entry)) *ui.Widget
	// Trophies works out the game's trophies from its records.
	Trophies() []trophy.Trophy
}

// Info is the facts of a game that never change.
type Info struct {
	ID         string           // on the command line, and in what is stored
	Extensions []string         // of the files that the Open dialog lists
	Settings   settings.Section // the defaults
	Tables     store.Tables
	Archive    archive.Game
}

// Helper is a Game that runs the program again, as a process that works for it.
type Helper interface {
	// ServeAsHelper reports whether this is such a process. If so, the work is done.
	ServeAsHelper() bool
}

// NameKeeper is a Game that keeps people's names outside its records.
type NameKeeper interface {
	// ForgetNames is called as the records are erased.
	ForgetNames()
}

// RecordsPage is one game's part of the Records screen.
type RecordsPage interface {
	// Load reads the records anew, and Update takes in what has been read.
	Load()
	Update() (changed bool)
	View(wide bool) *ui.Widget
	// Commands returns keys that work whichever page is shown.
	Commands() []ui.Command
	Close()
}

// FindGame returns the game with an ID, or nil.
func FindGame(games []Game, id string) Game {
	for _, game := range games {
		if game.Info().ID == id {
			return game
		}
	}
	return nil
}

// StoreContents returns all that some games keep.
func StoreContents(games []Game) store.Contents {
	contents := store.Contents{Tables: play.Tables()}
	for _, game := range games {
		info := game.Info()
		contents.Tables = append(contents.Tables, info.Tables...)
		contents.Settings = append(contents.Settings, info.Settings)
	}
	return contents
}

// Archives returns each game's part in importing and exporting.
func Archives(games []Game) (archives []archive.Game) {
	for _, game := range games {
		archives = append(archives, game.Info().Archive)
	}
	return archives
}
