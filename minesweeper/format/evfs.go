package format

import (
	"errors"
	"iter"
)

// NamedFile is one game of a file that holds many.
type NamedFile struct {
	Name string
	File
}

const evfsForm = "EVFS"

// Split returns the games of an EVFS file, or false if data is no such file. A faulty
// game comes with its name and an error, and the rest follow. A file that is cut
// off ends with an error.
func Split(data []byte) (games iter.Seq2[NamedFile, error], ok bool) {
	head := reader{form: evfsForm, data: data}
	version := head.u8()
	checksum := head.u16()
	if head.failed || version != 0 || !startsWithEVF(head) {
		return nil, false
	}
	return func(yield func(NamedFile, error) bool) {
		in := head
		for in.left() > 0 && !in.failed {
			game := NamedFile{Name: cleanName(in.terminated())}
			evf := in.take(int(in.number(4)))
			in.take(checksum)
			err := in.err()
			if err == nil {
				game.File, err = readRecording(evf)
			}
			if errors.Is(err, ErrUnknownForm) {
				err = in.fault(Damaged, in.at-checksum-len(evf))
			}
			if !yield(game, err) {
				return
			}
		}
	}, true
}

// startsWithEVF reports whether a name, a length and the head of an EVF replay come
// next. EVFS has no other sign.
func startsWithEVF(in reader) bool {
	in.terminated()
	length := int(in.number(4))
	evf := in.take(min(length, in.left()))
	return !errors.Is(new(recording).decodeEVF(evf), ErrUnknownForm)
}

// onlyGame returns the game of an EVFS file that holds just one.
func onlyGame(games iter.Seq2[NamedFile, error]) (file File, err error) {
	seen := false
	for game, gameErr := range games {
		if seen {
			return File{}, &FileError{Fault: SecondBoard, Form: evfsForm}
		}
		seen = true
		file, err = game.File, gameErr
	}
	return file, err
}
