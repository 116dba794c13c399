package lesson

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// Library is a game's lessons and pages, each in order. It must not be changed.
type Library[T, S any] struct {
	Lessons []*Lesson[T]
	Pages   []Page[S] // the primer first, and then the rules
}

// Embedded returns a function that reads a library once. The files are part of the
// program, so a fault in one is a fault in the build, which the tests catch.
func Embedded[T, S any](game string, files fs.FS) func() Library[T, S] {
	return sync.OnceValue(func() Library[T, S] {
		library, err := ReadLibrary[T, S](game, files)
		if err != nil {
			panic(err)
		}
		return library
	})
}

// ReadLibrary reads the files in data/lessons and data/pages.
func ReadLibrary[T, S any](game string, files fs.FS) (Library[T, S], error) {
	var library Library[T, S]
	lessonsErr := readEach(files, "data/lessons", func(name string, l *Lesson[T]) {
		l.ID = path.Join(game, name)
		library.Lessons = append(library.Lessons, l)
	})
	pagesErr := readEach(files, "data/pages", func(_ string, page *Page[S]) { library.Pages = append(library.Pages, *page) })
	return library, errors.Join(lessonsErr, pagesErr)
}

// readEach decodes the files of a folder, in order, and hands each on with its
// name less the number and the extension.
func readEach[T any](from fs.FS, folder string, use func(name string, content *T)) error {
	paths, err := fs.Glob(from, folder+"/*.toml")
	if err != nil {
		return err
	}
	for _, file := range paths {
		data, err := fs.ReadFile(from, file)
		if err != nil {
			return err
		}
		content := new(T)
		if err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(content); err != nil {
			return placed(file, err)
		}
		use(strings.TrimLeft(strings.TrimSuffix(path.Base(file), ".toml"), "0123456789-"), content)
	}
	return nil
}

// placed adds the file and the line to a fault in it.
func placed(file string, err error) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("%s:%d: unknown key %s", file, line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := fault.Position()
		return fmt.Errorf("%s:%d: %w", file, line, err)
	}
	return fmt.Errorf("%s: %w", file, err)
}

// ParseEach reads a list of words, such as cells or moves.
func ParseEach[T any](text []byte, parse func(string) (T, error)) (list []T, err error) {
	for word := range strings.FieldsSeq(string(text)) {
		item, err := parse(word)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", word, err)
		}
		list = append(list, item)
	}
	return list, nil
}
