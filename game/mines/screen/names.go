package screen

import (
	"minemill/game/mines/history"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// standardSizes returns the three usual sizes, with the ids of their names.
func standardSizes() []ui.Option[minesweeper.Size] {
	return []ui.Option[minesweeper.Size]{
		{Value: minesweeper.Beginner(), Label: "mines.beginner"},
		{Value: minesweeper.Intermediate(), Label: "mines.intermediate"},
		{Value: minesweeper.Expert(), Label: "mines.expert"},
	}
}

// namedSizes returns every size that has a name.
func namedSizes() []ui.Option[minesweeper.Size] {
	return append(standardSizes(), ui.Option[minesweeper.Size]{Value: minesweeper.ClassicBeginner(), Label: "mines.classic"})
}

// sizeName returns the name of a size, or its measures if it has none.
func sizeName(e *Env, size minesweeper.Size) string {
	for _, named := range namedSizes() {
		if named.Value == size {
			return e.T(named.Label)
		}
	}
	return e.N("mines.customName", size.Mines, i18n.Args{"columns": size.Width, "rows": size.Height})
}

// boardName returns the name of a kind of game.
func boardName(e *Env, kind history.Board) string {
	if kind.Kind != minesweeper.Ordinary {
		return sizeName(e, kind.Size) + " · " + kindName(e, kind.Kind)
	}
	return sizeName(e, kind.Size)
}

func gameName(e *Env, game history.Game) string {
	if game.Daily != "" {
		return e.T("daily.name", i18n.Args{"date": e.Date(game.Daily.Time())})
	}
	if game.Stage != 0 {
		return stageNumber(e, game.Stage)
	}
	return boardName(e, game.Board())
}
