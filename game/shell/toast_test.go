package shell_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"minemill/game/apptest"
	"minemill/game/input"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

func screens() []apptest.Screen {
	return []apptest.Screen{apptest.Home, apptest.Mines, apptest.Morris, apptest.Records, apptest.Settings}
}

func windows() []image.Point { return []image.Point{{1120, 740}, {400, 700}, {360, 560}} }

func TestAToastCoversNoControl(t *testing.T) {
	for _, screen := range screens() {
		d := apptest.Start(t, apptest.Setup{Start: screen})
		for _, size := range windows() {
			d.Resize(size.X, size.Y)
			for _, text := range []string{"Copied.", strings.Repeat("A long piece of news. ", 8)} {
				d.Notify(ui.Good, text)
				d.Tick()
				shown, _, place := d.ShownToast()
				if shown != text || place.Empty() || !place.Pixels(1).In(image.Rectangle{Max: size}) {
					t.Errorf("%s at %v: %q is at %v", d.Title(), size, shown, place)
				}
				for _, fault := range d.Faults() {
					t.Errorf("%s at %v: %s", d.Title(), size, fault)
				}
			}
		}
	}
}

func TestAToastStaysOnItsScreenAndThenGoes(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings})
	shown := func() bool { text, _, _ := d.ShownToast(); return text != "" }
	d.Toast("Copied.")
	d.Pass(2 * time.Second)
	if !shown() {
		t.Error("it went before it could be read")
	}
	d.Key(input.Escape)
	if shown() {
		t.Error("it followed the player to Home")
	}
	d.Toast("Copied.")
	d.Pass(5 * time.Second)
	if shown() {
		t.Error("it never went")
	}
}

func TestGoodAndBadNewsDifferInShapeAndColour(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	sign := func(tone ui.Tone) (*paint.Sprite, paint.Color) {
		d.Notify(tone, "News")
		d.Tick()
		quads := d.Shown().Quads
		symbol := quads[len(quads)-2] // the text comes last
		return symbol.Sprite, symbol.Tint
	}
	goodShape, goodColour := sign(ui.Good)
	badShape, badColour := sign(ui.Bad)
	if goodShape == badShape || goodColour == badColour {
		t.Errorf("good news has %p in %v, and bad news %p in %v", goodShape, goodColour, badShape, badColour)
	}
}

func TestNewsOfAFileStaysOnTheScreenThatItOpens(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Mines})
	untilToast := func(want string) {
		t.Helper()
		d.Until("the news", func() bool { return strings.Contains(d.Heard(), want) })
		if text, _, _ := d.ShownToast(); !strings.Contains(text, want) {
			t.Errorf("the toast is %q, want %q", text, want)
		}
	}
	d.Key(input.Enter)
	game, _ := d.Store.Mines.Unfinished()
	d.DropFile("copy.mine", game.Replay.Game().Position().String())
	untilToast("a copy of your unfinished game")
	d.DropFile("game.pgn", "1. d6 f4 2. b6 d2 3. f6")
	untilToast("closes a mill but takes no piece")
}

func TestEscapeClosesAToastBeforeItLeavesTheScreen(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{Start: apptest.Settings})
	d.Toast("News")
	d.Key(input.Escape)
	if text, _, _ := d.ShownToast(); text != "" || d.Title() != "Settings – Minemill" {
		t.Errorf("the toast is %q, on %q", text, d.Title())
	}
	d.Key(input.Escape)
	if d.Title() != "Minemill" {
		t.Errorf("the screen is %q", d.Title())
	}
}
