package archive

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The limits of an import, beside textfile.MaxSize for any other file.
const (
	// MaxStream is the size of the largest export, or file of many games.
	MaxStream   = 1 << 30
	maxUnpacked = 4 << 30
	maxZipFiles = 200_000
)

// The errors of input past those limits.
var (
	ErrStreamTooLarge = errors.New("it is larger than the limit of 1 GB")
	ErrZipTooLarge    = errors.New("the zip file unpacks to more than the limit of 4 GB or 200,000 files")
)

// A source is a file to import, on disk or in a zip file.
type source struct {
	path     string
	size     int64 // 0 if it is not known
	modified time.Time
	found    bool // in a folder or a zip file
	zipped   bool
	open     func() (io.ReadCloser, error)
}

func (s source) hasExtension(extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(s.path)))
}

func diskSource(path string, info fs.FileInfo, found bool) source {
	open := func() (io.ReadCloser, error) { return os.Open(path) }
	return source{path: path, size: info.Size(), modified: info.ModTime(), found: found, open: open}
}

// A search lists the files under some paths. It follows links, and enters each folder once.
type search struct {
	sources []source
	entered map[string]bool // by their paths with no link in them
	fail    func(path string, err error)
	other   int // what is neither a file nor a folder
}

func (s *search) add(ctx context.Context, path string, found bool) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		s.fail(path, err)
	case info.IsDir():
		s.enter(ctx, path)
	case info.Mode().IsRegular() || !found:
		s.sources = append(s.sources, diskSource(path, info, found))
	default:
		s.other++
	}
}

func (s *search) enter(ctx context.Context, folder string) {
	actual, err := filepath.Abs(folder)
	if err == nil {
		actual, err = filepath.EvalSymlinks(actual)
	}
	if err != nil {
		actual = folder
	}
	if s.entered[actual] {
		return
	}
	s.entered[actual] = true
	entries, err := os.ReadDir(folder)
	if err != nil {
		s.fail(folder, err)
	}
	for _, entry := range entries {
		if ctx.Err() == nil && entry.Name() != ".git" {
			s.add(ctx, filepath.Join(folder, entry.Name()), true)
		}
	}
}

func isZip(start []byte) bool {
	return strings.HasPrefix(string(start), "PK\x03\x04") || strings.HasPrefix(string(start), "PK\x05\x06")
}

// zipSources lists the files of a zip file, which is read in place.
func zipSources(path string, r io.ReaderAt, size int64) ([]source, error) {
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return nil, err
	}
	var sources []source
	var unpacked uint64
	for _, file := range archive.File {
		if file.FileInfo().IsDir() {
			continue
		}
		unpacked += min(file.UncompressedSize64, maxUnpacked+1)
		if unpacked > maxUnpacked || len(sources) == maxZipFiles {
			return nil, ErrZipTooLarge
		}
		sources = append(sources, source{
			path: path + "/" + strings.ToValidUTF8(file.Name, "?"), size: int64(file.UncompressedSize64), modified: file.Modified,
			found: true, zipped: true, open: file.Open,
		})
	}
	return sources, nil
}

// A limitedStream fails where io.LimitReader would end in silence.
type limitedStream struct {
	io.Reader
	read int64
}

func (s *limitedStream) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p)
	s.read += int64(n)
	if s.read > MaxStream {
		return n, ErrStreamTooLarge
	}
	return n, err
}
