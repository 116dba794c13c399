package paint

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"minemill/game/geom"
)

func painted(line string, f Font, scale float64) *Text {
	var c Canvas
	c.Begin(image.Pt(2000, 100), scale)
	c.Text(line, geom.Pt(10, 20), f, Left, White())
	return c.End().Quads[0].Text
}

func TestTextIsPaintedNoWiderThanItIsMeasured(t *testing.T) {
	const line = "Første klik er sikkert, og åbner et område."
	for _, scale := range []float64{1, 1.1, 1.25, 1.5, 2} {
		for _, f := range []Font{{Size: 13}, {Size: 14.6}, {Size: 19, Bold: true}} {
			got, measured := painted(line, f, scale).width, f.Width(line)*scale
			if got > measured+0.5 || got < measured*(1-1/(f.Size*scale)) {
				t.Errorf("%v at %v×: painted %.1f wide, measured %.1f", f, scale, got, measured)
			}
		}
	}
}

func TestALetterWithItsAccentApartLooksTheSame(t *testing.T) {
	f := Font{Size: 16}
	whole, apart := painted("Åse", f, 1), painted("A\u030ase", f, 1)
	if apart.Incomplete || apart.Bounds != whole.Bounds || math.Abs(f.Width("A\u030ase")-f.Width("Åse")) > 0.01 {
		t.Errorf("got %+v, want %+v", apart, whole)
	}
}

func TestRightToLeftWordsStandInTheirOrder(t *testing.T) {
	for _, letter := range "אבגד" {
		regularFamily.sources.Store(letter, boldFamily.builtIn())
	}
	var got []string
	for _, r := range runsOf("1. אב 12 גד wins", false) {
		got = append(got, r.text)
	}
	if want := []string{"1. ", "גד", " ", "12", " ", "אב", " wins"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOtherScriptsComeFromTheSystemOnlyWhenAsked(t *testing.T) {
	f := Font{Size: 16}
	if painted("Øl Ελλάδα Москва", f, 1).Incomplete || !painted("שלום", f, 1).Incomplete {
		t.Error("the Go fonts should have Greek and Cyrillic, and no Hebrew")
	}
	if testing.Short() {
		t.Skip("reads every font of the system")
	}
	UseSystemFonts(t.TempDir())
	defer fallback.Store(nil)
	before := FontRevision()
	if !painted("س", f, 1).Incomplete {
		t.Error("painting waited for the system's fonts")
	}
	for deadline := time.Now().Add(time.Minute); FontRevision() == before; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the search never ended")
		}
	}
	if regularFamily.isBuiltIn('س') {
		t.Skip("the system has no font for Arabic")
	}
	if painted("س", f, 1).Incomplete {
		t.Error("the font that was found is not used")
	}
}
