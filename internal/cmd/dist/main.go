// Dist packs Minemill for players. `make dist` and `make install` run it from
// the root of the repository.
//
//	dist -nfpm PATH -winres PATH -flags FLAGS release DIR [SYSTEM...]
//	dist tree PROGRAM DIR
//
// release builds the downloads into DIR, with checksums: for every system, or
// for those named of linux, windows and darwin. The same source, Go release and
// SOURCE_DATE_EPOCH give the same bytes. tree lays a built program out in DIR as
// the Linux tarball has it.
package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"minemill/internal/version"
)

// A release is what every package is made from.
type release struct {
	date         time.Time // of every file in every archive
	licences     []byte
	flags        []string // for go build
	nfpm, winres string
	work         string // a scratch directory
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run() (err error) {
	var r release
	flag.StringVar(&r.nfpm, "nfpm", "nfpm", "the program that makes .deb and .rpm files")
	flag.StringVar(&r.winres, "winres", "go-winres", "the program that adds Windows resources")
	flags := flag.String("flags", "-trimpath", "flags for go build")
	flag.Parse()
	r.flags = strings.Fields(*flags)
	if r.date, err = sourceDate(); err != nil {
		return err
	}
	switch {
	case flag.Arg(0) == "release" && flag.NArg() == 2:
		return r.write(flag.Arg(1), systems())
	case flag.Arg(0) == "release" && flag.NArg() > 2:
		return r.write(flag.Arg(1), flag.Args()[2:])
	case flag.Arg(0) == "tree" && flag.NArg() == 3:
		return r.tree(flag.Arg(1), flag.Arg(2))
	}
	return errors.New("usage: dist [FLAGS] release DIR [SYSTEM...] | dist tree PROGRAM DIR")
}

// sourceDate returns SOURCE_DATE_EPOCH, or else the time of the last commit, or
// outside a repository the present.
func sourceDate() (time.Time, error) {
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		out, _ := exec.Command("git", "log", "-1", "--format=%ct").Output()
		epoch = cmp.Or(strings.TrimSpace(string(out)), fmt.Sprint(time.Now().Unix()))
	}
	seconds, err := strconv.ParseInt(epoch, 10, 64)
	if err != nil {
		return time.Time{}, fmt.Errorf("SOURCE_DATE_EPOCH: %q is not a number of seconds", epoch)
	}
	return time.Unix(seconds, 0).UTC(), nil
}

func systems() []string { return []string{"linux", "windows", "darwin"} }

func (r release) write(dir string, wanted []string) (err error) {
	if r.work, err = os.MkdirTemp("", "minemill-dist"); err != nil {
		return err
	}
	defer os.RemoveAll(r.work)
	if r.licences, err = licences(systems()...); err != nil {
		return err
	}
	downloads := []file{{name: downloadName("licences.txt"), data: r.licences}}
	for _, system := range wanted {
		pack, known := map[string]func() ([]file, error){"linux": r.linux, "windows": r.windows, "darwin": r.macOS}[system]
		if !known {
			return fmt.Errorf("%q is none of %q", system, systems())
		}
		files, err := pack()
		if err != nil {
			return err
		}
		downloads = append(downloads, files...)
	}
	var sums []byte
	for _, f := range downloads {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(f.data), f.name)
		fmt.Printf("%5.1f MB  %s\n", float64(len(f.data))/1e6, filepath.Join(dir, f.name))
	}
	return writeTree(dir, append(downloads, file{name: "SHA256SUMS", data: sums}), r.date)
}

func (r release) tree(program, dir string) error {
	binary, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	if r.licences, err = licences("linux"); err != nil {
		return err
	}
	files, err := r.linuxTree(binary)
	if err != nil {
		return err
	}
	return writeTree(dir, files, r.date)
}

func downloadName(end string) string { return "minemill-" + version.Number + "-" + end }

// build compiles the game, and returns the program's path.
func (r release) build(system, processor, linkerFlags string) (string, error) {
	fmt.Printf("Building for %s/%s\n", system, processor)
	path := filepath.Join(r.work, system+"-"+processor)
	args := append(append([]string{"build"}, r.flags...), "-buildvcs=false", "-ldflags=-s -w "+linkerFlags, "-o", path, ".")
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "GOAMD64=v1", "GOARM64=v8.0", "CGO_ENABLED=0"}
	_, err := output(env, goCommand(), args...)
	return path, err
}

func goCommand() string { return cmp.Or(os.Getenv("GO"), "go") }

// output runs a program with more in its environment, and returns what it prints.
func output(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", cmd, err, out)
	}
	return string(out), nil
}

// asset returns a file under assets/ by another name. In all but pictures it
// fills in @VERSION@ and @DATE@.
func (r release) asset(name, source string) (file, error) {
	data, err := os.ReadFile(filepath.Join("assets", source))
	if filepath.Ext(source) != ".png" {
		data = []byte(strings.NewReplacer("@VERSION@", version.Number, "@DATE@", r.date.Format(time.DateOnly)).Replace(string(data)))
	}
	return file{name: name, data: data, executable: filepath.Ext(source) == ".sh"}, err
}

// assets is asset for many: sources gives the source of each name.
func (r release) assets(sources map[string]string) ([]file, error) {
	var files []file
	for name, source := range sources {
		f, err := r.asset(name, source)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	return files, nil
}
