package ui

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"unicode"

	"minemill/game/geom"
	"minemill/game/ui/paint"
)

// The audit sees only the messages that a test brings to the screen.
func TestTheGoFontsHaveEveryLetterOfTheMessagesAndLessons(t *testing.T) {
	found := map[rune]string{}
	for _, root := range []string{"../../i18n", ".."} {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "testdata" {
				return fs.SkipDir
			}
			if err != nil || filepath.Ext(path) != ".toml" {
				return err
			}
			content, err := os.ReadFile(path)
			for _, letter := range string(content) {
				found[letter] = path
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if found['å'] == "" {
		t.Fatal("no messages were read")
	}
	var c paint.Canvas
	for letter, path := range found {
		c.Begin(image.Pt(50, 50), 1)
		c.Text(string(letter), geom.Pt(10, 25), Style{}.font(), paint.Left, paint.White())
		if unicode.IsGraphic(letter) && len(c.End().Faults(image.Rectangle{})) > 0 {
			t.Errorf("%s has %q", path, letter)
		}
	}
}
