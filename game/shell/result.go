package shell

import (
	"slices"
	"strconv"
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/ui"
	"minemill/game/ui/paint"
)

// Result is how a game ended, in the player's words.
type Result struct {
	Outcome  Outcome
	End      *GameEnd
	Headline string
	Figure   string // the one that matters most, such as the time; may be empty
	Remarks  []Remark
	Figures  []Figure
	Extras   []*ui.Widget // the game's own, such as a graph or advice
	Actions  []Action
	Again    ui.Command

	Emblem  func(size float64) *ui.Widget // in place of the outcome's badge, such as stars; may be nil
	Details []*ui.Widget                  // after the figures, where Extras come before them on a ResultCard
	Offers  []Action                      // that only some results have, so they stand above the buttons that stay put
}

func (r Result) emblem(size float64) *ui.Widget {
	if r.Emblem != nil {
		return r.Emblem(size)
	}
	return r.Outcome.badge(r.End, size)
}

// Remark is a line about a result, such as how it compares with the old best.
type Remark struct {
	Text string
	Tone ui.Tone
}

// Figure is a number with its caption. About, which may be empty, explains it
// to a player who presses it.
type Figure struct{ Caption, Value, About string }

// Action is a command with the ID of its button.
type Action struct {
	ID string
	ui.Command
}

// Spoken returns the result as a screen reader is to say it.
func (r Result) Spoken() string {
	text := ui.Join(r.Headline, r.Figure)
	for _, remark := range r.Remarks {
		text = ui.Join(text, remark.Text)
	}
	return text
}

// GameEnd is the moment at which a game ended. The zero value is long ago.
type GameEnd struct {
	at      time.Time
	lastKey time.Time // that the board has had since
	page    int       // of a result that is too long for its card
}

// EndNow returns the end of a game that has just ended.
func (e *Env) EndNow() GameEnd { return GameEnd{at: e.Now, lastKey: e.Now} }

// At returns the moment, which a result's motion starts from.
func (g *GameEnd) At() time.Time { return g.at }

// quietBeforeAgain is longer than the gaps between the keys of a player who has
// not yet seen that the game is over.
const quietBeforeAgain = 700 * time.Millisecond

// EnterPlaysAgain makes Enter and A on a finished game's board start another,
// once the player has paused. It returns the board.
func (e *Env) EnterPlaysAgain(board *ui.Widget, r Result) *ui.Widget {
	handle := board.Handle
	board.Handle = func(w *ui.Widget, a input.Action) bool {
		if a.Kind == input.KeyPress {
			paused := e.Now.Sub(r.End.lastKey) >= quietBeforeAgain
			if _, travels := a.Direction(); travels || a.Confirms() {
				r.End.lastKey = e.Now
			}
			if a.Is(input.Enter, input.PadA) {
				if paused && !a.Repeat && !r.Again.Disabled {
					r.Again.Do()
				}
				return true
			}
		}
		return handle != nil && handle(w, a)
	}
	return board
}

// ResultPanel returns a result on a card, for a column beside the board. Give
// it Grow: where it is short the upper part scrolls, and the actions stay.
func (e *Env) ResultPanel(r Result) *ui.Widget {
	const margin = 8 // inside the scroll, for the focus ring and the bar
	body := ui.Scroll("resultBody", e.resultBody(r).Pad(margin+6, margin)).MinHeight(100).Grow()
	return ui.Column(4, body, ui.Column(0, e.ResultActions(r)).Pad(margin+6, margin)).Card().Pad(6, 10)
}

// ShowResult opens the whole of a result as a dialog.
func (e *Env) ShowResult(result func() Result) {
	const mostWidth, frame, mostHeight = 400, 130, 620 // frame is the dialog's title and margins
	e.OpenDialog(Dialog{Title: e.T("result.title"), Cross: true, Focus: "playAgain", View: func() *ui.Widget {
		r := result()
		var commands []ui.Command
		closing := func(actions []Action) (closers []Action) {
			for _, action := range actions {
				commands = append(commands, action.Command)
				closers = append(closers, Action{action.ID, e.chosenFromMenu(action.Command)})
			}
			return closers
		}
		r.Again = e.chosenFromMenu(r.Again)
		r.Actions = closing(r.Actions)
		r.Offers = closing(r.Offers)
		w := e.resultSheet(r, geom.Size{W: min(mostWidth, e.Window.W-40), H: min(mostHeight, e.Window.H-frame)})
		w.Handle = e.keysOf(commands)
		return w
	}})
}

func (e *Env) resultBody(r Result) *ui.Widget {
	lines := e.figureLines(r)
	extras := slices.Concat(r.Extras, r.Details)
	return ui.Column(14, resultHead(r), ui.If(len(lines) > 0, ui.Column(6, lines...)), ui.If(len(extras) > 0, ui.Column(ui.Gap, extras...)))
}

func (e *Env) figureLines(r Result) (lines []*ui.Widget) {
	const perLine = 3
	for i := 0; i < len(r.Figures); i += perLine {
		cells := make([]*ui.Widget, perLine)
		for j := range cells {
			cells[j] = new(ui.Widget)
			if i+j < len(r.Figures) {
				cells[j] = e.resultFigure("figure/"+strconv.Itoa(i+j), r.Figures[i+j])
			}
		}
		filled := cells[:min(perLine, len(r.Figures)-i)]
		lines = append(lines, ui.Fit(ui.Even(ui.Gap, cells...).Squeezable(), ui.Tiles(ui.Gap, filled...)))
	}
	return lines
}

func resultHead(r Result) *ui.Widget {
	headline := ui.Row(12, r.emblem(36), ui.Text(r.Headline, ui.Style{Size: 21, Bold: true, Ink: r.Outcome.ink()}).Grow())
	var lines []*ui.Widget
	for _, remark := range r.Remarks {
		lines = append(lines, ui.Text(remark.Text, ui.Style{Size: 15, Ink: remark.Tone.Ink()}))
	}
	below := ui.If(len(lines) > 0, ui.Column(2, lines...).Grow())
	if r.Figure != "" {
		figure := func(size float64) *ui.Widget { return ui.Text(r.Figure, ui.Style{Size: size, Bold: true}) }
		below = ui.Fit(ui.Row(20, figure(54), below), ui.Column(0, figure(44), below))
	}
	head := ui.Column(2, headline, below)
	head.Label = r.Spoken()
	return head.Readable("result")
}

func (e *Env) resultFigure(id string, f Figure) *ui.Widget {
	caption := ui.Text(f.Caption, ui.Style{Size: 13, Ink: ui.SoftInk})
	w := ui.Column(0, caption, ui.Spacer(), ui.Text(f.Value, ui.Style{Size: 22, Bold: true}))
	w.Label = f.Caption + ": " + f.Value
	if f.About == "" {
		return w.Readable(id)
	}
	return w.Pressable(id, func() { e.Toast(f.About) }).Describe(f.About)
}

// ResultActions returns a result's buttons, with the one that plays again last.
func (e *Env) ResultActions(r Result) *ui.Widget {
	return ui.Column(ui.Gap, actionTiles(r.Offers), actionTiles(r.Actions), r.AgainButton())
}

// AgainButton returns the result's main button, or nil if it has none.
func (r Result) AgainButton() *ui.Widget {
	return ui.If(r.Again.Do != nil, r.Again.Button("playAgain").Prompt(input.Enter, input.PadA).Primary())
}

func actionTiles(actions []Action) *ui.Widget {
	var buttons []*ui.Widget
	for _, action := range actions {
		buttons = append(buttons, action.Button(action.ID))
	}
	return ui.If(len(buttons) > 0, ui.Tiles(ui.Gap, buttons...))
}

// ResultStripHeight is the height of a ResultStrip at any width.
const ResultStripHeight = 50

// ResultStrip returns as much of a result as fits on one low card. Pressing it
// shows the rest.
func (e *Env) ResultStrip(result func() Result) *ui.Widget {
	r := result()
	badge, arrow := r.emblem(32), ui.Symbol(ui.IconForward, 14, ui.SoftInk)
	bold := func(text string, size float64, ink ui.Ink) *ui.Widget {
		return ui.Line(text, ui.Style{Size: size, Bold: true, Ink: ink})
	}
	remarks := func(most int) *ui.Widget {
		var lines []*ui.Widget
		for _, remark := range r.Remarks[:min(most, len(r.Remarks))] {
			wholeOrNone := ui.Fit(ui.Line(remark.Text, ui.Style{Size: 13, Ink: remark.Tone.Ink()}), new(ui.Widget))
			lines = append(lines, wholeOrNone)
		}
		return ui.Column(0, lines...)
	}
	var alternatives []*ui.Widget
	for n := min(len(r.Figures), 5); n >= 0; n-- {
		figure := ui.If(r.Figure != "", bold(r.Figure, 28, ui.PlainInk))
		parts := []*ui.Widget{badge, bold(r.Headline, 19, r.Outcome.ink()), figure, remarks(2).Grow()}
		for _, f := range r.Figures[:n] {
			parts = append(parts, ui.Stat(f.Caption, f.Value, 18))
		}
		alternatives = append(alternatives, ui.Row(16, append(parts, arrow)...))
	}
	second := remarks(1).Rest()
	if r.Figure != "" {
		second = bold(r.Figure, 15, ui.PlainInk)
	}
	words := ui.Column(0, bold(r.Headline, 16, r.Outcome.ink()), remarks(1).Rest()).Grow()
	alternatives = append(alternatives,
		ui.Row(10, badge, words, ui.If(r.Figure != "", bold(r.Figure, 24, ui.PlainInk)), arrow),
		ui.Row(6, badge, ui.Column(0, bold(r.Headline, 15, r.Outcome.ink()), second).Grow()))
	strip := ui.Row(0, ui.Fit(alternatives...).Grow()).Pad(10, 0).MinHeight(ResultStripHeight)
	strip.Label = r.Spoken()
	strip.Pressable("result", func() { e.ShowResult(result) }).Describe(e.T("result.details"))
	strip.Paint = func(p *ui.Painter, w *ui.Widget) {
		fill := p.Theme.Card
		if _, over := p.Hover(w); over {
			fill = p.Theme.Raised
		}
		p.Box(w.Rect, ui.CardRadius, fill, paint.Mix(p.Theme.Line, p.Theme.Color(r.Outcome.ink()), 0.6))
	}
	return strip
}

// AdviceRow returns a line of advice for a result's Extras, with a verb that
// says what pressing it does. With no do it is only read.
func (e *Env) AdviceRow(id, text, verb string, do func()) *ui.Widget {
	words := ui.Text(text, ui.Style{Size: 15}).Grow()
	link := ui.If(do != nil, ui.Text(verb, ui.Style{Size: ui.SmallSize, Bold: true, Ink: ui.AccentInk}))
	w := ui.Row(0, ui.Fit(ui.Row(12, words, link).Squeezable(), ui.Column(2, words, link)).Grow()).Pad(14, ui.Gap).MinHeight(44)
	w.Label = text
	if do != nil {
		w.Label = ui.Join(text, verb)
		w.Role = access.RoleButton
		w.Activate = do
	}
	w.Paint = func(p *ui.Painter, w *ui.Widget) {
		fill := p.Theme.Background
		if _, over := p.Hover(w); over && do != nil {
			fill = p.Theme.Raised
		}
		p.Box(w.Rect, ui.ControlRadius, fill, paint.Mix(fill, p.Theme.Line, 0.5))
	}
	return w.Readable(id)
}
