package shell_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"
	"time"

	"minemill/game/store"

	"github.com/spf13/cobra"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/settings"
	"minemill/game/shell"
	"minemill/game/ui"
)

// counter is a toy game, in which the player counts.
type counter struct {
	env    *shell.Env
	count  int
	closed bool
}

type counterSettings struct {
	Step int `toml:"counter_step" json:"counterStep"`
}

func (s counterSettings) Valid() bool { return s.Step > 0 }

var errNegative = errors.New("a count below zero")

func (*counter) Info() shell.Info {
	return shell.Info{ID: "counter", Extensions: []string{".count"}, Settings: counterSettings{Step: 1}}
}

func (*counter) Command() *cobra.Command { return &cobra.Command{Use: "counter"} }

func (c *counter) PrintHistory(_ context.Context, _ *store.Store, to io.Writer) error {
	_, err := fmt.Fprintln(to, c.count)
	return err
}

func (c *counter) Read(data []byte, _ uint64) (func(), error) {
	var count int
	if _, err := fmt.Sscanf(string(data), "counted to %d", &count); err != nil {
		return nil, shell.ErrUnknownForm
	}
	if count < 0 {
		return nil, errNegative
	}
	return func() {
		c.count = count
		c.Play()
	}, nil
}

func (c *counter) Start(env *shell.Env, _ *store.Store, _ string) { c.env = env }

func (c *counter) Close() { c.closed = true }

func (*counter) Name() string { return "Counter" }

func (*counter) Explain(err error) (string, bool) {
	return "Nobody counts backwards.", errors.Is(err, errNegative)
}

func (c *counter) Play() {
	c.env.GoHome()
	c.env.Go(counterBoard{c})
}

func (c *counter) Card() shell.Card {
	return shell.Card{Picture: ui.Column(0), Summary: fmt.Sprint("At ", c.count), Unfinished: c.count > 0, Play: c.Play}
}

func (c *counter) SettingsCard() func() *ui.Widget {
	double := func() { c.env.Change(settings.InSection(func(s *counterSettings) { s.Step *= 2 })) }
	return func() *ui.Widget { return shell.SettingsCard(c.Name(), ui.Button("double", "Double the step", double)) }
}

func (c *counter) Records(store.Entry) shell.RecordsPage { return &counterRecords{game: c} }

func (*counter) LastPlayed() time.Time { return time.Time{} }

type counterBoard struct{ game *counter }

func (counterBoard) Title() string { return "Counting" }

func (counterBoard) Commands() []ui.Command { return nil }

func (b counterBoard) View(geom.Size) *ui.Widget {
	e := b.game.env
	add := func() { b.game.count += settings.Of[counterSettings](e.Settings()).Step }
	return ui.Column(ui.Gap, e.Header(b.Title(), nil), ui.Button("add", fmt.Sprint("Count: ", b.game.count), add))
}

type counterRecords struct {
	game    *counter
	highest int
}

func (p *counterRecords) Load()                { p.highest = p.game.count }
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
	d.Key(input.Escape)
	wantShown(t, d, "Continue Counter")
	d.Click("records")
	d.Choose("Counter")
	wantShown(t, d, "Highest: 1")
	d.Stop()
	if !game.closed {
		t.Error("the game was not closed")
	}
}

func TestHomeStartsOnTheGameThatWaits(t *testing.T) {
	for count, want := range []string{"mines", "counter"} {
		if got := startWithCounter(t, &counter{count: count}).Focused(); got != want {
			t.Errorf("the focus is on %s, want %s", got, want)
		}
	}
}

func TestAThirdGamesSettingsAreShownAndKept(t *testing.T) {
	d := startWithCounter(t, new(counter))
	d.Click("settings")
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
