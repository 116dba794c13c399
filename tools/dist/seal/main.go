// Seal gives a macOS app an ad hoc signature, and checks one. Without it, macOS
// on Apple silicon calls a downloaded app damaged. `make dist` runs it.
//
//	seal sign CONTENTS PROGRAM
//	seal check ZIP
//
// sign writes the list of the resources in an app's Contents folder, and signs
// one processor's program so that it vouches for that list and for
// Info.plist. check reads a zipped app back, with other libraries than signed it.
package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// The parts of an app, from its Contents folder.
const (
	infoPath         = "Info.plist"
	resourceListPath = "_CodeSignature/CodeResources"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "seal:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) == 3 && args[0] == "sign":
		return sign(args[1], args[2])
	case len(args) == 2 && args[0] == "check":
		return checkZip(args[1])
	}
	return errors.New("usage: seal sign CONTENTS PROGRAM | seal check ZIP")
}

func checkZip(path string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	apps, err := fs.Glob(archive, "*.app/Contents")
	if err != nil || len(apps) != 1 {
		return fmt.Errorf("%s holds %d apps, not one", path, len(apps))
	}
	contents, err := fs.Sub(archive, apps[0])
	if err != nil {
		return err
	}
	return check(contents)
}

// appInfo is what a seal needs of Info.plist.
type appInfo struct {
	Identifier string `plist:"CFBundleIdentifier"`
	Executable string `plist:"CFBundleExecutable"`
}
