// Package screen is the screens of Nine Men's Morris: the game, the analysis
// board, setting a position up, trying a mistake again, and the board of the lessons.
package screen

import (
	"minemill/game/learn/lesson"
	"minemill/game/route"
	"minemill/game/scene"
	"minemill/game/ui"
	"minemill/morris"
)

// base is the environment, with what every Morris screen says and shows alike.
type base struct{ *scene.Env }

// Rules returns the way to the rules, which leaves the screen as it is.
func (b base) Rules() ui.Command { return b.Env.Rules(lesson.Morris) }

// rulesCommand is Rules for the rules that are in force.
func (b base) rulesCommand(rules morris.Rules) ui.Command {
	return b.RulesAt(route.Pages{Game: lesson.Morris, Rules: rules})
}

// generalGroup ends every menu.
func (b base) generalGroup() scene.Group { return b.generalGroupWith(b.Rules()) }

func (b base) generalGroupWith(rules ui.Command) scene.Group {
	group := b.GeneralGroup()
	group.Items = append([]ui.Command{rules}, group.Items...)
	return group
}
