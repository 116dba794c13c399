package mines

import "minemill/game/shell"

// Daily returns the daily board.
func (g *Game) Daily() shell.Daily { return g.Env.Daily() }
