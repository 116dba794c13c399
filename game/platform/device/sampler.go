package device

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
)

// quickFrame is the longest frame in which a jump of the pointer says anything.
// In a longer one, any mouse goes far.
const quickFrame = 35 * time.Millisecond

// sampler makes events of how Ebitengine's state differs from tick to tick. It
// cannot know their order within a tick, and takes the likely one.
type sampler struct {
	queue *queue
	now   time.Time
	at    geom.Point
	held  input.Buttons
}

func newSampler(q *queue) *sampler { return &sampler{queue: q, at: geom.Pt(ebiten.CursorPositionF())} }

func (s *sampler) poll() {
	before := s.now
	s.now = time.Now()
	modifiers := access.Key{
		Shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
		Control: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		Alt:     ebiten.IsKeyPressed(ebiten.KeyAlt),
	}
	s.mouse(s.now.Sub(before) <= quickFrame)
	if notches := geom.Pt(ebiten.Wheel()); notches != (geom.Point{}) {
		s.add(input.Event{Kind: input.WheelTurned, At: s.at, Notches: notches, Shift: modifiers.Shift, Control: modifiers.Control})
	}
	s.fingers()
	s.keys(modifiers)
}

func (s *sampler) add(e input.Event) {
	e.Time = s.now
	s.queue.add(e)
}

// sampledButtons has Right first, so that a 1.5 click within one tick keeps its flag.
var sampledButtons = [...]struct {
	theirs ebiten.MouseButton
	ours   input.Buttons
}{{ebiten.MouseButtonRight, input.Right}, {ebiten.MouseButtonLeft, input.Left}, {ebiten.MouseButtonMiddle, input.Middle}}

func (s *sampler) mouse(quick bool) {
	// A click that ended before the next began ended where the pointer was then.
	for _, b := range sampledButtons {
		if inpututil.IsMouseButtonJustPressed(b.theirs) {
			s.release(b.ours)
		}
	}
	if at := geom.Pt(ebiten.CursorPositionF()); at != s.at {
		s.at = at
		s.add(input.Event{Kind: input.MouseMoved, At: at, MaybeFinger: quick})
	}
	for _, b := range sampledButtons {
		if inpututil.IsMouseButtonJustPressed(b.theirs) {
			s.held |= b.ours
			s.add(input.Event{Kind: input.ButtonDown, At: s.at, Button: b.ours})
		}
	}
	for _, b := range slices.Backward(sampledButtons[:]) {
		// IsMouseButtonPressed also holds for a click that is already over.
		if inpututil.MouseButtonPressDuration(b.theirs) == 0 {
			s.release(b.ours)
		}
	}
}

func (s *sampler) release(button input.Buttons) {
	if s.held&button == 0 {
		return
	}
	s.held &^= button
	e := input.Event{Kind: input.ButtonUp, At: s.at, Button: button}
	if !ebiten.IsFocused() { // Ebitengine has made the release up.
		e.Kind = input.Interrupted
	}
	s.add(e)
}

func (s *sampler) fingers() {
	for _, id := range inpututil.AppendJustReleasedTouchIDs(nil) {
		s.add(input.Event{Kind: input.FingerUp, Finger: int(id)})
	}
	for _, id := range ebiten.AppendTouchIDs(nil) {
		e := input.Event{Kind: input.FingerMoved, Finger: int(id), At: geom.Pt(ebiten.TouchPositionF(id))}
		if inpututil.TouchPressDuration(id) == 1 {
			e.Kind = input.FingerDown
		}
		s.add(e)
	}
}

// keys gives the characters of a tick to the keys that type, in turn. A
// character that is left over comes from a key that is held, or from none.
func (s *sampler) keys(modifiers access.Key) {
	typed, pressed := ebiten.AppendInputChars(nil), inpututil.AppendJustPressedKeys(nil)
	typed = slices.DeleteFunc(typed, func(r rune) bool { return r == ' ' })
	stroke := func(name string, char rune, down, repeat bool) {
		k := keystroke{modifiers, s.now, repeat}
		k.Name, k.Char, k.Down = name, char, down
		s.queue.addKey(k)
	}
	for _, key := range pressed {
		var char rune
		if name := keyCharacter(key); name != 0 && len(typed) > 0 {
			char, typed = typed[0], typed[1:]
		} else if modifiers.Control && !modifiers.Alt {
			char = name
		}
		stroke(key.String(), char, true, false)
	}
	for _, char := range typed {
		stroke("", char, true, len(pressed) == 0 && len(inpututil.AppendPressedKeys(nil)) > 0)
	}
	for _, key := range inpututil.AppendJustReleasedKeys(nil) {
		if inpututil.KeyPressDuration(key) == 0 {
			stroke(key.String(), 0, false, false)
		}
	}
}

// keyCharacter returns what a key types on the keyboard in use, or 0.
func keyCharacter(key ebiten.Key) rune {
	if name := ebiten.KeyName(key); utf8.RuneCountInString(name) == 1 {
		return []rune(name)[0]
	}
	return usCharacter(key.String())
}
