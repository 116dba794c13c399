package board

import (
	"slices"
	"strings"

	"minemill/game/input"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
)

// questions returns the commands that ask the board, for those who cannot see it.
func (c *Controller) questions() []ui.Command {
	text := c.env.Text
	ask := func(id string, key, pad input.Key, answer func(session.View) string) ui.Command {
		return ui.Command{Name: text.Get(id), Keys: ui.Keys(key, input.LT(pad)), Do: func() { c.env.Toast(answer(c.View())) }}
	}
	commands := []ui.Command{
		ask("morris.ask.mine", "p", input.PadX, func(v session.View) string { return pieces(text, v, v.Player) }),
		ask("morris.ask.theirs", "t", input.PadY, func(v session.View) string { return pieces(text, v, v.Player.Other()) }),
		ask("morris.ask.lines", "l", input.PadA, func(v session.View) string { return linesThrough(text, v, c.widget.focus) }),
		ask("morris.ask.status", "s", input.PadDown, func(session.View) string { return c.screen.Status() }),
	}
	if c.screen.Use == Editing {
		return commands
	}
	return append(commands,
		ask("morris.ask.moves", "w", input.PadUp, c.choices),
		ask("morris.ask.last", "j", input.PadB, func(session.View) string { return c.LastMove() }))
}

// Describe says where all the pieces are.
func (c *Controller) Describe() string {
	v := c.View()
	return ui.Join(pieces(c.env.Text, v, morris.White), pieces(c.env.Text, v, morris.Black))
}

func pieces(text *i18n.Catalog, v session.View, side morris.Side) string {
	args := i18n.Args{"side": SideName(text, side), "points": Names(text, v.Pieces[side])}
	answer := text.Get("morris.ask.pieces", args)
	if v.Pieces[side] == 0 {
		answer = text.Get("morris.ask.noPieces", args)
	}
	if v.Hands[side] > 0 {
		answer = ui.Join(answer, text.Count("morris.ask.inHand", v.Hands[side]))
	}
	return answer
}

// linesThrough reads out the row, the column and any diagonal through a point.
func linesThrough(text *i18n.Catalog, v session.View, through morris.Point) string {
	read := func(line morris.Points) string {
		var points []string
		for _, p := range morris.ReadingOrder() {
			if line.Has(p) {
				points = append(points, p.String()+" "+content(text, v, p))
			}
		}
		return strings.Join(points, ", ")
	}
	straight := through.Lines()
	answer := text.Get("morris.ask.rowAndColumn", i18n.Args{"row": read(straight[0]), "column": read(straight[1])})
	for _, line := range v.Rules().LinesThrough(through) {
		if !slices.Contains(straight[:], line) {
			answer = ui.Join(answer, text.Get("morris.lines.diagonal", i18n.Args{"points": read(line)}))
		}
	}
	return answer
}

// choices says what the player may do next. It lists moves, but not what they might take.
func (c *Controller) choices(v session.View) string {
	text, p := c.env.Text, v.Position
	free := i18n.Args{"points": Names(text, p.Free())}
	switch {
	case v.Waiting:
		return c.screen.Status()
	case p.Outcome().Over():
		return text.Get("morris.refused.ended")
	case v.Takeable != 0:
		return takeable(text, v)
	case p.Phase(p.Turn()) == morris.Placing:
		return ui.Join(text.Get("morris.ask.canPlace", free), slides(text, p))
	case p.Phase(p.Turn()) == morris.Flying:
		return text.Get("morris.ask.canFly", free)
	}
	return slides(text, p)
}

// slides lists where each piece of the side to move can slide, or is "" if none can.
func slides(text *i18n.Catalog, p morris.Position) string {
	var slides []string
	for _, from := range morris.ReadingOrder() {
		if targets := p.Targets(from); targets != 0 {
			slides = append(slides, text.Get("morris.move.slide", i18n.Args{"from": from.String(), "to": Names(text, targets)}))
		}
	}
	if len(slides) == 0 {
		return ""
	}
	return strings.Join(slides, "; ") + "."
}
