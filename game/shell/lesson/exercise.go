package lesson

import (
	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/shell"
	"minemill/game/ui"
)

// Exercise is a game's board with a task on it. Lessons, puzzles and retries differ
// only in where their tasks come from.
type Exercise[T any] interface {
	Begin(step Step[T])
	Done() bool
	// Helped reports whether a hint has given the answer away.
	Helped() bool
	Update() (changed bool)
	Close()

	// BoardSize returns how much of a room the board takes.
	BoardSize(room geom.Size) geom.Size
	Board() *ui.Widget
	Counters() *ui.Widget
	// Tools returns the buttons that are of use just now.
	Tools() []*ui.Widget
	Commands() []ui.Command
	// Handle sees keys before the commands do.
	Handle(a input.Action) bool

	// How says what to do with the device last used.
	How() string
	// Describe tells one who cannot see the board what the task speaks of.
	Describe() string
	Remark() Remark
	// Praise returns the tone and the heading for a step that is done.
	Praise() Remark
	// Solution explains a puzzle that is done.
	Solution() string
}

// Tone is the kind of a remark. Each has a colour and a symbol.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Right
	Wrong
)

func (t Tone) sign() (ui.Icon, ui.Ink) {
	switch t {
	case Right:
		return ui.IconTick, ui.GoodInk
	case Wrong:
		return ui.IconCross, ui.BadInk
	}
	return ui.IconForward, ui.AccentInk
}

// Remark answers the last thing that the player did. The zero value is none.
type Remark struct {
	Tone    Tone
	Heading string
	Text    string
}

// Spoken returns the remark as a screen reader says it.
func (r Remark) Spoken() string { return ui.Join(r.Heading, r.Text) }

// ByDevice is a message id for each device, in the order of input.Device.
type ByDevice [4]string

// Text returns the message for the device last used.
func (b ByDevice) Text(env *shell.Env) string { return env.T(b[env.Device]) }

// Sentences joins those that are not empty.
func Sentences(parts ...string) (text string) {
	for _, part := range parts {
		text = ui.Join(text, part)
	}
	return text
}

// HintKeys returns the keys that ask for a hint.
func HintKeys() []input.Key { return ui.Keys("h", input.PadRT, input.RT(input.PadA)) }
