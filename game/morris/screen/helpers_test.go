package screen_test

import (
	"slices"
	"strings"
	"testing"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/morris"
	"minemill/morris/pgn"
)

const (
	// repeating is drawn by its last move.
	repeating = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5 e3-e4 a7-a4 e4-e3 a4-a7 e3-e4 a7-a4 e4-e3 a4-a7"
	// placed is a game in which all pieces have just been placed, with White to move.
	placed = "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5"
	// millAhead has White to close a mill on f6, and Black with a mill and two loose pieces.
	millAhead = "d6 a7 d2 a4 b4 a1xb4 c4 d5 b6 f4"
	// lastPiece has White win by b4-g7 and any taking.
	lastPiece = "WW.BBB....W............. w 0 0"
)

// table is the application, at a Morris board.
type table struct {
	*apptest.Driver
	t testing.TB
}

// sit opens the board with a game under way: moves, a position, both or neither.
// The player has White.
func sit(t testing.TB, opponent history.Opponent, game string) table {
	t.Helper()
	seed := uint64(1)
	return table{t: t, Driver: apptest.Start(t, apptest.Setup{Start: apptest.Morris, Seed: &seed, Prepare: func(s *storetest.Window) {
		chosen := prefs.Default()
		chosen.Opponent = opponent
		chosen.FullReview = true
		s.SetSettings(s.Settings().With(chosen))
		if game != "" {
			r := recordOf(t, game)
			s.Save(history.Game{Facts: history.Facts{ID: store.NewID(), Opponent: opponent}, Start: r.Start, Moves: r.Moves})
		}
	}})}
}

func recordOf(t testing.TB, text string) morris.Record {
	t.Helper()
	record, err := pgn.ReadRecord([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return record
}

func (d table) point(name string) morris.Point {
	d.t.Helper()
	p, ok := morris.ParsePoint(name)
	if !ok {
		d.t.Fatalf("no point %q", name)
	}
	return p
}

func (d table) at(name string) geom.Point {
	order := morris.ReadingOrder()
	cell := d.Cells("board")(slices.Index(order[:], d.point(name)))
	return cell.Rect.Center()
}

func (d table) click(names string) {
	for name := range strings.FieldsSeq(names) {
		d.ClickAt(d.at(name), input.Left)
	}
}

// moves returns the unfinished game in the store.
func (d table) moves() string {
	game, _ := d.Store.Morris.Unfinished()
	var words []string
	for _, m := range game.Moves {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}

func (d table) untilMoves(n int) {
	d.t.Helper()
	d.Until("the computer's move", func() bool { return len(strings.Fields(d.moves())) == n })
}

// label returns what a screen reader is told of a point.
func (d table) label(name string) string {
	cells := d.Cells("board")
	for i := range morris.AllPoints.Count() {
		if label := cells(i).Label; strings.HasPrefix(label, name) {
			return label
		}
	}
	return ""
}

func (d table) wantShown(text string) {
	d.t.Helper()
	if !d.Shows(text) {
		d.t.Fatalf("%q is not shown in:\n%s", text, d.Text())
	}
}

func (d table) wantHeard(text string) {
	d.t.Helper()
	if heard := strings.TrimSpace(d.Heard()); !strings.HasSuffix(heard, text) {
		d.t.Errorf("heard %q, want it to end in %q", heard, text)
	}
}

// saveAs saves the game under the name that is suggested.
func (d table) saveAs() {
	d.Key(input.Ctrl("s"))
	d.Until("the dialog", func() bool { return d.Has("confirm") })
	d.Click("confirm")
}

// Audit is left out under -short, as it draws every size in every language.
func (d table) Audit(name string) {
	d.t.Helper()
	if !testing.Short() {
		d.Driver.Audit(name)
	}
}

// choose follows a way through the menu.
func (d table) choose(way ...string) {
	d.Key("m")
	for _, label := range way {
		d.Choose(label)
	}
}

func (d table) set(edit func(*prefs.Settings)) { d.Change(settings.InSection(edit)) }

// leave goes back a screen. Escape would first close a toast.
func (d table) leave() { d.Click("back") }
