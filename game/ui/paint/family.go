package paint

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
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
		// The Go fonts have no feature that selects the glyph, so their map of letters must.
		if face, ok := source.UnsafeInternal().(*font.Face); ok {
			face.Cmap = plainZero{face.Cmap}
		}
		return source
	})
}

// emptyZero is the Go fonts' glyph zero.empty, which has no slash.
const emptyZero = 711

// plainZero is a Go font's map of letters, with emptyZero for the digit.
type plainZero struct{ font.Cmap }

func (m plainZero) Lookup(letter rune) (font.GID, bool) {
	if letter == '0' {
		return emptyZero, true
	}
	return m.Cmap.Lookup(letter)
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

// systemFonts finds typefaces in the background, as the first search reads
// every font on the disk.
type systemFonts struct {
	cacheDir string

	mu        sync.Mutex
	wishes    []wish
	searching bool

	loaded map[fontscan.Location]*text.GoTextFaceSource // the search's own
}

// wish is a letter that a family has no typeface for.
type wish struct {
	family *family
	letter rune
}

func (s *systemFonts) ask(w wish) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wishes = append(s.wishes, w)
	if !s.searching {
		s.searching = true
		go s.search()
	}
}

// take returns the wishes so far. With none, the search is over.
func (s *systemFonts) take() (wishes []wish) {
	s.mu.Lock()
	defer s.mu.Unlock()
	wishes, s.wishes = s.wishes, nil
	s.searching = len(wishes) > 0
	return wishes
}

func (s *systemFonts) search() {
	// A map keeps a copy of each font that it opens, so it lasts for one search.
	fonts := fontscan.NewFontMap(slog.NewLogLogger(slog.Default().Handler(), slog.LevelDebug))
	if err := fonts.UseSystemFonts(s.cacheDir); err != nil {
		slog.Warn("the system's fonts cannot be read", "error", err)
	}
	for wishes := s.take(); len(wishes) > 0; wishes = s.take() {
		for _, w := range wishes {
			if source := s.find(fonts, w); source != nil {
				w.family.sources.Store(w.letter, source)
			}
		}
		fontRevision.Add(1)
	}
}

// find returns a typeface that has the letter, or nil.
func (s *systemFonts) find(fonts *fontscan.FontMap, w wish) *text.GoTextFaceSource {
	query := fontscan.Query{Families: []string{fontscan.SansSerif, fontscan.Emoji}}
	if w.family.bold {
		query.Aspect.Weight = font.WeightBold
	}
	fonts.SetQuery(query)
	fonts.SetScript(language.LookupScript(w.letter))
	face := fonts.ResolveFace(w.letter)
	if face == nil {
		return nil
	}
	if _, ok := face.NominalGlyph(w.letter); !ok {
		return nil
	}
	at := fonts.FontLocation(face.Font)
	if _, ok := s.loaded[at]; !ok {
		source, err := loadFont(at)
		if err != nil {
			slog.Warn("a font cannot be read", "file", at.File, "error", err)
		}
		s.loaded[at] = source
	}
	return s.loaded[at]
}

// loadFont reads one font of a file. text/v2 would read all of a collection,
// which for Chinese is ten fonts of 16 MB.
func loadFont(at fontscan.Location) (*text.GoTextFaceSource, error) {
	file, err := os.Open(at.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil {
		return nil, err
	}
	if int(at.Index) >= len(loaders) {
		return nil, fmt.Errorf("it has no font %d", at.Index)
	}
	var tables []opentype.Table
	for _, tag := range loaders[at.Index].Tables() {
		content, err := loaders[at.Index].RawTable(tag)
		if err != nil {
			return nil, err
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	return text.NewGoTextFaceSource(bytes.NewReader(opentype.WriteTTF(tables)))
}
