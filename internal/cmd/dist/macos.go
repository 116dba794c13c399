package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// macOS returns a zipped app for both processors, with a seal that has been checked.
func (r release) macOS() ([]file, error) {
	icon, err := r.icns()
	if err != nil {
		return nil, err
	}
	info, err := r.asset("Info.plist", "macos/Info.plist")
	if err != nil {
		return nil, err
	}
	contents, err := r.sealed([]file{
		info, {name: "Resources/minemill.icns", data: icon}, {name: "Resources/licences.txt", data: r.licences},
	})
	if err != nil {
		return nil, err
	}
	download := file{name: downloadName("macos.zip")}
	if download.data, err = zipped(under("Minemill.app/Contents", contents), r.date); err != nil {
		return nil, err
	}
	path := filepath.Join(r.work, download.name)
	if err := os.WriteFile(path, download.data, download.mode()); err != nil {
		return nil, err
	}
	return []file{download}, r.seal("check", path)
}

// sealed adds the program to the contents of an app, and seals them.
func (r release) sealed(contents []file) ([]file, error) {
	const resourceList = "_CodeSignature/CodeResources"
	dir := filepath.Join(r.work, "Contents")
	if err := writeTree(dir, contents, r.date); err != nil {
		return nil, err
	}
	var programs [][]byte
	for _, processor := range []string{"amd64", "arm64"} {
		path, err := r.build("darwin", processor, "")
		if err != nil {
			return nil, err
		}
		if err := r.seal("sign", dir, path); err != nil {
			return nil, err
		}
		program, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		programs = append(programs, program)
	}
	program, err := universal(programs)
	if err != nil {
		return nil, err
	}
	list, err := os.ReadFile(filepath.Join(dir, resourceList))
	return append(contents, file{name: "MacOS/minemill", data: program, executable: true}, file{name: resourceList, data: list}), err
}

// seal runs the program of that name, which is a module of its own.
func (r release) seal(args ...string) error {
	_, err := output(nil, goCommand(), slices.Concat([]string{"run", "-C", "internal/cmd/seal"}, r.flags, []string{"."}, args)...)
	return err
}

// universal joins programs for several processors: a table of them, and then
// each as it is, on a page boundary, so that its signature holds.
func universal(programs [][]byte) ([]byte, error) {
	const pageBits = 14
	table := words(nil, macho.MagicFat, uint32(len(programs)))
	out := make([]byte, 1<<pageBits)
	for _, program := range programs {
		f, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, err
		}
		out = append(out, make([]byte, -len(out)&(1<<pageBits-1))...)
		table = words(table, uint32(f.Cpu), f.SubCpu, uint32(len(out)), uint32(len(program)), pageBits)
		out = append(out, program...)
	}
	copy(out, table)
	return out, nil
}

// icns returns the icon as Apple has it: PNG files in chunks, each with a tag
// that gives its size and scale.
func (r release) icns() ([]byte, error) {
	var chunks []byte
	for _, size := range []struct {
		tag  string
		side int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}} {
		png, err := r.asset(size.tag, fmt.Sprintf("icon/%d.png", size.side))
		if err != nil {
			return nil, err
		}
		chunks = append(chunks, chunk(size.tag, png.data)...)
	}
	return chunk("icns", chunks), nil
}

// chunk puts a tag and the whole length before data.
func chunk(tag string, data []byte) []byte {
	return slices.Concat(words([]byte(tag), uint32(8+len(data))), data)
}

func words(to []byte, values ...uint32) []byte {
	for _, v := range values {
		to = binary.BigEndian.AppendUint32(to, v)
	}
	return to
}
