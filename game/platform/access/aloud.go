package access

import (
	"context"
	"runtime"
	"sync/atomic"

	"minemill/game/platform/access/voice"
)

// serveVoice narrates through the system's voice whenever Speak aloud is on.
func (b *Bridge) serveVoice(ctx context.Context) {
	for ctx.Err() == nil {
		if b.speakAloud.Load() {
			b.speakUntilToggled(ctx)
			continue
		}
		select {
		case <-b.voiceToggled:
		case <-ctx.Done():
		}
	}
}

func (b *Bridge) speakUntilToggled(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	select {
	case <-b.voiceToggled: // the toggle that turned it on
	default:
	}
	if !b.speakAloud.Load() {
		return
	}
	go func() {
		select {
		case <-b.voiceToggled:
			cancel()
		case <-ctx.Done():
		}
	}()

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
