package pgn

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"minemill/internal/textfile"
)

// ErrInseparable reports a file whose other games would not read as before
// with the new game among them.
var ErrInseparable = errors.New("the game cannot be put in the file without changing the games beside it")

// Replace returns a file with a game in place of the first one that isIt picks,
// or at the end if it picks none. All other games keep their text, faulty ones
// too, and the file keeps its line ends, and its encoding if that can hold the
// game. The error is [ErrNotRecord] for a file that holds something else, or
// [ErrInseparable].
func Replace(file []byte, isIt func(*Tree) bool, game *Tree) (updated []byte, found bool, err error) {
	text := textfile.Decode(file)
	if strings.TrimSpace(text) == "" {
		return []byte(game.PGN()), false, nil
	}
	start, end, at := len(text), len(text), 0
	for old := range newScanner(text, 1).games() {
		tree, err := old.read()
		if isOtherFile(err) {
			return nil, false, err
		}
		if err == nil && isIt(tree) {
			start, end, found = old.start, old.end, true
			break
		}
		at++
	}

	written := game.PGN()
	updated = textfile.Splice(file, start, end, inParagraph(text[:start], written, text[end:]))
	want := gameSources(text)
	if found {
		want = slices.Delete(want, at, at+1)
	}
	want = slices.Insert(want, at, strings.TrimSpace(textfile.Decode([]byte(written))))
	if !slices.Equal(gameSources(textfile.Decode(updated)), want) {
		return nil, false, ErrInseparable
	}
	return updated, found, nil
}

// inParagraph returns a game with the line ends that set it apart from the text around it.
func inParagraph(before, game, after string) string {
	if before != "" {
		space := before[len(strings.TrimRightFunc(before, unicode.IsSpace)):]
		switch {
		case !strings.HasSuffix(space, "\n"):
			game = "\n\n" + game
		case !strings.HasSuffix(space, "\n\n"):
			game = "\n" + game
		}
	}
	if after != "" {
		game += "\n"
	}
	return game
}

// gameSources returns the text of each game, without the space around it.
func gameSources(text string) []string {
	var sources []string
	for game := range newScanner(text, 1).games() {
		sources = append(sources, strings.TrimSpace(game.source()))
	}
	return sources
}
