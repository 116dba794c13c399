package paint

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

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
	wishes, s.wishes, s.searching = s.wishes, nil, len(s.wishes) > 0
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
