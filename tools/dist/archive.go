package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"os"
	"path/filepath"
)

// The modes of the files in a package.
const plain, executable fs.FileMode = 0o644, 0o755

// put writes a file whose mode owes nothing to the machine.
func put(path string, data []byte, mode fs.FileMode) {
	check(os.MkdirAll(filepath.Dir(path), executable))
	check(os.WriteFile(path, data, mode))
	check(os.Chmod(path, mode))
}

// settle gives all in a directory the release's date, and the directories one mode.
func (r release) settle(dir string) {
	check(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		check(err)
		if entry.IsDir() {
			check(os.Chmod(path, executable))
		}
		return os.Chtimes(path, r.date, r.date)
	}))
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w := must(gzip.NewWriterLevel(&out, gzip.BestCompression))
	must(w.Write(data))
	check(w.Close())
	return out.Bytes()
}

// tarball packs what is in a directory. Unlike [tar.Writer.AddFS], it names no owner.
func (r release) tarball(dir string) []byte {
	r.settle(dir)
	var out bytes.Buffer
	w, files := tar.NewWriter(&out), os.DirFS(dir)
	check(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		var data []byte
		if entry.IsDir() {
			name += "/"
		} else {
			data = must(fs.ReadFile(files, name))
		}
		mode := must(entry.Info()).Mode().Perm()
		check(w.WriteHeader(&tar.Header{Name: name, Mode: int64(mode), Size: int64(len(data)), ModTime: r.date}))
		_, err = w.Write(data)
		return err
	}))
	check(w.Close())
	return gzipped(out.Bytes())
}

// zipped packs what is in a directory.
func (r release) zipped(dir string) []byte {
	r.settle(dir)
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	check(w.AddFS(os.DirFS(dir)))
	check(w.Close())
	return out.Bytes()
}
