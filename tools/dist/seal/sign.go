package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
	"howett.net/plist"
)

// resourceListTemplate has the rules that Apple's codesign gives every app. Its
// strict check refuses others.
//
//go:embed resources.plist
var resourceListTemplate string

func sign(contents, program string) error {
	info, err := os.ReadFile(filepath.Join(contents, infoPath))
	if err != nil {
		return err
	}
	var app appInfo
	if _, err := plist.Unmarshal(info, &app); err != nil {
		return fmt.Errorf("%s: %w", infoPath, err)
	}
	list, err := listResources(os.DirFS(contents))
	if err != nil {
		return err
	}
	listHash := sha256.Sum256(list)
	config := codesign.Config{ID: app.Identifier, Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: listHash[:]}
	if err := signProgram(program, &config); err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	listPath := filepath.Join(contents, resourceListPath)
	if err := os.MkdirAll(filepath.Dir(listPath), 0o755); err != nil {
		return err
	}
	return os.WriteFile(listPath, list, 0o644)
}

// listResources returns CodeResources: the hashes of all under Resources.
func listResources(contents fs.FS) ([]byte, error) {
	type resource struct{ Name, SHA1, SHA256 string }
	var resources []resource
	err := fs.WalkDir(contents, "Resources", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(contents, name)
		older, newer := sha1.Sum(data), sha256.Sum256(data)
		encode := base64.StdEncoding.EncodeToString
		resources = append(resources, resource{name, encode(older[:]), encode(newer[:])})
		return err
	})
	if err != nil {
		return nil, err
	}
	var list bytes.Buffer
	err = template.Must(template.New("").Parse(resourceListTemplate)).Execute(&list, resources)
	return list.Bytes(), err
}

func signProgram(path string, config *codesign.Config) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	program, err := macho.NewFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if err := program.CodeSign(config); err != nil {
		return err
	}
	// The library writes the segments with none of the gaps that Go's linker leaves
	// between them. So only what it has changed is taken: the start and the end.
	var rewritten bytes.Buffer
	if err := program.SaveBuffer(&rewritten); err != nil {
		return err
	}
	last, signed := program.Segment("__LINKEDIT"), rewritten.Bytes()
	copy(data, signed[:program.HdrSize()+program.SizeCommands])
	return os.WriteFile(path, append(data[:last.Offset], signed[len(signed)-int(last.Filesz):]...), 0o755)
}
