package main

import (
	"os"
	"path/filepath"
)

// windows returns one program that opens no console, and carries its icon,
// version, manifest and licences as resources.
func (r release) windows() ([]file, error) {
	path, err := r.build("windows", "amd64", "-H=windowsgui")
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	sources := map[string]string{"winres.json": "windows/winres.json"}
	for _, icon := range []string{"16.png", "24.png", "32.png", "48.png", "64.png", "256.png"} {
		sources[icon] = "icon/" + icon
	}
	files, err := r.assets(sources)
	if err != nil {
		return nil, err
	}
	dir, name := filepath.Join(r.work, "windows"), downloadName("windows-amd64.exe")
	if err := writeTree(dir, append(files, file{name: name, data: program}, file{name: "licences.txt", data: r.licences}), r.date); err != nil {
		return nil, err
	}
	if _, err := output(nil, r.winres, "patch", "--no-backup", "--in", filepath.Join(dir, "winres.json"), filepath.Join(dir, name)); err != nil {
		return nil, err
	}
	program, err = os.ReadFile(filepath.Join(dir, name))
	return []file{{name: name, data: program}}, err
}
