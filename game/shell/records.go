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

// recordsScreen is the frame round the overview and each game's RecordsPage.
type recordsScreen struct {
	app      *App
	pages    []RecordsPage // the overview, and then those of the games
	shown    int
	revision uint64
	unread   bool // the pages were chosen before the records had been read
}

// The places of the pages.
const (
	overviewTab = iota
	firstGameTab
)

// ShowRecords opens the Records screen: from Home at the overview, and from
// anywhere else at the game that was played last.
func (a *App) ShowRecords() {
	fromHome := len(a.stack) == 1
	s := a.recordsScreen()
	if fromHome {
		s.choose(overviewTab)
	} else {
		s.choose(s.lastPlayed())
	}
}

func (a *App) showRecordsLike(like store.Entry) { a.recordsScreen().showLike(like) }

// recordsScreen returns the Records screen, which it opens unless that is shown.
func (a *App) recordsScreen() *recordsScreen {
	if s, shown := a.Top().(*recordsScreen); shown {
		return s
	}
	s := &recordsScreen{app: a, revision: a.options.Store.Revision()}
	s.openPages(store.Entry{})
	a.Go(s)
	a.Focus("game")
	return s
}

// openPages starts every page afresh: at games like an entry, or else at those last played.
func (s *recordsScreen) openPages(like store.Entry) {
	s.Close()
	s.unread = s.app.options.Store.ListError() != nil
	open := func(like store.Entry) {
		s.showLike(like)
		s.app.Focus("game")
	}
	s.pages = []RecordsPage{&overviewPage{app: s.app, open: open}}
	for _, game := range s.app.options.Games {
		s.pages = append(s.pages, game.Records(like))
	}
}

// showLike turns to games like an entry, or to the overview for an entry that is no game.
func (s *recordsScreen) showLike(like store.Entry) {
	s.openPages(like)
	owner := slices.IndexFunc(s.app.options.Games, func(game Game) bool { return game.Info().ID == string(like.Kind) })
	if owner < 0 {
		s.choose(overviewTab)
		return
	}
	s.choose(firstGameTab + owner)
}

// lastPlayed returns the page of the game that was played last, of those that have records.
func (s *recordsScreen) lastPlayed() int {
	games, pages, last := s.app.options.Games, s.pages[firstGameTab:], 0
	for i, game := range games {
		later := game.LastPlayed().After(games[last].LastPlayed())
		if !isEmpty(pages[i]) && (later || isEmpty(pages[last])) {
			last = i
		}
	}
	return firstGameTab + last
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
		s.openPages(store.Entry{})
		s.choose(s.shown)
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

// View shows one page at a time.
func (s *recordsScreen) View(room geom.Size) *ui.Widget {
	e := &s.app.env
	wide := room.W >= wideRoom
	pages := []ui.Option[int]{Option(overviewTab, e.T("overview.title"))}
	for i, game := range s.app.options.Games {
		pages = append(pages, Option(firstGameTab+i, game.Name()))
	}
	tabs := ui.Choice("game", e.T("records.game"), s.shown, s.choose, pages...).MinWidth(min(room.W, 340)).MaxWidth(480)
	more := e.MoreMenu(s.menu)
	actions := []*ui.Widget{more.Button("more").Icon(ui.IconMore)}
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
