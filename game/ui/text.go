package ui

import (
	"minemill/game/geom"
	"minemill/game/platform/access"
	"minemill/game/ui/paint"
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

// Text returns a text that wraps where Unicode allows. If one word is too
// long for its room the whole text is drawn smaller.
func Text(text string, style Style) *Widget {
	t := &textBlock{text: text, style: style}
	return &Widget{Role: access.RoleLabel, Label: text, layout: t, Paint: func(p *Painter, w *Widget) {
		t.paint(p, w.content(), p.Theme.Color(style.Ink))
	}}
}

// Line returns a text that stays on one line, and ends in an ellipsis where
// room is short. A screen reader gets the rest too.
func Line(text string, style Style) *Widget {
	label := lineBreaks.Replace(access.Excerpt(text, access.LongestText))
	w := Text(access.Excerpt(label, lineBytes), style).As(access.RoleLabel, label)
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

	paragraphs []paragraph
	// The lines at one width.
	width float64
	font  paint.Font
	lines []string
	ruled ruledText // in place of lines, for a text that is too long to measure
}

// longestMeasured is the most bytes of a text whose every word is measured.
const longestMeasured = 16 << 10

func (t *textBlock) isHuge() bool { return len(t.text) > longestMeasured }

func (t *textBlock) lineCount() int {
	if t.isHuge() {
		return t.ruled.lineCount()
	}
	return len(t.lines)
}

func (t *textBlock) line(i int) string {
	if t.isHuge() {
		return t.ruled.line(i)
	}
	return t.lines[i]
}

func (t *textBlock) span(*Widget) (s span) {
	font := t.style.font()
	if t.oneLine {
		return span{min(font.Width(t.text), 3*font.Size), font.Width(t.text)}
	}
	if t.isHuge() {
		return span{shortWord * font.Size, float64(len(t.text)) * font.Size}
	}
	for _, p := range t.measured() {
		s.least, s.natural = max(s.least, p.widestWord()), max(s.natural, p.width())
	}
	return s
}

func (t *textBlock) measured() []paragraph {
	if t.paragraphs == nil {
		t.paragraphs = paragraphsOf(t.text, t.style.font())
	}
	return t.paragraphs
}

func (t *textBlock) wrap(width float64) {
	if t.width == width && t.lines != nil {
		return
	}
	t.width, t.font, t.lines = width, t.style.font(), nil
	if t.oneLine {
		t.lines = []string{shortened(t.text, t.font, width)}
		return
	}
	if t.isHuge() {
		t.ruled = newRuledText(t.text, t.font, width)
		return
	}
	if least := t.span(nil).least; least > width+tolerance {
		t.font.Size *= max(width, 1) / least
		width = least
	}
	for _, p := range t.measured() {
		if t.style.Align == paint.Center {
			t.lines = append(t.lines, p.evenLines(width+tolerance)...)
		} else {
			t.lines = append(t.lines, p.lines(width+tolerance)...)
		}
	}
}

func (t *textBlock) height(_ *Widget, width float64) float64 {
	t.wrap(width)
	return float64(t.lineCount()) * t.style.font().LineHeight()
}

func (t *textBlock) arrange(_ *Widget, r geom.Rect) { t.wrap(r.W) }

// paint draws the lines that are in view, with the text in the middle of r's height.
func (t *textBlock) paint(p *Painter, r geom.Rect, color paint.Color) {
	step := t.style.font().LineHeight()
	x, top := r.X+r.W*float64(t.style.Align), r.Center().Y-(t.height(nil, r.W)-step)/2
	view := p.View().Inset(-step)
	for i := max(0, int((view.Y-top)/step)); i < t.lineCount() && top+float64(i)*step < view.Bottom(); i++ {
		line, font := t.line(i), t.font
		if t.isHuge() {
			font = font.Fitted(line, r.W)
		}
		p.Text(line, geom.Pt(x, top+float64(i)*step), font, t.style.Align, color)
	}
}
