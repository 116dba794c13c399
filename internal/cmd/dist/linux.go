package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"minemill/internal/version"
)

const installer = "install.sh"

// linuxTree returns what is installed under a prefix, and the script that does it.
func (r release) linuxTree(program []byte) ([]file, error) {
	sources := map[string]string{
		installer: "linux/install.sh",

		"share/applications/minemill.desktop":                   "linux/minemill.desktop",
		"share/metainfo/example.minemill.minemill.metainfo.xml": "linux/metainfo.xml",
		"share/mime/packages/minemill.xml":                      "linux/mime.xml",
		"share/icons/hicolor/scalable/apps/minemill.svg":        "icon/minemill.svg",
	}
	for _, side := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		sources[fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/minemill.png", side)] = fmt.Sprintf("icon/%d.png", side)
	}
	files, err := r.assets(sources)
	if err != nil {
		return nil, err
	}
	manual, err := r.asset("share/man/man6/minemill.6.gz", "linux/minemill.6")
	if err != nil {
		return nil, err
	}
	manual.data, err = gzipped(manual.data)
	return append(files, manual,
		file{name: "bin/minemill", data: program, executable: true},
		file{name: "share/doc/minemill/copyright", data: r.licences},
	), err
}

// linux returns a tarball, a .deb and an .rpm for each processor.
func (r release) linux() (downloads []file, err error) {
	for _, processor := range []string{"amd64", "arm64"} {
		path, err := r.build("linux", processor, "")
		if err != nil {
			return nil, err
		}
		program, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files, err := r.linuxTree(program)
		if err != nil {
			return nil, err
		}
		name := downloadName("linux-" + processor)
		data, err := tarball(under(name, files), r.date)
		if err != nil {
			return nil, err
		}
		downloads = append(downloads, file{name: name + ".tar.gz", data: data})

		tree := filepath.Join(r.work, name)
		if err := writeTree(tree, slices.DeleteFunc(files, func(f file) bool { return f.name == installer }), r.date); err != nil {
			return nil, err
		}
		env := []string{"ARCH=" + processor, "VERSION=" + version.Number, "TREE=" + tree, fmt.Sprint("SOURCE_DATE_EPOCH=", r.date.Unix())}
		for _, suffix := range []string{".deb", ".rpm"} {
			if _, err := output(env, r.nfpm, "package", "--config", "assets/linux/nfpm.yaml", "--target", tree+suffix); err != nil {
				return nil, err
			}
			if data, err = os.ReadFile(tree + suffix); err != nil {
				return nil, err
			}
			downloads = append(downloads, file{name: name + suffix, data: data})
		}
	}
	return downloads, nil
}
