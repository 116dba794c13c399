package ui

import (
	"sort"
	"strings"
	"unicode/utf8"

	"minemill/game/internal/geom"
	"minemill/game/internal/platform/access"
	"minemill/game/internal/ui/paint"
)

// Style is how a text looks. The zero value is body text.
type Style struct {
	Size  float64 // 0 for BodySize
	Bold  bool
	Ink   Ink
	Align paint.Align
}

// The sizes of text.
const (
	SmallSize   = 14
	BodySize    = 16
	HeadingSize = 19
	TitleSize   = 23
)

func (s Style) font() paint.Font {
	if s.Size == 0 {
		s.Size = BodySize
	}
	return paint.Font{Size: s.Size, Bold: s.Bold}
}

// Text returns a text that wraps at spaces and at line ends. If one word is too
// long for its room the whole text is drawn smaller.
func Text(text string, style Style) *Widget {
	t := &textBlock{text: text, style: style}
	return &Widget{Role: access.RoleLabel, Label: text, layout: t, Paint: func(p *Painter, _ *Widget) {
		t.paint(p, t.content, p.Theme.Color(style.Ink))
	}}
}

// Line returns a text that stays on one line, and ends in an ellipsis where
// room is short. A screen reader gets the whole of it.
func Line(text string, style Style) *Widget {
	w := Text(text, style)
	w.layout.(*textBlock).oneLine = true
	return w
}

// Body returns ordinary text.
func Body(text string) *Widget { return Text(text, Style{}) }

// Note returns small text in soft ink.
func Note(text string) *Widget { return Text(text, Style{Size: SmallSize, Ink: SoftInk}) }

// Heading returns the heading of a card or a part of a page.
func Heading(text string) *Widget {
	return Text(text, Style{Size: HeadingSize, Bold: true}).As(access.RoleHeading, text)
}

// Title returns the heading of a screen.
func Title(text string) *Widget {
	return Text(text, Style{Size: TitleSize, Bold: true}).As(access.RoleHeading, text)
}

// Stat returns a figure under its caption, which a screen reader says as one.
func Stat(caption, figure string, size float64) *Widget {
	return Column(0,
		Text(caption, Style{Size: 13, Ink: SoftInk, Align: paint.Center}).Decoration(),
		Text(figure, Style{Size: size, Bold: true, Align: paint.Center}).Decoration(),
	).As(access.RoleLabel, caption+": "+figure)
}

// textBlock lays out and draws wrapped text.
type textBlock struct {
	text    string
	style   Style
	oneLine bool
	content geom.Rect
	// The lines at one width.
	width float64
	font  paint.Font
	lines []string
}

// breaksAt says where a line may break. A hard space holds its words together.
func breaksAt(r rune) bool { return r == ' ' || r == '\n' }

// longestWord is how many letters a word may have before it counts as a path or
// the like, which may be broken.
const longestWord = 24

// words returns the pieces that no line break may part, each but the first
// with the space before it, if it has one.
func words(paragraph string) (pieces []string) {
	for word := range strings.FieldsFuncSeq(paragraph, breaksAt) {
		if utf8.RuneCountInString(word) > longestWord {
			pieces = appendPath(pieces, word)
		} else {
			pieces = append(pieces, " "+word)
		}
	}
	return pieces
}

// appendPath adds a path in pieces that end at a separator, or else are short
// enough for the narrowest window.
func appendPath(pieces []string, path string) []string {
	const separators, mostLetters = `/\.-_`, 9
	piece, letters := " ", 0
	for _, letter := range path {
		piece, letters = piece+string(letter), letters+1
		if letters == mostLetters || letters > 1 && strings.ContainsRune(separators, letter) {
			pieces, piece, letters = append(pieces, piece), "", 0
		}
	}
	if letters > 0 {
		pieces = append(pieces, piece)
	}
	return pieces
}

func (t *textBlock) span(*Widget) (s span) {
	font := t.style.font()
	if t.oneLine {
		return span{min(font.Width(t.text), 3*font.Size), font.Width(t.text)}
	}
	for paragraph := range strings.SplitSeq(t.text, "\n") {
		s.natural = max(s.natural, font.Width(paragraph))
		for _, word := range words(paragraph) {
			s.least = max(s.least, font.Width(strings.TrimPrefix(word, " ")))
		}
	}
	return s
}

func (t *textBlock) wrap(width float64) {
	if t.width == width && t.lines != nil {
		return
	}
	t.width, t.font, t.lines = width, t.style.font(), nil
	if t.font.Width(t.text) <= width+tolerance && !strings.Contains(t.text, "\n") {
		t.lines = []string{t.text}
		return
	}
	if t.oneLine {
		t.lines = []string{shortened(t.text, t.font, width)}
		return
	}
	if least := t.span(nil).least; least > width+tolerance {
		t.font.Size *= max(width, 1) / least
	}
	for paragraph := range strings.SplitSeq(t.text, "\n") {
		line := ""
		for _, word := range words(paragraph) {
			if line != "" && t.font.Width(line+word) > width+tolerance {
				t.lines, line = append(t.lines, line), ""
			}
			line = strings.TrimPrefix(line+word, " ")
		}
		t.lines = append(t.lines, line)
	}
}

// shortened returns as much of the start of text as fits in a width with an ellipsis.
func shortened(text string, font paint.Font, width float64) string {
	letters := []rune(text)
	with := func(n int) string { return strings.TrimSpace(string(letters[:n])) + "…" }
	return with(sort.Search(len(letters), func(n int) bool { return font.Width(with(n+1)) > width }))
}

func (t *textBlock) height(_ *Widget, width float64) float64 {
	t.wrap(width)
	return float64(len(t.lines)) * t.style.font().LineHeight()
}

func (t *textBlock) arrange(_ *Widget, r geom.Rect) {
	t.content = r
	t.wrap(r.W)
}

// paint draws the text in the middle of r's height.
func (t *textBlock) paint(p *Painter, r geom.Rect, color paint.Color) {
	step := t.style.font().LineHeight()
	at := geom.Pt(r.X+r.W*float64(t.style.Align), r.Center().Y-(t.height(nil, r.W)-step)/2)
	for _, line := range t.lines {
		p.Text(line, at, t.font, t.style.Align, color)
		at.Y += step
	}
}
