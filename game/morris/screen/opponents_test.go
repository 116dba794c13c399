package screen_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"minemill/ai"
	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/platform/access"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/morris"
)

// climbing is at Home, with some opponents beaten.
func climbing(t *testing.T, beaten ...history.Opponent) table {
	t.Helper()
	return table{t: t, Driver: apptest.Start(t, apptest.Setup{Prepare: func(s *storetest.Window) {
		for _, opponent := range beaten {
			s.Morris.End(storetest.Resigned(storetest.Morris(opponent, "d6 f4"), morris.WhiteWins))
		}
	}})}
}

func (d table) resign() {
	d.choose("Resign")
	d.Click("yes")
}

// reach moves the focus to a control, or to an opponent further along the row.
func (d table) reach(id string, next, right input.Key) {
	d.t.Helper()
	for range 40 {
		switch at := d.Focused(); {
		case at == id:
			return
		case strings.HasPrefix(at, "opponent/") && strings.HasPrefix(id, "opponent/"):
			d.Key(right)
		default:
			d.Key(next)
		}
	}
	d.t.Fatalf("%s never reaches %s", next, id)
}

// devices has how each device presses a control.
var devices = map[string]func(d table, id string){
	"mouse":    func(d table, id string) { d.Click(id) },
	"finger":   func(d table, id string) { d.TapAt(d.Widget(id).Rect.Center()) },
	"keyboard": func(d table, id string) { d.reach(id, input.Tab, input.ArrowRight); d.Key(input.Enter) },
	"gamepad":  func(d table, id string) { d.reach(id, input.PadRB, input.PadRight); d.Key(input.PadA) },
	"reader":   func(d table, id string) { d.Ask(access.Request{Kind: access.RequestActivate, ID: id, Cell: -1}) },
}

func TestHomeLeadsToTheNextOpponent(t *testing.T) {
	d := climbing(t, history.Duckling, history.Easy, history.Hedgehog)
	if !slices.ContainsFunc(d.Texts(), func(text apptest.DrawnText) bool { return text.Text == "3 opponents beaten" }) {
		t.Errorf("Home has %v", d.Texts())
	}
	d.Click("path/morris")
	for id, want := range map[string]string{"easy": "Mouse. Easy. Beaten", "hare": "Hare. Next for you", "master": "Owl. Master"} {
		if got := d.Widget("opponent/" + id).Label; strings.ReplaceAll(got, ",", ".") != want {
			t.Errorf("%s reads %q", id, got)
		}
	}
	d.Golden("opponents")
	d.Audit("morris-opponents")
	d.InView("opponent/duckling", "opponent/master", "twoPlayers", "start")
	d.Choose("Play the Hare")
	d.wantShown("The Hare, Black")
}

func TestEveryDeviceChoosesAnOpponentAndTakesTheNextStep(t *testing.T) {
	for name, press := range devices {
		t.Run(name, func(t *testing.T) {
			d := sit(t, history.Duckling, lastPiece)
			d.Type("b4g7d6")
			if heard := d.Heard(); !strings.Contains(heard, "Play the Mouse") {
				t.Errorf("heard %q", heard)
			}
			d.Pass(time.Second)
			press(d, "advice")
			d.wantShown("The Mouse, Black")

			for _, id := range []string{"opponent", "opponent/hedgehog", "side", "start"} {
				press(d, id)
			}
			d.untilMoves(1)
			d.wantShown("The Hedgehog, White")
		})
	}
}

func TestTheArrowsMoveAboutTheLadder(t *testing.T) {
	d := climbing(t, history.Duckling)
	d.Click("path/morris")
	d.Click("opponent/easy")
	d.Key(input.PadRight, input.PadDown, input.PadA, input.PadA)
	d.wantShown("The Fox, Black")
}

func TestAFirstWinIsPraisedAndRatedAndOffersTheStepAboveInAnyWindow(t *testing.T) {
	for _, size := range [][2]int{{1120, 740}, {800, 560}, {360, 560}} {
		d := sit(t, history.Hare, lastPiece)
		d.Resize(size[0], size[1])
		d.Type("b4g7d6")
		after := ai.FirstRating.After(0, ai.Hare.Rating(), 1)
		d.wantShown("You have beaten the Hare!")
		d.wantShown("Your rating rose from 800 to " + after.String())
		if offer := d.Widget("advice"); offer.NeedsScrolling() || !strings.HasSuffix(offer.Label, "Play the Cat") {
			t.Errorf("at %v the offer is %q at %v", size, offer.Label, offer.Rect)
		}
	}
}

func TestOnlyTheThirdLossRunningOffersTheStepBelow(t *testing.T) {
	d := sit(t, history.Cat, "")
	for losses := 1; losses <= 3; losses++ {
		d.Key(input.F2)
		d.click("d6")
		d.resign()
		if offered := d.Shows("Play the Hare"); offered != (losses == 3) {
			t.Errorf("after %d losses, offered is %t", losses, offered)
		}
	}
	d.Audit("morris-step-down")
	d.Key(input.PadX)
	d.wantShown("The Hare, Black")
}

func TestADrawThatTheComputerAcceptsMovesNoRating(t *testing.T) {
	d := sit(t, history.Medium, "W.W.W..W..W..B..B.W.B.B. w 0 0")
	d.choose("Offer draw")
	d.UntilShown("An agreed draw leaves your rating as it is.")
	if got := d.Store.Morris.Ratings(morris.Standard); len(got) > 0 {
		t.Errorf("the ratings are %v", got)
	}
}

func TestNoRatingIsShownAndNobodyIsNewUntilTheRecordsAreRead(t *testing.T) {
	root := t.TempDir()
	data := store.DirsIn(root).Data
	storetest.OK(t, os.CopyFS(data, os.DirFS("../../store/testdata/v1/data")))
	otherWindow := flock.New(filepath.Join(data, "lock")) // it holds the upgrade up
	storetest.OK(t, otherWindow.Lock())
	d := table{apptest.Start(t, apptest.Setup{Root: root, Impatient: true}), t}
	t.Cleanup(func() { otherWindow.Close() })
	d.Until("Home", func() bool { return d.Screen() != 0 })
	d.UntilShown("Updating your records")
	session.GiveUp(d.Store.Morris)
	if session.IsNewPlayer(d.Store.Morris, prefs.Default()) {
		t.Error("the player is taken to be new")
	}
	wantNoRating := func() {
		t.Helper()
		if d.Shows("800") {
			t.Errorf("a rating is shown in:\n%s", d.Text())
		}
	}
	d.Morris.OpenOpponents()
	d.Tick()
	d.Click("opponent/my-level")
	wantNoRating()
	d.Click("start")
	d.Until("the player's turn", func() bool { return d.Shows("Your turn") })
	d.Type("a7")
	d.resign()
	wantNoRating()
	d.Key(input.F2)
	wantNoRating()

	storetest.OK(t, otherWindow.Close())
	d.Until("the records", d.Store.Morris.Whole)
	d.UntilShown("Strength " + ai.FirstRating.After(0, ai.FirstRating, 0).String())
}

func TestHelpAndMoreEndTheHeaderOfBothGames(t *testing.T) {
	for _, game := range []apptest.Screen{apptest.Mines, apptest.Morris} {
		d := apptest.Start(t, apptest.Setup{Start: game})
		if !slices.IsSorted([]float64{d.Widget("new").Rect.X, d.Widget("controls").Rect.X, d.Widget("more").Rect.X}) {
			t.Errorf("%s has them in another order", d.Title())
		}
	}
}

func TestTheLadderFitsATelevision(t *testing.T) {
	d := sit(t, history.Hare, millAhead)
	d.Resize(1920, 1080)
	d.Key(input.PadRight)
	if !d.Shows("Rushes for mills") || d.Widget("hint").NeedsScrolling() {
		t.Errorf("the players' cards do not fit:\n%s", d.Text())
	}
	d.reach("opponent", input.PadRB, input.PadRight)
	d.Key(input.PadA)
	for _, id := range []string{"opponent/duckling", "opponent/master", "start"} {
		if d.Widget(id).NeedsScrolling() {
			t.Errorf("%s is reached only by scrolling", id)
		}
	}
}
