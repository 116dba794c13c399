package shell_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"minemill/game/apptest"
	"minemill/game/archive"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/play"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/trophy"
	"minemill/game/ui"
	"minemill/game/ui/art"
)

// counter is a toy game, in which the player counts.
type counter struct {
	env     *shell.Env
	store   *store.Store
	round   round
	keeper  *play.Keeper[round]
	highest *store.Sum[*score, int]
	closed  bool
}

const counterKind store.Kind = "counter"

// round is a game of counting that is not over.
type round struct {
	ID    store.ID `json:"id"`
	Count int      `json:"count"`
}

func (round) Kind() store.Kind                         { return counterKind }
func (round) Slot() store.Slot                         { return "counter" }
func (r round) GameID() store.ID                       { return r.ID }
func (r round) Progress() int                          { return r.Count }
func (r round) Begun() bool                            { return r.Count > 0 }
func (round) MayCount() bool                           { return true }
func (r round) With(store.Unfinished) store.Unfinished { return r }

func (r round) Entry(ended time.Time) (store.Entry, bool) {
	return store.NewEntry(counterKind, &score{r.ID, r.Count, store.Time(ended)}), r.Begun()
}

func (r round) Encode(store.Unfinished) (game, piece []byte, whole bool) {
	return store.JSON(r), nil, true
}

func readRound(game, _ []byte) (store.Unfinished, error) {
	var r round
	err := json.Unmarshal(game, &r)
	return r, err
}

// score is a finished round.
type score struct {
	ID    store.ID  `json:"id"`
	Count int       `json:"count"`
	Ended time.Time `json:"ended"`
}

func (s *score) Identity() (store.ID, time.Time) { return s.ID, s.Ended }

func highestOf(scores []*score) (highest int) {
	for _, s := range scores {
		highest = max(highest, s.Count)
	}
	return highest
}

type counterSettings struct {
	Step int `toml:"counter_step" json:"counterStep"`
}

func (s counterSettings) Valid() bool { return s.Step > 0 }

var errNegative = errors.New("a count below zero")

func (*counter) Info() shell.Info {
	table := store.Table{Kind: counterKind, NewBrief: func() store.Brief { return new(score) }, Erasable: true, ReadUnfinished: readRound}
	overview := func(s *store.Store) json.RawMessage {
		return store.JSON(highestOf(store.Briefs[*score](s, counterKind)))
	}
	return shell.Info{
		ID: "counter", Extensions: []string{".count"}, Settings: counterSettings{Step: 1}, Tables: store.Tables{table},
		Archive: archive.Game{Name: "counter", Overview: overview, Import: importNothing},
	}
}

func importNothing(archive.File) iter.Seq2[store.Entry, error] {
	return func(yield func(store.Entry, error) bool) { yield(store.Entry{}, archive.ErrUnknownForm) }
}

func (*counter) Command() *cobra.Command { return &cobra.Command{Use: "counter"} }

func (c *counter) Read(doc shell.Document) (func(), error) {
	var count int
	if _, err := fmt.Sscanf(string(doc.Data), "counted to %d", &count); err != nil {
		return nil, shell.ErrUnknownForm
	}
	if count < 0 {
		return nil, errNegative
	}
	return func() { c.open(round{store.NewID(), count}) }, nil
}

func (c *counter) Start(env *shell.Env, stored *store.Store, _ string) {
	c.env = env
	c.store = stored
	c.highest = store.NewSum(stored, counterKind, highestOf)
}

func (c *counter) Close() { c.closed = true }

func (*counter) Name() string { return "Counter" }

func (*counter) Explain(err error) (string, bool) {
	return "Nobody counts backwards.", errors.Is(err, errNegative)
}

func (c *counter) saved() round {
	if saved, ok := c.store.LastSaved(counterKind).Game.(round); ok {
		return saved
	}
	return round{ID: store.NewID()}
}

func (c *counter) Play() { c.open(c.saved()) }

func (c *counter) open(r round) {
	c.round = r
	c.keeper = play.NewKeeper(c.store, r)
	c.env.GoHome()
	c.env.Go(counterBoard{c})
}

func (c *counter) add() {
	c.round.Count += settings.Of[counterSettings](c.env.Settings()).Step
	c.keeper.Save(c.round)
}

func (c *counter) finish() {
	c.store.End(c.round)
	c.Play()
}

func (c *counter) Card() shell.Card {
	saved := c.saved()
	return shell.Card{Picture: ui.Column(0), Summary: fmt.Sprint("At ", saved.Count), Unfinished: saved.Begun(), Play: c.Play}
}

func (c *counter) SettingsCard() func() *ui.Widget {
	double := func() { c.env.Change(settings.InSection(func(s *counterSettings) { s.Step *= 2 })) }
	return func() *ui.Widget { return shell.SettingsCard(c.Name(), ui.Button("double", "Double the step", double)) }
}

func (c *counter) Records(store.Entry) shell.RecordsPage { return &counterRecords{game: c} }

func (c *counter) Overview(func(store.Entry)) *ui.Widget {
	return c.env.OverviewHeading("Highest count", fmt.Sprint(c.highest.Get()))
}

func (c *counter) Trophies() []trophy.Trophy {
	toTen := trophy.Trophy{Name: "common.more", How: "home.play", Emblem: art.Star, Goal: trophy.CountTo(10)}
	count := func(s *score) int { return s.Count }
	return trophy.Award(store.Briefs[*score](c.store, counterKind), trophy.Rule[*score]{Trophy: toTen, Score: count})
}

func (*counter) LastPlayed() time.Time { return time.Time{} }

type counterBoard struct{ game *counter }

func (counterBoard) Title() string { return "Counting" }

func (counterBoard) Commands() []ui.Command { return nil }

func (b counterBoard) View(geom.Size) *ui.Widget {
	c := b.game
	add := ui.Button("add", fmt.Sprint("Count: ", c.round.Count), c.add)
	return ui.Column(ui.Gap, c.env.Header(b.Title(), nil), add, ui.Button("finish", "Finish", c.finish))
}

type counterRecords struct {
	game    *counter
	highest int
}

func (p *counterRecords) Load()                { p.highest = p.game.highest.Get() }
func (*counterRecords) Update() bool           { return false }
func (p *counterRecords) View(bool) *ui.Widget { return ui.Body(fmt.Sprint("Highest: ", p.highest)) }
func (*counterRecords) Commands() []ui.Command { return nil }
func (*counterRecords) Close()                 {}

func startWithCounter(t *testing.T, game *counter) *apptest.Driver {
	return apptest.Start(t, apptest.Setup{MoreGames: []shell.Game{game}})
}

func wantShown(t *testing.T, d *apptest.Driver, text string) {
	t.Helper()
	if !d.Shows(text) {
		t.Errorf("no %q in:\n%s", text, d.Text())
	}
	for _, fault := range d.Faults() {
		t.Errorf("%s: %s", d.Title(), fault)
	}
}

func TestAThirdGameHasItsCardItsBoardAndItsRecordsPage(t *testing.T) {
	game := new(counter)
	d := startWithCounter(t, game)
	wantShown(t, d, "Play Counter")
	if d.Has("learn/counter") || d.Has("offer/counter") {
		t.Error("lessons are offered in a game that has none")
	}
	d.Click("counter")
	d.Click("add")
	d.Click("add")
	d.Click("finish")
	d.Click("add")
	d.Restart(apptest.Home)
	if got := d.Focused(); got != "counter" {
		t.Errorf("Home starts on %s, not on the game that waits", got)
	}
	wantShown(t, d, "Continue Counter")
	d.Click("counter")
	wantShown(t, d, "Count: 1")
	d.Key(input.Escape)
	d.Click("records")
	wantShown(t, d, "Highest count")
	wantShown(t, d, "2 of 10")
	d.Choose("Counter")
	wantShown(t, d, "Highest: 2")
	game.closed = false
	d.Stop()
	if !game.closed {
		t.Error("the game was not closed")
	}
}

func TestAThirdGamesRecordsAreExportedAndImported(t *testing.T) {
	d := startWithCounter(t, new(counter))
	d.Store.End(round{store.NewID(), 7})
	d.Key(input.Ctrl("s"))
	d.Fill("name", "all.json")
	d.Key(input.Enter)
	d.Until("the export", func() bool { return strings.Contains(d.Heard(), "Saved as") })

	other := startWithCounter(t, new(counter))
	other.DropFile("all.json", read(t, filepath.Join(d.Documents(), "all.json")))
	other.Until("the import", func() bool { return len(store.Briefs[*score](other.Store.Store, counterKind)) == 1 })
	other.Restart(apptest.Records)
	other.Choose("Counter")
	wantShown(t, other, "Highest: 7")
}

func TestAThirdGamesSettingsAreShownAndKept(t *testing.T) {
	d := startWithCounter(t, new(counter))
	d.Click("settings")
	d.Click("tab/3")
	wantShown(t, d, "Double the step")
	d.Click("double")
	d.Restart(apptest.Home)
	d.Click("counter")
	d.Click("add")
	wantShown(t, d, "Count: 2")
}

func TestAThirdGameOpensAndExplainsItsOwnFiles(t *testing.T) {
	d := startWithCounter(t, new(counter))
	d.DropFile("a.count", "counted to 41")
	d.UntilShown("Count: 41")
	d.DropFile("b.count", "counted to -1")
	d.UntilShown("Nobody counts backwards.")
}
