package main

import (
	"archive/zip"
	"bytes"
	"debug/macho"
	"encoding/binary"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAUniversalProgramHoldsEachAsItIs(t *testing.T) {
	var programs [][]byte
	for i, cpu := range []macho.Cpu{macho.CpuAmd64, macho.CpuArm64} {
		program, err := binary.Append(nil, binary.LittleEndian, macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeExec})
		ok(t, err)
		programs = append(programs, append(program, bytes.Repeat([]byte{byte(i)}, 20_001)...))
	}
	data, err := universal(programs)
	ok(t, err)
	fat, err := macho.NewFatFile(bytes.NewReader(data))
	ok(t, err)
	if len(fat.Arches) != 2 {
		t.Fatalf("got %d programs", len(fat.Arches))
	}
	for i, arch := range fat.Arches {
		if arch.Offset%(1<<arch.Align) != 0 || !bytes.Equal(data[arch.Offset:][:arch.Size], programs[i]) {
			t.Errorf("got %+v", arch.FatArchHeader)
		}
	}
}

func TestArchivesIgnoreTheOrderOfTheirFilesAndKeepTheirModes(t *testing.T) {
	files := []file{{name: "bin/run", data: []byte("x"), executable: true}, {name: "read.txt", data: []byte("y")}}
	date := time.Date(2026, 1, 2, 3, 4, 6, 0, time.UTC)
	var data []byte
	for _, pack := range []func([]file, time.Time) ([]byte, error){tarball, zipped} {
		first, err := pack(under("top", files), date)
		ok(t, err)
		slices.Reverse(files)
		data, err = pack(under("top", files), date)
		ok(t, err)
		if !bytes.Equal(first, data) {
			t.Error("the bytes differ")
		}
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	ok(t, err)
	info, err := fs.Stat(archive, "top/bin/run")
	ok(t, err)
	if info.Mode() != 0o755 || !info.ModTime().Equal(date) {
		t.Errorf("got %v", info)
	}
}

func TestTheInstallerHonoursPrefixAndDestdirAndRemovesAllAgain(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the installer is for Linux")
	}
	t.Chdir("../../..")
	r := release{date: time.Now()}
	files, err := r.linuxTree([]byte("program"))
	ok(t, err)
	tree, dest := t.TempDir(), t.TempDir()
	ok(t, writeTree(tree, files, r.date))
	install := func(args ...string) (installed int) {
		cmd := exec.Command("sh", append([]string{filepath.Join(tree, installer)}, args...)...)
		cmd.Env = append(os.Environ(), "PREFIX=/opt/my games", "DESTDIR="+dest)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		for _, f := range files {
			if info, err := os.Stat(filepath.Join(dest, "opt/my games", f.name)); err == nil && info.Mode() == f.mode() {
				installed++
			}
		}
		return installed
	}
	if got := install(); got != len(files)-1 {
		t.Errorf("installed %d of %d files", got, len(files)-1)
	}
	entry, err := os.ReadFile(filepath.Join(dest, "opt/my games/share/applications/minemill.desktop"))
	ok(t, err)
	if !strings.Contains(string(entry), "\nExec=\"/opt/my games/bin/minemill\" --desktop %f\n") {
		t.Errorf("got %s", entry)
	}
	if got := install("--remove"); got != 0 {
		t.Errorf("left %d files", got)
	}
}

func TestTheLicencesCoverOursAndThoseOfModules(t *testing.T) {
	t.Chdir("../../..")
	text, err := licences("linux")
	ok(t, err)
	for _, want := range []string{"The Minemill authors", "\nmodernc.org/sqlite/LICENSE\n", "Apache License"} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("%q is missing", want)
		}
	}
}
