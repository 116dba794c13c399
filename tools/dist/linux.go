package main

import (
	"fmt"
	"os"
	"path/filepath"

	"minemill/internal/version"
)

const installer = "install.sh"

// linuxTree lays out what is installed under a prefix, and the script that does it.
func (r release) linuxTree(dir string, program []byte) {
	share := func(name string, data []byte) { put(filepath.Join(dir, "share", name), data, plain) }
	put(filepath.Join(dir, installer), r.asset("linux/install.sh"), executable)
	put(filepath.Join(dir, "bin/minemill"), program, executable)
	share("applications/minemill.desktop", r.asset("linux/minemill.desktop"))
	share("metainfo/example.minemill.minemill.metainfo.xml", r.asset("linux/metainfo.xml"))
	share("mime/packages/minemill.xml", r.asset("linux/mime.xml"))
	share("man/man6/minemill.6.gz", gzipped(r.asset("linux/minemill.6")))
	share("doc/minemill/copyright", r.licences)
	share("icons/hicolor/scalable/apps/minemill.svg", r.asset("icon/minemill.svg"))
	for _, side := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		share(fmt.Sprintf("icons/hicolor/%dx%[1]d/apps/minemill.png", side), icon(side))
	}
	r.settle(dir)
}

// linux writes a tarball, a .deb and an .rpm.
func (r release) linux(processor string) {
	download, top := r.download("linux-"+processor), filepath.Join(work, processor)
	tree := filepath.Join(top, filepath.Base(download))
	r.linuxTree(tree, must(os.ReadFile(r.build("linux", processor, ""))))
	put(download+".tar.gz", r.tarball(top), plain)

	check(os.Remove(filepath.Join(tree, installer)))
	r.settle(tree)
	env := []string{"ARCH=" + processor, "VERSION=" + version.Number, "TREE=" + must(filepath.Abs(tree))}
	env = append(env, fmt.Sprint("SOURCE_DATE_EPOCH=", r.date.Unix()))
	for _, suffix := range []string{".deb", ".rpm"} {
		run(env, r.nfpm, "package", "--config", "assets/linux/nfpm.yaml", "--target", download+suffix)
	}
}
