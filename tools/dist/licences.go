package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The Go fonts have a licence of their own, in a folder that is no package.
const (
	fontPackages = "golang.org/x/image/font/gofont/"
	fontLicence  = "font/gofont/ttfs/README"
)

// licences returns Minemill's licence, and that of everything linked into it on
// any of the systems. A module with none is an error.
func licences(systems ...string) []byte {
	goLicence := filepath.Join(strings.TrimSpace(run(nil, goCommand(), "env", "GOROOT")), "LICENSE")
	paths := map[string]string{} // by title
	// Some distributions move Go's own licence away. It is that of golang.org/x.
	if _, err := os.Stat(goLicence); err == nil {
		paths["Go"] = goLicence
	}
	for _, system := range systems {
		const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}\t{{$.ImportPath}}\t{{$.Dir}}\n{{end}}{{end}}"
		list := run([]string{"GOOS=" + system, "CGO_ENABLED=0"}, goCommand(), "list", "-deps", "-f", format, ".")
		for line := range strings.Lines(list) {
			fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
			module, root, pkg, dir := fields[0], fields[1], fields[2], fields[3]
			found := licenceFiles(root, dir)
			if len(found) == 0 {
				check(fmt.Errorf("%s has no licence file", module))
			}
			for _, path := range found {
				paths[module+filepath.ToSlash(path[len(root):])] = path
			}
			if strings.HasPrefix(pkg, fontPackages) {
				paths["The Go fonts"] = filepath.Join(root, fontLicence)
			}
		}
	}
	text := append([]byte("Minemill\n\n"), must(os.ReadFile("LICENSE"))...)
	for _, title := range slices.Sorted(maps.Keys(paths)) {
		licence := must(os.ReadFile(paths[title]))
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s", strings.Repeat("=", 78), title, licence)
	}
	return text
}

// licenceFiles returns the licences in a package's directory, and in those above
// it up to the root of its module.
func licenceFiles(root, dir string) (paths []string) {
	name := regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|unlicense)[^.]*(\.md|\.txt)?$`)
	for ; len(dir) >= len(root); dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if !entry.IsDir() && name.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return paths
}
