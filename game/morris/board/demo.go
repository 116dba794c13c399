package board

import (
	"time"

	"minemill/game/input"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/i18n"
)

// demoPace is the time from one move of a demonstration to the next.
const demoPace = 1100 * time.Millisecond

// demo plays a line on the board, move by move, and leaves the model as it is.
// The zero value is idle.
type demo struct {
	line  reason.Line
	shown int // of its moves
	due   time.Time
	over  session.View // what the model showed when it began
}

func (d *demo) running() bool { return !d.line.Empty() }

func (d *demo) outdatedBy(v session.View) bool {
	return v.Position != d.over.Position || v.Pieces != d.over.Pieces || v.Selected != d.over.Selected
}

func (d *demo) view() session.View {
	v := session.ViewAt(d.line.Start)
	if d.shown > 0 {
		v = session.ViewAfter(d.line.Position(d.shown-1), d.line.Moves[d.shown-1])
	}
	v.Player, v.Waiting = d.over.Player, true
	return v
}

// DemoCommand returns the command that plays a line on the board, or goes back
// from one that is being shown.
func (c *Controller) DemoCommand(line reason.Line) ui.Command {
	keys := ui.Keys("k", input.RT(input.PadB))
	if c.demo.running() {
		return ui.Command{Name: c.env.T("morris.demo.stop"), Keys: keys, Do: func() { c.stopDemo() }}
	}
	return ui.Command{Name: c.env.T("morris.demo.start"), Keys: keys, Disabled: line.Empty(), Do: func() {
		c.demo = demo{line: line, due: c.env.Now.Add(demoPace / 2), over: c.model.View()}
		headline, _, _ := c.Demo()
		c.env.Announce(headline)
	}}
}

// lineEndMessages leaves out reason.TakesPiece, which the words on the last move tell.
var lineEndMessages = map[reason.End]string{
	reason.Holds:     "morris.demo.holds",
	reason.WinsLater: "morris.demo.winsLater",
	reason.RunsMill:  "morris.demo.runsMill",
	reason.WinsPiece: "morris.demo.winsPiece",
	reason.TakesLast: "morris.demo.wins",
	reason.ShutsIn:   "morris.demo.shutsIn",
}

// Demo returns what to say in place of the status while a line is shown.
func (c *Controller) Demo() (headline, detail string, running bool) {
	d, text := c.demo, c.env.Text
	if !d.running() {
		return "", "", false
	}
	if d.shown > 0 {
		mover := d.line.Position(d.shown - 1).Turn()
		detail = othersMoves.tell(text, SideName(text, mover), d.line.Moves[d.shown-1])
	}
	if end, ok := lineEndMessages[d.line.End]; ok && d.shown == len(d.line.Moves) {
		detail = ui.Join(detail, text.Get(end, i18n.Args{"side": SideName(text, d.line.Side)}))
	}
	return text.Get("morris.demo.whatIf", i18n.Args{"move": MoveName(text, d.line.Moves[0])}), detail, true
}

// advanceDemo plays the next move of a line when it is due, and drops the line if the
// model has moved on. It reports whether the board has changed.
func (c *Controller) advanceDemo() bool {
	switch d := &c.demo; {
	case !d.running():
		return false
	case d.outdatedBy(c.model.View()):
		*d = demo{}
	case d.shown == len(d.line.Moves) || c.env.Now.Before(d.due):
		return false
	default:
		c.env.Play(SoundOf(d.line.Moves[d.shown]))
		d.shown, d.due = d.shown+1, c.env.Now.Add(demoPace)
		_, detail, _ := c.Demo()
		c.env.Announce(detail)
	}
	return true
}

// stopDemo reports whether there was one to stop.
func (c *Controller) stopDemo() bool {
	if !c.demo.running() {
		return false
	}
	c.demo = demo{}
	c.env.Announce(c.env.T("morris.demo.stopped"))
	return true
}

// demoFrame tells a line that is only shown from the game itself.
func (d drawing) demoFrame() {
	d.Mark("demonstration", func() { d.Outline(d.Rect, d.corner(), max(3, d.pen()*1.3), d.hint) })
}
