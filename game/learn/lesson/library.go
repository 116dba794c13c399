package lesson

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

//go:embed data
var files embed.FS

// library is all that the files hold.
type library struct {
	courses map[Game][]*Lesson
	pages   map[Game][]*Page
}

// embedded reads the files once. They are part of the program, so a fault in
// one is a fault in the build, which the tests catch.
var embedded = sync.OnceValue(func() library {
	l, err := readLibrary(files)
	if err != nil {
		panic(err)
	}
	return l
})

func readLibrary(from fs.FS) (library, error) {
	l := library{map[Game][]*Lesson{}, map[Game][]*Page{}}
	for _, game := range []Game{Mines, Morris} {
		folder := path.Join("data", string(game))
		lessonsErr := readEach(from, path.Join(folder, "lessons"), func(name string, lesson *Lesson) {
			lesson.ID, lesson.Game = path.Join(string(game), name), game
			l.courses[game] = append(l.courses[game], lesson)
		})
		pagesErr := readEach(from, path.Join(folder, "pages"), func(_ string, page *Page) { l.pages[game] = append(l.pages[game], page) })
		if err := errors.Join(lessonsErr, pagesErr); err != nil {
			return library{}, err
		}
	}
	return l, nil
}

// readEach decodes the files of a folder, in order, and hands each on with its
// name less the number and the extension.
func readEach[T Lesson | Page](from fs.FS, folder string, use func(name string, content *T)) error {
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
