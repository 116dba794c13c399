package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Go's linker signs for Arm and not for Intel, so the two are sealed differently.
func TestASealHoldsUntilAnythingChanges(t *testing.T) {
	const programPath, icon = "MacOS/minemill", "Resources/icon & more.icns"
	info, err := os.ReadFile("../../../assets/macos/Info.plist")
	ok(t, err)
	for _, processor := range []string{"amd64", "arm64"} {
		contents, work := t.TempDir(), t.TempDir()
		program, source := filepath.Join(work, "program"), filepath.Join(work, "main.go")
		ok(t, os.WriteFile(source, []byte("package main\nfunc main() {}"), 0o644))
		build := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, source)
		build.Env, build.Stderr = append(os.Environ(), "GOOS=darwin", "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
		ok(t, build.Run())
		read := func(path string) *fstest.MapFile {
			data, err := os.ReadFile(path)
			ok(t, err)
			return &fstest.MapFile{Data: data}
		}
		unsealed := read(program)
		app := fstest.MapFS{infoPath: {Data: info}, icon: {Data: []byte("icon")}}
		ok(t, os.CopyFS(contents, app))
		ok(t, sign(contents, program))
		app[programPath], app[resourceListPath] = read(program), read(filepath.Join(contents, resourceListPath))
		ok(t, check(app))

		longer := func(name string) *fstest.MapFile {
			return &fstest.MapFile{Data: slices.Concat(app[name].Data, []byte("\n"))}
		}
		patched := read(program)
		patched.Data[5*4096] ^= 1
		for _, change := range []struct {
			name string
			file *fstest.MapFile
			want string
		}{
			{programPath, unsealed, "not signed"},
			{programPath, patched, "page 5 has changed"},
			{programPath, longer(programPath), "does not cover"},
			{infoPath, longer(infoPath), "another Info.plist"},
			{resourceListPath, longer(resourceListPath), "another _CodeSignature"},
			{icon, longer(icon), "icns has changed"},
			{"Resources/new", longer(icon), "the seal lists"},
		} {
			changed := maps.Clone(app)
			changed[change.name] = change.file
			if err := check(changed); err == nil || !strings.Contains(err.Error(), change.want) {
				t.Errorf("%s, %s: got %v, want %q", processor, change.name, err, change.want)
			}
		}
	}
}
