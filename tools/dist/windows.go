package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// windows writes one program that opens no console, and carries its icon,
// version, manifest and licences as resources.
func (r release) windows() {
	dir, download := filepath.Join(work, "windows"), r.download("windows-amd64.exe")
	put(download, must(os.ReadFile(r.build("windows", "amd64", "-H=windowsgui"))), plain)
	put(filepath.Join(dir, "winres.json"), r.asset("windows/winres.json"), plain)
	put(filepath.Join(dir, "licences.txt"), r.licences, plain)
	for _, side := range []int{16, 24, 32, 48, 64, 256} {
		put(filepath.Join(dir, fmt.Sprint(side, ".png")), icon(side), plain)
	}
	run(nil, r.winres, "patch", "--no-backup", "--in", filepath.Join(dir, "winres.json"), download)
}
