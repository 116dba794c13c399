package shell

import (
	"errors"
	"slices"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// wideRoom is the width from which lists are tables, and sums stand beside their plots.
const wideRoom = 780

// recordsScreen is the frame round each game's RecordsPage.
type recordsScreen struct {
	app      *App
	pages    []RecordsPage // in the order of the games
	shown    int
	revision uint64
	unread   bool // the pages were chosen before the records had been read
}

// ShowRecords opens the Records screen, at the game that was played last.
func (a *App) ShowRecords() { a.showRecordsLike(store.Entry{}) }

func (a *App) showRecordsLike(like store.Entry) {
	if s, shown := a.Top().(*recordsScreen); shown {
		s.show(like)
		return
	}
	s := &recordsScreen{app: a, revision: a.options.Store.Revision()}
	s.show(like)
	a.Go(s)
	a.Focus("game")
}

// show starts afresh: at games like an entry, or with none at the game last played.
func (s *recordsScreen) show(like store.Entry) {
	s.Close()
	s.pages = nil
	s.unread = s.app.options.Store.ListError() != nil
	games, first := s.app.options.Games, 0
	for i, game := range games {
		s.pages = append(s.pages, game.Records(like))
		later := game.LastPlayed().After(games[first].LastPlayed())
		if !isEmpty(s.pages[i]) && (later || isEmpty(s.pages[first])) {
			first = i
		}
	}
	if owner := slices.IndexFunc(games, func(game Game) bool { return game.Info().ID == string(like.Kind) }); owner >= 0 {
		first = owner
	}
	s.choose(first)
}

// An asker is a RecordsPage that may have a question, for when no dialog is open.
type asker interface {
	Ask() (asked bool)
}

// isEmpty reports whether a page can tell that its game has no records at all.
func isEmpty(page RecordsPage) bool {
	counted, ok := page.(interface{ Empty() bool })
	return ok && counted.Empty()
}

func (s *recordsScreen) choose(page int) {
	s.shown = page
	s.pages[page].Load()
}

func (s *recordsScreen) Title() string { return s.app.env.T("common.records") }

func (s *recordsScreen) Commands() []ui.Command {
	return append(CommandsOf(s.menu()...), s.app.env.MoreMenu(s.menu))
}

func (s *recordsScreen) menu() []Group {
	return []Group{
		{Items: s.pages[s.shown].Commands()},
		{Items: []ui.Command{s.importCommand(), s.app.undoImportCommand(), s.exportCommand()}},
	}
}

func (s *recordsScreen) importCommand() ui.Command {
	return ui.Command{Name: s.app.env.T("records.import"), Keys: ui.Keys(input.Ctrl("i")), Do: s.app.importRecords}
}

func (s *recordsScreen) exportCommand() ui.Command {
	return ui.Command{Name: s.app.env.T("records.export"), Keys: ui.Keys(input.Ctrl("e")), Do: s.app.exportRecords}
}

// Close stops all reading.
func (s *recordsScreen) Close() {
	for _, page := range s.pages {
		page.Close()
	}
}

// Update follows the records, which an import or another window may change.
func (s *recordsScreen) Update() bool {
	if s.unread && s.app.options.Store.ListError() == nil {
		s.show(store.Entry{})
	}
	if revision := s.app.options.Store.Revision(); revision != s.revision {
		s.revision = revision
		s.pages[s.shown].Load()
	}
	changed := s.pages[s.shown].Update()
	if asker, ok := s.pages[s.shown].(asker); ok && len(s.app.dialogs) == 0 && asker.Ask() {
		changed = true
	}
	return changed
}

// View shows one game's records at a time.
func (s *recordsScreen) View(room geom.Size) *ui.Widget {
	e := &s.app.env
	wide := room.W >= wideRoom
	var games []ui.Option[int]
	for i, game := range s.app.options.Games {
		games = append(games, Option(i, game.Name()))
	}
	tabs := ui.Choice("game", e.T("records.game"), s.shown, s.choose, games...).MinWidth(min(room.W, 300)).MaxWidth(380)
	more := e.MoreMenu(s.menu)
	actions := []*ui.Widget{ui.Button("more", more.Name, more.Do).Icon(ui.IconMore)}
	if wide {
		actions = slices.Insert(actions, 0, s.importCommand().Button("import").Prompt(), s.exportCommand().Button("export").Prompt())
	}
	return ui.Column(12, e.Header(s.Title(), tabs, actions...), s.body(wide).Grow())
}

// body never lets records that have not been read pass for none.
func (s *recordsScreen) body(wide bool) *ui.Widget {
	e := &s.app.env
	var text string
	switch err := s.app.options.Store.ListError(); {
	case err == nil:
		return s.pages[s.shown].View(wide)
	case s.app.options.Store.Upgrading():
		text = e.T("store.upgrading")
	case errors.Is(err, store.ErrStillReading):
		text = e.T("records.loading")
	default:
		text = e.T("records.unreadable")
	}
	note := ui.Text(text, ui.Style{Ink: ui.SoftInk, Align: paint.Center}).Readable("none")
	return ui.Column(0, ui.Spacer(), note, ui.Spacer()).Card()
}
