package paint

import (
	"bytes"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
)

// missingGlyph is the box that a font has for every letter that it lacks.
const missingGlyph = 0

// family is the typefaces of one weight: a Go font, and the system's for the
// letters that it lacks.
type family struct {
	bold    bool
	builtIn func() *text.GoTextFaceSource
	sources sync.Map // from a letter beyond Latin-1 to its *text.GoTextFaceSource
}

// Fonts belong to the process, as the system's do.
var (
	regularFamily = &family{builtIn: embedded(goregular.TTF)}
	boldFamily    = &family{builtIn: embedded(gobold.TTF), bold: true}
	fallback      atomic.Pointer[systemFonts]
	fontRevision  atomic.Uint64
)

func embedded(ttf []byte) func() *text.GoTextFaceSource {
	return sync.OnceValue(func() *text.GoTextFaceSource {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic("paint: embedded font: " + err.Error())
		}
		return source
	})
}

// LoadFonts reads the Go fonts now, so that the first frame need not.
func LoadFonts() {
	regularFamily.builtIn()
	boldFamily.builtIn()
}

func familyOf(bold bool) *family {
	if bold {
		return boldFamily
	}
	return regularFamily
}

// UseSystemFonts lets a letter that the Go fonts lack come from the system's
// fonts, whose index is kept in cacheDir. They are not looked at until such a
// letter is met. Without this call, text is the same on every machine.
func UseSystemFonts(cacheDir string) {
	fallback.Store(&systemFonts{cacheDir: cacheDir, loaded: map[fontscan.Location]*text.GoTextFaceSource{}})
}

// FontRevision returns a number that changes when a system font has been found.
// Text must then be measured and painted again.
func FontRevision() uint64 { return fontRevision.Load() }

func (f *family) isBuiltIn(letter rune) bool { return f.sourceOf(letter) == f.builtIn() }

// sourceOf returns the typeface of a letter. It never waits: until the system's
// has been found, that is the Go font with its box.
func (f *family) sourceOf(letter rune) *text.GoTextFaceSource {
	if letter <= 0xff {
		return f.builtIn()
	}
	source, known := f.sources.LoadOrStore(letter, f.builtIn())
	if system := fallback.Load(); !known && system != nil && !hasGlyph(f.builtIn(), letter) {
		system.ask(wish{f, letter})
	}
	return source.(*text.GoTextFaceSource)
}

func hasGlyph(source *text.GoTextFaceSource, letter rune) bool {
	glyphs := text.AppendLazyGlyphs(nil, string(letter), &text.GoTextFace{Source: source, Size: 16}, nil)
	return len(glyphs) == 0 || glyphs[0].GID != missingGlyph
}
