package learn

import (
	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
)

const boardID = "board"

// table is one of the two boards with a task on it. Lessons and puzzles differ
// only in where their tasks come from.
type table interface {
	// begin sets a task. What the table has to say of it is in describe.
	begin(step lesson.Step)
	done() bool
	// helped reports whether a hint has given the answer away.
	helped() bool
	update() (changed bool)
	close()

	// stage returns how much of a room the board takes.
	stage(room geom.Size) geom.Size
	board() *ui.Widget
	counters() *ui.Widget
	// tools returns the buttons that are of use just now.
	tools() []*ui.Widget
	commands() []ui.Command
	// handle sees keys before the commands do.
	handle(a input.Action) bool

	// how says what to do with the device last used.
	how() string
	// describe tells one who cannot see the board what the task speaks of.
	describe() string
	remark() remark
	// solution explains a puzzle that is done.
	solution() string
}

// newTable returns the table of a game, which calls solved as each task is done.
func newTable(env *scene.Env, game lesson.Game, solved func()) table {
	if game == lesson.Mines {
		return newMinesTable(env, solved)
	}
	return newMillTable(env, solved)
}

// tone is the kind of a remark. Each has a colour and a symbol.
type tone int

const (
	plain tone = iota
	right
	wrong
)

// remark answers the last thing that the player did. The zero value is none.
type remark struct {
	tone    tone
	heading string
	text    string
}

func (r remark) spoken() string { return ui.Join(r.heading, r.text) }

// byDevice is a message for each device, in the order of input.Device.
type byDevice [4]string

func (b byDevice) text(env *scene.Env) string { return env.T(b[env.Device]) }

// local returns a text in the player's language.
func local(env *scene.Env, text lesson.Text) string { return text[env.Text.Language()] }

// sentences joins those that are not empty.
func sentences(parts ...string) (text string) {
	for _, part := range parts {
		text = ui.Join(text, part)
	}
	return text
}

func hintKeys() []input.Key { return ui.Keys("h", input.RT(input.PadA)) }
