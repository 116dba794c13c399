package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
)

// macOS writes a zipped app for both processors, with a seal that has been checked.
func (r release) macOS() {
	top := must(filepath.Abs(filepath.Join(work, "macos")))
	contents := filepath.Join(top, "Minemill.app/Contents")
	put(filepath.Join(contents, "Info.plist"), r.asset("macos/Info.plist"), plain)
	put(filepath.Join(contents, "Resources/minemill.icns"), icns(), plain)
	put(filepath.Join(contents, "Resources/licences.txt"), r.licences, plain)
	var programs [][]byte
	for _, processor := range []string{"amd64", "arm64"} {
		path := r.build("darwin", processor, "")
		r.seal("sign", contents, path)
		programs = append(programs, must(os.ReadFile(path)))
	}
	check(os.Chmod(filepath.Join(contents, "_CodeSignature/CodeResources"), plain))
	put(filepath.Join(contents, "MacOS/minemill"), universal(programs), executable)
	download := must(filepath.Abs(r.download("macos.zip")))
	put(download, r.zipped(top), plain)
	r.seal("check", download)
}

// seal runs the program of that name, which is a module of its own. Paths must be absolute.
func (r release) seal(args ...string) {
	run(nil, goCommand(), slices.Concat([]string{"run", "-C", "tools/dist/seal"}, r.flags, []string{"."}, args)...)
}

// universal joins programs for several processors: a table of them, and then
// each as it is, on a page boundary, so that its signature holds.
func universal(programs [][]byte) []byte {
	const pageBits = 14
	table := words(nil, macho.MagicFat, uint32(len(programs)))
	out := make([]byte, 1<<pageBits)
	for _, program := range programs {
		f := must(macho.NewFile(bytes.NewReader(program)))
		out = append(out, make([]byte, -len(out)&(1<<pageBits-1))...)
		table = words(table, uint32(f.Cpu), f.SubCpu, uint32(len(out)), uint32(len(program)), pageBits)
		out = append(out, program...)
	}
	copy(out, table)
	return out
}

// icns returns the icon as Apple has it: PNG files in chunks, each with a tag
// that gives its size and scale.
func icns() []byte {
	return chunk("icns", slices.Concat(
		chunk("ic11", icon(32)), chunk("ic12", icon(64)), chunk("ic07", icon(128)), chunk("ic08", icon(256)),
		chunk("ic13", icon(256)), chunk("ic09", icon(512)), chunk("ic14", icon(512)),
	))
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
