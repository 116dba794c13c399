package screen

import (
	"errors"

	"minemill/game/input"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/solver"
)

// fileCommands returns the ways to take a game out of the window: its position
// as shown, and, if the player may know its mines, its board and whole replay.
func fileCommands(e *Env, shown *minesweeper.Game, whole minesweeper.Replay, minesKnown bool) []ui.Command {
	return []ui.Command{
		e.SaveCommand(func() { offerSaving(e, shown.Position(), whole, minesKnown) }),
		{Name: e.T("mines.copy"), Keys: ui.Keys(input.Ctrl("c")), Do: func() { e.Copy(shown.Position().String() + "\n") }},
	}
}

// offerSaving asks what to save, unless only the position can be, and then where.
func offerSaving(e *Env, position minesweeper.Position, replay minesweeper.Replay, minesKnown bool) {
	saving := func(label, extension string, content func() ([]byte, error)) ui.Command {
		return ui.Command{Name: e.T(label), Do: func() { e.ShowSave(e.FileName("minesweeper", extension), content) }}
	}
	savePosition := saving("mines.savePosition", ".mine", func() ([]byte, error) { return []byte(position.String() + "\n"), nil })
	if !minesKnown || replay.Layout() == nil {
		savePosition.Do()
		return
	}
	e.OpenMenu("more", e.T("mines.save"), func() []shell.Group {
		return []shell.Group{{Title: e.T("mines.save"), Items: []ui.Command{
			saving("mines.saveReplay", ".rawvf", func() ([]byte, error) { return format.RAWVF(replay) }),
			saving("mines.saveBoard", ".mbf", func() ([]byte, error) { return format.MBF(replay.Layout()), nil }),
			savePosition,
		}}}
	})
}

var faultMessages = map[format.FileFault]string{
	format.CutOff:         "mineFile.cutOff",
	format.BadHead:        "mineFile.badHead",
	format.BadRow:         "mineFile.badRow",
	format.BadLetter:      "mineFile.badLetter",
	format.ExtraRow:       "mineFile.extraRow",
	format.SecondBoard:    "mineFile.secondBoard",
	format.WrongMineCount: "mineFile.wrongMineCount",
	format.MisplacedMine:  "mineFile.misplacedMine",
	format.BadEvent:       "mineFile.badEvent",
	format.LongLine:       "mineFile.longLine",
	format.Damaged:        "mineFile.damaged",
	format.UnknownVersion: "mineFile.unknownVersion",
	format.UnknownMode:    "mineFile.unknownMode",
	format.NoMines:        "mineFile.noMines",
}

// Explain puts the fault of a Minesweeper file into words, if err is one.
func (e *Env) Explain(err error) (string, bool) {
	if fault, ok := errors.AsType[*format.FileError](err); ok {
		details := i18n.Args{"got": fault.Got, "want": fault.Want, "letter": string(fault.Letter), "form": fault.Form}
		text := e.T(faultMessages[fault.Fault], place(fault.Cell), details)
		if fault.Line > 0 {
			text = e.T("mineFile.atLine", i18n.Args{"line": fault.Line, "fault": text})
		}
		return text, true
	}
	if fault, ok := errors.AsType[*minesweeper.SizeError](err); ok {
		id := "mineFile.badMineCount"
		if fault.Fault != minesweeper.BadMineCount {
			id = "mineFile.badSide"
		}
		return e.T(id, i18n.Args{"limit": fault.Limit, "side": minesweeper.MaxSide}), true
	}
	if fault, ok := errors.AsType[*solver.ImpossibleError](err); ok {
		if fault.Total {
			return e.T("mineFile.impossibleTotal"), true
		}
		return e.T("mineFile.impossible", place(fault.Cell)), true
	}
	if errors.Is(err, solver.ErrTooHard) {
		return e.T("mines.tooHard"), true
	}
	return "", false
}

func place(c minesweeper.Cell) i18n.Args { return i18n.Args{"row": c.Row + 1, "column": c.Col + 1} }
