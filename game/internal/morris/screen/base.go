// Package screen is the screens of Nine Men's Morris: the game, the review of a
// game or a position, setting a position up, and the board of the lessons.
package screen

import (
	"minemill/game/internal/learn/lesson"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
)

// base is the environment, with what every Morris screen says and shows alike.
type base struct{ *scene.Env }

// Rules returns the way to the rules, which leaves the screen as it is.
func (b base) Rules() ui.Command { return b.Env.Rules(lesson.Morris) }

// generalGroup ends every menu.
func (b base) generalGroup() scene.Group { return b.generalGroupWith(b.Rules()) }

func (b base) generalGroupWith(rules ui.Command) scene.Group {
	group := b.GeneralGroup()
	group.Items = append(group.Items, rules)
	return group
}
