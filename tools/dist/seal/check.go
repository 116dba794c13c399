package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	quill "github.com/anchore/quill/quill/macho"
	"howett.net/plist"
)

// check follows a seal as macOS does: from each processor's program to its own
// pages, to Info.plist and to the list of resources, and from that to every
// other file of the app.
func check(contents fs.FS) error {
	files := map[string][]byte{}
	err := fs.WalkDir(contents, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(contents, name)
		}
		return err
	})
	if err != nil {
		return err
	}
	var app appInfo
	if _, err := plist.Unmarshal(files[infoPath], &app); err != nil {
		return fmt.Errorf("%s: %w", infoPath, err)
	}
	programPath := "MacOS/" + app.Executable
	programs, err := programsIn(files[programPath])
	if err != nil {
		return fmt.Errorf("%s: %w", programPath, err)
	}
	for _, program := range programs {
		if err := checkProgram(program, app.Identifier, files); err != nil {
			return fmt.Errorf("%s: %w", programPath, err)
		}
	}
	list := files[resourceListPath]
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return name == programPath || name == infoPath || name == resourceListPath
	})
	return checkResources(list, files)
}

// programsIn returns each processor's part of a file.
func programsIn(data []byte) (programs [][]byte, err error) {
	universal, err := macho.NewFatFile(bytes.NewReader(data))
	if errors.Is(err, macho.ErrNotFat) {
		return [][]byte{data}, nil
	} else if err != nil {
		return nil, err
	}
	for _, part := range universal.Arches {
		programs = append(programs, data[part.Offset:][:part.Size])
	}
	return programs, nil
}

// signature is what quill finds in a program.
type signature struct {
	directory  []byte // the code directory, which holds the hashes
	pageHashes [][]byte
	start, end int // in the file
}

func readSignature(program []byte) (s signature, err error) {
	onDisk, err := os.CreateTemp("", "seal")
	if err != nil {
		return s, err
	}
	defer os.Remove(onDisk.Name())
	_, err = onDisk.Write(program)
	if err := errors.Join(err, onDisk.Close()); err != nil {
		return s, err
	}
	file, err := quill.NewReadOnlyFile(onDisk.Name())
	if err != nil {
		return s, err
	}
	defer file.Close()
	command, _, err := file.CodeSigningCmd()
	if err != nil || command == nil {
		return s, errors.Join(errors.New("it is not signed"), err)
	}
	s.start, s.end = int(command.DataOffset), int(command.DataOffset+command.DataSize)
	s.directory, err = file.CDBytes(quill.SigningOrder, 0)
	if err != nil {
		return s, err
	}
	s.pageHashes, err = file.HashPages(sha256.New())
	return s, err
}

func checkProgram(program []byte, identifier string, files map[string][]byte) error {
	s, err := readSignature(program)
	if err != nil {
		return err
	}
	var header struct {
		quill.BlobHeader
		quill.CodeDirectoryHeader
	}
	if _, err := binary.Decode(s.directory, quill.SigningOrder, &header); err != nil {
		return err
	}
	// Pages have the slots from 0 up, and the app's other parts those below 0.
	slot := func(i int) []byte { return s.directory[int(header.HashOffset)+i*sha256.Size:][:sha256.Size] }
	signedAs, _, _ := bytes.Cut(s.directory[header.IdentOffset:], []byte{0})
	switch {
	case header.BlobHeader.Magic != quill.MagicCodedirectory,
		header.HashType != quill.HashTypeSha256, header.PageSize != quill.PageSizeBits:
		return errors.New("its signature is of an unknown kind")
	case header.Flags != quill.Adhoc, header.NSpecialSlots < uint32(quill.CsSlotResourcedir):
		return errors.New("it is not signed ad hoc as part of an app")
	case string(signedAs) != identifier:
		return fmt.Errorf("it is signed as %s, not %s", signedAs, identifier)
	case int(header.CodeLimit) != s.start, s.end != len(program), int(header.NCodeSlots) != len(s.pageHashes):
		return errors.New("its signature does not cover all of it")
	case !isHashOf(slot(-int(quill.CsSlotInfoslot)), files[infoPath]):
		return fmt.Errorf("it was signed with another %s", infoPath)
	case !isHashOf(slot(-int(quill.CsSlotResourcedir)), files[resourceListPath]):
		return fmt.Errorf("it was signed with another %s", resourceListPath)
	}
	for page, hash := range s.pageHashes {
		if !bytes.Equal(slot(page), hash) {
			return fmt.Errorf("page %d has changed", page)
		}
	}
	return nil
}

func checkResources(list []byte, resources map[string][]byte) error {
	var sealed struct {
		Files map[string]struct {
			Hash []byte `plist:"hash2"`
		} `plist:"files2"`
	}
	if _, err := plist.Unmarshal(list, &sealed); err != nil {
		return fmt.Errorf("%s: %w", resourceListPath, err)
	}
	listed, present := slices.Sorted(maps.Keys(sealed.Files)), slices.Sorted(maps.Keys(resources))
	if !slices.Equal(listed, present) {
		return fmt.Errorf("the seal lists %q, but the app has %q", listed, present)
	}
	for name, data := range resources {
		if !isHashOf(sealed.Files[name].Hash, data) {
			return fmt.Errorf("%s has changed", name)
		}
	}
	return nil
}

func isHashOf(hash, data []byte) bool {
	sum := sha256.Sum256(data)
	return bytes.Equal(hash, sum[:])
}
