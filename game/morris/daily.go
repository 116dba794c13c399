package morris

import "minemill/game/shell"

// Daily returns the daily puzzle.
func (g *Game) Daily() shell.Daily { return g.Env.Daily() }
