package apptest

import (
	"strings"
	"sync"

	"minemill/game/platform/access"
)

// Reader is a screen reader that remembers what it was told.
type Reader struct {
	Away     bool // no reader is listening
	Tree     access.Tree
	Said     []string // the latest announcements
	Speaking bool
	requests chan access.Request
}

func newReader() *Reader { return &Reader{requests: make(chan access.Request, 1)} }

// Listening reports whether the reader is there.
func (r *Reader) Listening() bool { return !r.Away }

// Publish keeps the tree.
func (r *Reader) Publish(tree access.Tree) { r.Tree = tree }

// Announce keeps the text.
func (r *Reader) Announce(text string) { r.Said = append(r.Said[max(0, len(r.Said)-100):], text) }

// Requests returns what Ask has put there.
func (r *Reader) Requests() <-chan access.Request { return r.requests }

// SetSpeakAloud keeps the setting.
func (r *Reader) SetSpeakAloud(on bool) { r.Speaking = on }

// VoiceMissing reports that there is a voice.
func (r *Reader) VoiceMissing() bool { return false }

// Hush has no speech to cut short.
func (r *Reader) Hush() {}

// Names returns the names in the tree, a line each.
func (r *Reader) Names() string { return strings.Join(namesIn(r.Tree.Root), "\n") }

func namesIn(node access.Node) []string {
	names := []string{node.Name}
	for _, child := range node.Children {
		names = append(names, namesIn(child)...)
	}
	return names
}

// Heard returns the announcements since it was last called, a line each.
func (d *Driver) Heard() string {
	said := strings.Join(d.Reader.Said, "\n")
	d.Reader.Said = nil
	return said
}

// Ask makes a request as a screen reader does, of the widget whose ID it has.
func (d *Driver) Ask(request access.Request) {
	var find func(access.Node)
	find = func(node access.Node) {
		if _, id, _ := strings.Cut(node.ID, ":"); id == request.ID {
			request.ID = node.ID
		}
		for _, child := range node.Children {
			find(child)
		}
	}
	find(d.Reader.Tree.Root)
	d.Reader.requests <- request
	d.Tick()
}

// Clipboard is a clipboard of the test's own.
type Clipboard struct {
	mu   sync.Mutex
	text string
}

// Read returns the text.
func (c *Clipboard) Read() (string, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.text, nil
}

// Write replaces the text.
func (c *Clipboard) Write(text string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.text = text
	return nil
}
