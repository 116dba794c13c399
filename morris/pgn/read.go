package pgn

import (
	"errors"
	"io"
	"iter"
	"strings"

	"minemill/internal/textfile"
	"minemill/morris"
)

// MaxFileSize is the size of the largest file of games, in bytes. One game may
// have [textfile.MaxSize].
const MaxFileSize = 1 << 30

// ErrFileTooLarge reports a file past [MaxFileSize].
var ErrFileTooLarge = errors.New("the file is larger than the limit of 1 GB")

// Read yields each game of a file, or what is wrong with it, and holds little
// more than that game in memory. One game's fault does not stop the next. It
// reads the encodings of [textfile.Decode], and any of these forms:
//
//   - PGN, with its comments, side lines and marks;
//   - bare or numbered moves, in columns or broken over lines, with a title
//     above them and remarks among and below them, which become comments;
//   - Sanmill's exports, and PlayOK's, which number the points 1 to 24;
//   - a position, alone or followed by moves.
//
// A game's error is a [*RecordError] or [ErrChess]. The errors that end the
// file are [ErrNotRecord], [ErrFileTooLarge] and those of r.
func Read(r io.Reader) iter.Seq2[*Tree, error] {
	return func(yield func(*Tree, error) bool) {
		limited := &io.LimitedReader{R: r, N: MaxFileSize + 1}
		w := window{line: 1, yield: yield}
		for chunk, err := range textfile.Chunks(limited) {
			if err == nil && limited.N == 0 {
				err = ErrFileTooLarge
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if !w.add(chunk) {
				return
			}
		}
		w.finish()
	}
}

// ReadTree is [Read] for a file in memory that must hold just one game.
func ReadTree(data []byte) (tree *Tree, err error) {
	for game := range newScanner(textfile.Decode(data), 1).games() {
		if tree != nil {
			return nil, &RecordError{Fault: SecondGame, Line: game.line}
		}
		tree, err = game.read()
		if err != nil {
			return nil, err
		}
	}
	return tree, nil
}

// ReadRecord returns the main line of the game that [ReadTree] reads.
func ReadRecord(data []byte) (morris.Record, error) {
	tree, err := ReadTree(data)
	if err != nil {
		return morris.Record{}, err
	}
	return tree.Record(), nil
}

// isOtherFile reports whether an error tells of a whole file that holds no games.
func isOtherFile(err error) bool { return errors.Is(err, ErrNotRecord) && !errors.Is(err, ErrChess) }

// lookahead is the text that must follow a game before its end is certain.
const lookahead = 2 * longestTag

// window is the text of a file from the start of the first game not yet read.
// Its methods report whether reading is to go on.
type window struct {
	text     strings.Builder
	line     int
	scanAt   int  // the size at which the text is scanned next
	skipping bool // the text starts in a game that is refused for its size
	yield    func(*Tree, error) bool
}

// add takes in more of the file, and yields the games that are now whole.
func (w *window) add(chunk string) bool {
	w.text.WriteString(chunk)
	if w.skipping {
		w.skipToGame()
	}
	if w.skipping || w.text.Len() < max(w.scanAt, 2*lookahead) {
		return true
	}
	const largest = textfile.MaxSize + lookahead
	s := newScanner(w.text.String(), w.line)
	s.partial = len(s.text) <= largest
	for game := range s.games() {
		if game.end+lookahead > len(s.text) && len(s.text)-game.start <= largest {
			w.keepFrom(game.start)
			// Doubling keeps the work on one long game in step with its size.
			w.scanAt = min(2*w.text.Len(), largest+1)
			break
		}
		tree, err := game.read()
		if !w.yield(tree, err) || isOtherFile(err) {
			return false
		}
		if game.end+lookahead > len(s.text) {
			w.skipping = game.end == len(s.text)
			w.keepFrom(game.end)
			w.scanAt = 0
			break
		}
	}
	return true
}

func (w *window) skipToGame() {
	size, next := w.text.Len(), nextGame(w.text.String())
	if next+longestTag > size {
		w.keepFrom(max(0, size-lookahead))
		return
	}
	w.skipping = false
	w.keepFrom(next)
}

// keepFrom drops the text before an offset.
func (w *window) keepFrom(offset int) {
	if offset == 0 {
		return
	}
	text := w.text.String()
	w.line += strings.Count(text[:offset], "\n")
	w.text.Reset()
	w.text.WriteString(text[offset:])
}

// finish yields the games at the end of the file.
func (w *window) finish() {
	if w.skipping {
		w.keepFrom(nextGame(w.text.String()))
		if w.text.Len() == 0 {
			return
		}
	}
	for game := range newScanner(w.text.String(), w.line).games() {
		if !w.yield(game.read()) {
			return
		}
	}
}
