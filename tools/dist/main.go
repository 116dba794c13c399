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
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"minemill/internal/version"
)

// work is where the packages are laid out.
const work = ".tools/dist"

// A release is what every package is made from.
type release struct {
	date         time.Time // of every file in every archive
	licences     []byte
	flags        []string // for go build
	nfpm, winres string
	dir          string // for the downloads
}

func main() {
	log.SetFlags(0)
	r := release{date: sourceDate()}
	flag.StringVar(&r.nfpm, "nfpm", "nfpm", "the program that makes .deb and .rpm files")
	flag.StringVar(&r.winres, "winres", "go-winres", "the program that adds Windows resources")
	flags := flag.String("flags", "-trimpath", "flags for go build")
	flag.Parse()
	r.flags = strings.Fields(*flags)
	switch {
	case flag.Arg(0) == "release" && flag.NArg() >= 2:
		r.dir = flag.Arg(1)
		r.write(flag.Args()[2:])
	case flag.Arg(0) == "tree" && flag.NArg() == 3:
		r.licences = licences("linux")
		r.linuxTree(flag.Arg(2), must(os.ReadFile(flag.Arg(1))))
	default:
		log.Fatal("usage: dist [FLAGS] release DIR [SYSTEM...] | dist tree PROGRAM DIR")
	}
}

// check ends the program on an error: half a release is of no use.
func check(err error) {
	if err != nil {
		log.Fatal("dist: ", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// sourceDate returns SOURCE_DATE_EPOCH, or else the time of the last commit, or
// outside a repository the present.
func sourceDate() time.Time {
	committed, _ := exec.Command("git", "log", "-1", "--format=%ct").Output()
	epoch := cmp.Or(os.Getenv("SOURCE_DATE_EPOCH"), strings.TrimSpace(string(committed)), fmt.Sprint(time.Now().Unix()))
	seconds, err := strconv.ParseInt(epoch, 10, 64)
	if err != nil {
		check(fmt.Errorf("SOURCE_DATE_EPOCH: %q is not a number of seconds", epoch))
	}
	return time.Unix(seconds, 0).UTC()
}

func (r release) write(wanted []string) {
	systems := []string{"linux", "windows", "darwin"}
	if len(wanted) == 0 {
		wanted = systems
	}
	check(os.RemoveAll(work))
	r.licences = licences(systems...)
	put(r.download("licences.txt"), r.licences, plain)
	for _, system := range wanted {
		switch system {
		case "linux":
			r.linux("amd64")
			r.linux("arm64")
		case "windows":
			r.windows()
		case "darwin":
			r.macOS()
		default:
			check(fmt.Errorf("%q is none of %q", system, systems))
		}
	}
	var sums []byte
	for _, path := range must(filepath.Glob(r.download("*"))) {
		check(os.Chmod(path, plain))
		data := must(os.ReadFile(path))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), filepath.Base(path))
		fmt.Printf("%5.1f MB  %s\n", float64(len(data))/1e6, path)
	}
	put(filepath.Join(r.dir, "SHA256SUMS"), sums, plain)
	check(os.RemoveAll(work))
}

// download returns the path of the download whose name has the given end.
func (r release) download(end string) string {
	return filepath.Join(r.dir, "minemill-"+version.Number+"-"+end)
}

// build compiles the game, and returns the program's path.
func (r release) build(system, processor, linkerFlags string) string {
	fmt.Printf("Building for %s/%s\n", system, processor)
	path := must(filepath.Abs(filepath.Join(work, "programs", system+"-"+processor)))
	args := slices.Concat([]string{"build"}, r.flags, []string{"-buildvcs=false", "-ldflags=-s -w " + linkerFlags, "-o", path, "."})
	run([]string{"GOOS=" + system, "GOARCH=" + processor, "GOAMD64=v1", "GOARM64=v8.0", "CGO_ENABLED=0"}, goCommand(), args...)
	return path
}

func goCommand() string { return cmp.Or(os.Getenv("GO"), "go") }

// run runs a program with more in its environment, and returns what it prints.
func run(env []string, program string, args ...string) string {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		check(fmt.Errorf("%s: %w: %s", cmd, err, out))
	}
	return string(out)
}

// asset returns a text file under assets/, with @VERSION@ and @DATE@ filled in.
func (r release) asset(name string) []byte {
	text := string(must(os.ReadFile(filepath.Join("assets", name))))
	return []byte(strings.NewReplacer("@VERSION@", version.Number, "@DATE@", r.date.Format(time.DateOnly)).Replace(text))
}

// icon returns the icon as a PNG file with so many pixels to a side.
func icon(side int) []byte { return must(os.ReadFile(fmt.Sprintf("assets/icon/%d.png", side))) }
