package e2e

import (
	"fmt"
	"slices"
	"strings"

	"minemill/internal/desktoptest"
)

// program is one run of Minemill, seen as a screen reader sees it.
type program struct {
	*computer
	process          *desktoptest.Process
	app, frame, root desktoptest.Element
	tick             func() // lets the program run on, if it does not by itself
	since            int    // the events before this one are of earlier runs
	known            map[desktoptest.Element]widget
	children         map[desktoptest.Element][]desktoptest.Element // until an event says that they have changed
	childrenSince    int                                           // the events before this one have been applied to children
	heard            []string
}

// start starts a build of the program. With no PATH, it can start no other.
func (c *computer) start(build func() (string, error), env []string, args []string) *program {
	c.t.Helper()
	path, err := build()
	c.must(err)
	command := c.desktop.Command(path, slices.Concat(c.flags, args)...)
	command.Env = append(append(command.Env, "PATH="+c.desktop.Dir), env...)
	p := &program{computer: c, tick: func() {}, since: len(c.reader.Events()), known: map[desktoptest.Element]widget{}}
	p.children = map[desktoptest.Element][]desktoptest.Element{}
	p.process, err = c.desktop.Start(command)
	c.must(err)
	return p
}

func (p *program) awaitWindow() {
	p.t.Helper()
	p.await("the window", func() (found bool) {
		p.app, found = p.reader.Application()
		return found && p.focus().Is(desktoptest.Focused)
	})
	p.frame = p.app.Child(0)
	p.root = p.frame.Child(0)
}

// await lets the program run until done reports true.
func (p *program) await(what string, done func() bool) {
	p.t.Helper()
	met := false
	desktoptest.Await(func() bool {
		p.tick()
		met = done()
		return met || p.process.Ended()
	})
	if !met {
		news := p.news()
		p.t.Fatalf("gave up waiting for %s\nfocus: %s %q\nlast news: %q\n%s",
			what, p.focus().ID(), p.focus().Name(), news[max(0, len(news)-4):], p.process.Log())
	}
}

// awaitStored waits until what is stored, or some part of it, is as wanted.
func awaitStored[T comparable](p *program, part func(stored) []T, want ...T) {
	p.t.Helper()
	p.await(fmt.Sprintf("%+v to be stored", want), func() bool { return slices.Equal(part(p.export()), want) })
}

func (p *program) events(kind string) (sources []desktoptest.Element) {
	for _, event := range p.reader.Events()[p.since:] {
		if event.Type == kind && event.Detail == 1 {
			sources = append(sources, event.Source)
		}
	}
	return sources
}

// focus returns what last took the focus.
func (p *program) focus() desktoptest.Element {
	if all := p.events("StateChanged:focused"); len(all) > 0 {
		return all[len(all)-1]
	}
	return p.reader.Desktop()
}

// news returns the announcements so far.
func (p *program) news() []string {
	for _, notification := range p.events("StateChanged:showing")[len(p.heard):] {
		p.heard = append(p.heard, notification.Name())
	}
	return slices.Clip(p.heard)
}

// hear does something, and waits for news that has text in it.
func (p *program) hear(text string, do func()) {
	p.t.Helper()
	old := len(p.news())
	do()
	p.await(fmt.Sprintf("the news %q", text), func() bool {
		return slices.ContainsFunc(p.news()[old:], func(s string) bool { return strings.Contains(s, text) })
	})
}

// widgetID returns an element's id without the number of its screen.
func widgetID(e desktoptest.Element) string {
	_, id, _ := strings.Cut(e.ID(), ":")
	return id
}

// A widget is an element, with what never changes about it.
type widget struct {
	desktoptest.Element
	id, role string
}

// widgets yields all that is on the screen but cells. To ask little of the
// program, it looks inside only what can hold something.
func (p *program) widgets(yield func(widget) bool) {
	for queue := p.childrenOf(p.root); len(queue) > 0; queue = queue[1:] {
		w, known := p.known[queue[0]]
		if !known {
			w = widget{queue[0], widgetID(queue[0]), queue[0].Role()}
			p.known[queue[0]] = w
		}
		if !yield(w) {
			return
		}
		if w.id != "board" && slices.Contains([]string{"dialog", "panel", "filler", "list"}, w.role) {
			queue = append(queue, p.childrenOf(w.Element)...)
		}
	}
}

// childrenOf asks the program only once for each change, as a screen reader does.
func (p *program) childrenOf(parent desktoptest.Element) []desktoptest.Element {
	events := p.reader.Events()
	for _, event := range events[p.childrenSince:] {
		if strings.HasPrefix(event.Type, "ChildrenChanged") {
			delete(p.children, event.Source)
		}
	}
	p.childrenSince = len(events)
	if p.children[parent] == nil {
		p.children[parent] = parent.Children()
	}
	return slices.Clip(p.children[parent])
}

func (p *program) find(id string) (desktoptest.Element, bool) {
	for w := range p.widgets {
		if w.id == id {
			return w.Element, true
		}
	}
	return desktoptest.Element{}, false
}

// widget waits for a widget to be on the screen.
func (p *program) widget(id string) (e desktoptest.Element) {
	p.t.Helper()
	p.await("the widget "+id, func() (found bool) {
		e, found = p.find(id)
		return found
	})
	return e
}

func (p *program) title() string { return p.frame.Name() }

// awaitExit waits for the program to end well.
func (p *program) awaitExit() {
	p.t.Helper()
	p.await("the program to end", p.process.Ended)
	if err := p.process.Wait(); err != nil {
		p.t.Fatalf("the program ended with %v, and printed %q", err, p.process.Log())
	}
}
