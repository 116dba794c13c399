package screen

import (
	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// kindWords has the ids of each kind's name, and of the line that explains it.
var kindWords = map[minesweeper.BoardKind]struct{ name, about string }{
	minesweeper.Ordinary:   {"mines.ordinary", "mines.ordinaryAbout"},
	minesweeper.NoGuess:    {"mines.noGuess", "mines.noGuessAbout"},
	minesweeper.HardLogic:  {"mines.hardLogic", "mines.hardLogicAbout"},
	minesweeper.Tournament: {"mines.tournament", "mines.tournamentAbout"},
}

func kindName(e *Env, kind minesweeper.BoardKind) string { return e.T(kindWords[kind].name) }

// choiceButton names the size and the kind of board, and opens the choice of them. The
// daily board, which is the same for everyone, has its date there, and a stage its name.
func (s *Scene) choiceButton() *ui.Widget {
	e, board := s.env, s.play.Board()
	if s.onDaily() {
		return dailyBanner(e, s.play.Saved().Daily).MinWidth(160)
	}
	if s.onStage() {
		return s.stageButton()
	}
	name, kind := sizeName(e, board.Size), kindName(e, board.Kind)
	button := ui.Button("choice", name, s.askBoard).Noted(kind + " ›").MinWidth(130)
	return button.Describe(ui.Join(kind, e.T("mines.choose")))
}

// askBoard opens the choice of the next board.
func (s *Scene) askBoard() {
	e, chosen := s.env, s.play.NextBoard()
	e.OpenDialog(shell.Dialog{Title: e.T("mines.choose"), Cross: true, Width: 540, Focus: "size", View: func() *ui.Widget {
		form := ui.Column(12,
			ui.Column(6, s.sizeChoice(&chosen), ui.Note(aboutBoard(e, chosen))),
			kindChoice(e, &chosen),
			ui.Button("start", e.T("common.newGame"), e.Closing(func() { s.newGame(chosen) })).Primary())
		form.Handle = func(_ *ui.Widget, a input.Action) bool {
			commands := s.sizeCommands(chosen.Kind)
			for i, c := range commands {
				commands[i].Do = e.Closing(c.Do)
			}
			return ui.Run(commands, a)
		}
		return form
	}})
}

// sizeChoice returns the sizes that have a name, and the way to all others.
func (s *Scene) sizeChoice(chosen *history.Board) *ui.Widget {
	var custom minesweeper.Size // stands for every other size
	e, options, shown := s.env, namedSizes(), custom
	for i, option := range options {
		options[i].Label = e.T(option.Label)
		if option.Value == chosen.Size {
			shown = option.Value
		}
	}
	options = append(options, ui.Option[minesweeper.Size]{Value: custom, Label: e.T("mines.custom")})
	return ui.Choice("size", e.T("mines.boardSize"), shown, func(size minesweeper.Size) {
		if size == custom {
			e.CloseDialog()
			s.askCustom(chosen.Kind)
		} else {
			chosen.Size = size
		}
	}, options...)
}

func kindChoice(e *Env, chosen *history.Board) *ui.Widget {
	var options []ui.Option[minesweeper.BoardKind]
	for _, kind := range minesweeper.BoardKinds() {
		about := e.T(kindWords[kind].about)
		options = append(options, ui.Option[minesweeper.BoardKind]{Value: kind, Label: kindName(e, kind), Detail: about})
	}
	return ui.Choice("kind", e.T("mines.boardKind"), chosen.Kind, func(kind minesweeper.BoardKind) { chosen.Kind = kind }, options...)
}

// aboutBoard gives the measures of a board, and what there is to beat on it.
func aboutBoard(e *Env, board history.Board) string {
	size, tally := board.Size, e.History.Tally(board)
	text := e.N("mines.customName", size.Mines, i18n.Args{"columns": size.Width, "rows": size.Height}) + " · "
	best, ok := tally.Best()
	if !ok {
		return text + e.T("mines.noBestTime")
	}
	text += e.T("mines.bestTime") + ": " + e.WithUnit(e.Seconds(best))
	if tally.Streak > 1 {
		text += " · " + e.N("mines.winsInARow", tally.Streak)
	}
	return text
}
