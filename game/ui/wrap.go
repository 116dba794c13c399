package ui

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"

	"minemill/game/ui/paint"
)

// word is a stretch of text that no line break may part.
type word struct {
	text       string  // with the spaces after it
	width, gap float64 // of its letters, and of those spaces
}

// paragraph is the words between two line ends.
type paragraph []word

func paragraphsOf(text string, font paint.Font) (paragraphs []paragraph) {
	space := font.Width(" ")
	for line := range strings.SplitSeq(text, "\n") {
		var p paragraph
		for _, text := range words(line) {
			letters := strings.TrimRight(text, " ")
			p = append(p, word{text, font.Width(letters), float64(len(text)-len(letters)) * space})
		}
		paragraphs = append(paragraphs, p)
	}
	return paragraphs
}

func (p paragraph) width() (width float64) {
	for _, w := range p {
		width += w.width + w.gap
	}
	return width
}

func (p paragraph) widestWord() (width float64) {
	for _, w := range p {
		width = max(width, w.width)
	}
	return width
}

// lines fills lines of a width. An empty paragraph is one empty line.
func (p paragraph) lines(width float64) (lines []string) {
	line, used := "", 0.0
	for _, w := range p {
		if line != "" && used+w.width > width {
			lines = append(lines, strings.TrimRight(line, " "))
			line, used = "", 0
		}
		line += w.text
		used += w.width + w.gap
	}
	return append(lines, strings.TrimRight(line, " "))
}

// evenLines is as many lines as lines gives, but of about one length, which
// leaves no word alone under a centred text.
func (p paragraph) evenLines(width float64) []string {
	lines := p.lines(width)
	if len(lines) == 1 {
		return lines
	}
	narrowest := sort.Search(int(width), func(w int) bool { return len(p.lines(float64(w))) <= len(lines) })
	if narrowest == int(width) {
		return lines
	}
	return p.lines(float64(narrowest))
}

const (
	// longestWord is how many letters a word may have before it counts as a path or
	// the like, which is cut into pieces of shortWord letters.
	longestWord = 24
	// shortWord is how many letters fit in the narrowest window.
	shortWord = 9
)

// words splits a paragraph at its spaces, and wherever else Unicode lets a line
// break. What is short stays whole: a1-a4, 3BV/s.
func words(paragraph string) (words []string) {
	var s segmenter.Segmenter
	for spaced := range strings.SplitAfterSeq(paragraph, " ") {
		length := utf8.RuneCountInString(strings.TrimSuffix(spaced, " "))
		if length <= shortWord {
			words = append(words, spaced)
			continue
		}
		s.Init([]rune(spaced))
		for lines := s.LineIterator(); lines.Next(); {
			if text := string(lines.Line().Text); length > longestWord {
				words = append(words, pieces(text)...)
			} else {
				words = append(words, text)
			}
		}
	}
	return words
}

func pieces(text string) (pieces []string) {
	for piece := range slices.Chunk(graphemes(text), shortWord) {
		pieces = append(pieces, strings.Join(piece, ""))
	}
	return pieces
}

// graphemes returns the letters of a text as a reader counts them, each with its accents.
func graphemes(text string) (letters []string) {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	for each := s.GraphemeIterator(); each.Next(); {
		letters = append(letters, string(each.Grapheme().Text))
	}
	return letters
}

// shortened returns text, or as much of its start as fits in a width with an ellipsis.
func shortened(text string, font paint.Font, width float64) string {
	if font.Width(text) <= width+tolerance {
		return text
	}
	letters := graphemes(text)
	with := func(n int) string { return strings.TrimSpace(strings.Join(letters[:n], "")) + "…" }
	return with(sort.Search(len(letters), func(n int) bool { return font.Width(with(n+1)) > width }))
}

// lineBreaks turns a text into one line of the same length.
var lineBreaks = strings.NewReplacer("\n", " ", "\r", " ", "\t", " ")

// letterStart returns the start of the letter that an offset lies in, or the nearer end of the text.
func letterStart(text string, offset int) int {
	offset = min(max(offset, 0), len(text))
	for i := offset; i >= 0 && i < len(text) && i > offset-utf8.UTFMax; i-- {
		if _, size := utf8.DecodeRuneInString(text[i:]); size > 1 && i+size > offset {
			return i
		}
	}
	return offset
}

// ruledText breaks a text into lines without measuring it, so that any line is
// found with no look at those before it. Line i starts near byte i × step: after
// a space, if there is one in the slack bytes before that.
type ruledText struct {
	text        string
	step, slack int
}

func newRuledText(text string, font paint.Font, width float64) ruledText {
	const letterWidth, longestSlack = 0.52, 12 // a letter of prose is about half as wide as its size
	room := max(2*utf8.UTFMax, int(width/(letterWidth*font.Size)))
	slack := min(room/2, longestSlack)
	return ruledText{text, room - slack, slack}
}

func (r ruledText) lineCount() int { return (len(r.text) + r.step - 1) / r.step }

func (r ruledText) line(i int) string { return lineBreaks.Replace(r.text[r.start(i):r.start(i+1)]) }

func (r ruledText) start(line int) int {
	at := line * r.step
	if at > 0 && at < len(r.text) {
		if space := strings.LastIndexAny(r.text[at-r.slack:at], " \n"); space >= 0 {
			return at - r.slack + space + 1
		}
	}
	return letterStart(r.text, at)
}
