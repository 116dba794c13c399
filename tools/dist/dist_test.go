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
	data := universal(programs)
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

func TestArchivesIgnoreWhenTheirFilesWereWrittenAndKeepTheirModes(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	date := time.Date(2026, 1, 2, 3, 4, 6, 0, time.UTC)
	r := release{date: date}
	var data []byte
	for _, pack := range []func(string) []byte{r.tarball, r.zipped} {
		dir := t.TempDir()
		put(filepath.Join(dir, "top/bin/run"), []byte("x"), executable)
		first := pack(dir)
		ok(t, os.Chtimes(filepath.Join(dir, "top/bin"), date.Add(time.Hour), date.Add(time.Hour)))
		ok(t, os.Chmod(filepath.Join(dir, "top"), 0o700))
		data = pack(dir)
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
	t.Chdir("../..")
	tree, dest := t.TempDir(), t.TempDir()
	release{date: time.Now()}.linuxTree(tree, []byte("program"))
	files := map[string]fs.FileMode{}
	ok(t, fs.WalkDir(os.DirFS(tree), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = must(entry.Info()).Mode()
		}
		return err
	}))
	install := func(args ...string) (installed int) {
		cmd := exec.Command("sh", append([]string{filepath.Join(tree, installer)}, args...)...)
		cmd.Env = append(os.Environ(), "PREFIX=/opt/my games", "DESTDIR="+dest)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		for name, mode := range files {
			if info, err := os.Stat(filepath.Join(dest, "opt/my games", name)); err == nil && info.Mode() == mode {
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
	t.Chdir("../..")
	text := licences("linux")
	for _, want := range []string{"The Minemill authors", "\nmodernc.org/sqlite/LICENSE\n", "Apache License"} {
		if !bytes.Contains(text, []byte(want)) {
			t.Errorf("%q is missing", want)
		}
	}
}
