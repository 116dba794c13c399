package access

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"minemill/game/platform/access/voice"
	"minemill/i18n"
)

// A narrator does a screen reader's job where only sentences can be passed
// on: it says what is new about the focus from one tree to the next.
type narrator struct {
	title  string
	active bool
	was    focus
}

// tell returns the sentences for a change, the focus first and then the news.
func (n *narrator) tell(tree *Tree, news []string) []string {
	if tree.Active && !n.active {
		*n = narrator{} // Back from another window, the player needs it all again.
	}
	var said phrases
	now := focusOf(tree)
	if tree.Active {
		if tree.Title != n.title {
			said.add(tree.Title)
		}
		switch {
		case now.node == nil:
		case now.samePlace(n.was):
			said.addChanges(now, n.was, tree.Text)
		default:
			said.addSurroundings(now, n.was, tree.Title)
			said.addFocus(now, tree.Text)
		}
	}
	*n = narrator{title: tree.Title, active: tree.Active, was: now}
	for _, text := range news {
		said.add(text)
	}
	return said
}

// phrases are things to say, none of them twice.
type phrases []string

func (p *phrases) add(parts ...string) {
	parts = slices.DeleteFunc(parts, func(s string) bool { return s == "" })
	if text := strings.Join(parts, ", "); text != "" && !slices.Contains(*p, text) {
		*p = append(*p, text)
	}
}

// addSurroundings names what the focus has just entered, and reads a dialog's
// text, which the focus never visits.
func (p *phrases) addSurroundings(now, was focus, title string) {
	for _, outer := range now.ancestors {
		if slices.ContainsFunc(was.ancestors, func(n *Node) bool { return n.ID == outer.ID }) {
			continue
		}
		if !strings.HasPrefix(title, outer.Name) {
			p.add(outer.Name, outer.Spoken)
		}
		p.add(outer.Description)
		if outer.Role == RoleDialog {
			p.addLabels(outer, outer.Name)
		}
	}
}

func (p *phrases) addLabels(node *Node, except string) {
	if node.speaksForChildren() {
		return
	}
	if node.Role == RoleLabel && node.Name != except {
		p.add(node.Name)
	}
	for i := range node.Children {
		p.addLabels(&node.Children[i], except)
	}
}

func (p *phrases) addFocus(now focus, text *i18n.Catalog) {
	if now.cell != noCell {
		p.add(now.name)
		return
	}
	value := now.node.valueText()
	if now.node.Entry != nil {
		value = describeEntry(text, now.node.Entry)
	}
	p.add(now.name, now.node.Spoken, value)
	p.add(now.node.Description)
}

func (p *phrases) addChanges(now, was focus, text *i18n.Catalog) {
	changed := func(now, was string) string {
		if now == was {
			return ""
		}
		return now
	}
	p.add(
		changed(now.name, was.name),
		changed(now.node.Spoken, was.node.Spoken),
		changed(now.node.valueText(), was.node.valueText()),
	)
	if now.node.Entry != nil && was.node.Entry != nil {
		p.add(describeTyping(text, was.node.Entry, now.node.Entry))
	}
}

func (n *Node) valueText() string {
	if n.Range == nil {
		return ""
	}
	return n.Range.Text
}

// sentence joins phrases into one text, with a full stop for each pause.
func sentence(phrases []string) string {
	var text strings.Builder
	for i, phrase := range phrases {
		text.WriteString(plainText(phrase))
		if i == len(phrases)-1 {
			break
		}
		if strings.TrimRight(phrase, ".?!:…") == phrase {
			text.WriteByte('.')
		}
		text.WriteByte(' ')
	}
	return text.String()
}

// serveVoice narrates through the system's voice until ctx is done.
func (b *Bridge) serveVoice(ctx context.Context) {
	b.voiceInUse.Lock() // The voice from the last time may still be closing.
	defer b.voiceInUse.Unlock()
	runtime.LockOSThread() // A voice on Windows belongs to the thread that made it.
	defer runtime.UnlockOSThread()
	s := &speaker{ctx: ctx, missing: &b.voiceMissing}
	defer s.closeVoice()
	b.voice.deliver(ctx, s)
}

// A speaker is the listener behind Speak aloud. It opens the voice when there
// is something to say, and so outlives a speech server that is restarted.
type speaker struct {
	ctx      context.Context
	narrator narrator
	voice    voice.Voice
	missing  *atomic.Bool
}

func (s *speaker) key(key Key) {
	if key.Down {
		s.hush()
	}
}

func (s *speaker) hush() {
	if s.voice != nil && s.voice.Hush() != nil {
		s.closeVoice()
	}
}

func (s *speaker) change(tree *Tree, news []string) {
	text := sentence(s.narrator.tell(tree, news))
	if text == "" {
		return
	}
	wasOpen := s.voice != nil
	err := s.say(text, tree.Language)
	if err != nil && wasOpen {
		err = s.say(text, tree.Language)
	}
	s.missing.Store(err != nil)
}

func (s *speaker) say(text, language string) error {
	if s.voice == nil {
		v, err := voice.Open(s.ctx)
		if err != nil {
			return err
		}
		s.voice = v
	}
	err := s.voice.Say(text, language)
	if err != nil {
		s.closeVoice()
	}
	return err
}

func (s *speaker) closeVoice() {
	if s.voice != nil {
		s.voice.Close()
		s.voice = nil
	}
}
