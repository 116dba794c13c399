package screen

import (
	"cmp"
	"errors"
	"strings"

	"minemill/game/input"
	"minemill/game/mines/history"
	"minemill/game/mines/prefs"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/solver"
)

// gameFiles is the ways to take a game out of the window: its position as shown, and,
// if the player may know its mines, its board and whole replay.
type gameFiles struct {
	env        *Env
	shown      *minesweeper.Game
	whole      Viewing
	minesKnown bool
}

func (f gameFiles) commands() []ui.Command {
	e := f.env
	return []ui.Command{
		e.SaveCommand(f.offerSaving),
		{Name: e.T("mines.copy"), Keys: ui.Keys(input.Ctrl("c")), Do: func() { e.Copy(f.shown.Position().String() + "\n") }},
	}
}

// offerSaving asks what to save, unless only the position can be, and then where.
func (f gameFiles) offerSaving() {
	e, position, replay := f.env, f.shown.Position(), f.env.signer().signed(f.whole.Game)
	saving := func(label, extension string, content func() ([]byte, error)) ui.Command {
		return ui.Command{Name: e.T(label), Do: func() { e.ShowSave(e.FileName("minesweeper", extension), content) }}
	}
	savePosition := saving("mines.savePosition", ".mine", func() ([]byte, error) { return []byte(position.String() + "\n"), nil })
	if !f.minesKnown || replay.Layout() == nil {
		savePosition.Do()
		return
	}
	options := format.EVFOptions{PointerHeld: f.whole.PointerHeld}
	name := ui.Command{Name: e.T("mines.changeName"), Note: replay.Origin().Player, Disabled: !isOwn(f.whole.Game), Do: f.askName}
	e.OpenMenu("more", e.T("mines.save"), func() []shell.Group {
		return []shell.Group{{Title: e.T("mines.save"), Items: []ui.Command{
			saving("mines.saveEVF", ".evf", func() ([]byte, error) { return format.EVF(replay, options) }),
			saving("mines.saveReplay", ".rawvf", func() ([]byte, error) { return format.RAWVF(replay) }),
			saving("mines.saveBoard", ".mbf", func() ([]byte, error) { return format.MBF(replay.Layout()), nil }),
			savePosition,
		}}, {Items: enabled(name)}}
	})
}

// isOwn reports whether a game was played here, and did not come from a file.
func isOwn(replay minesweeper.Replay) bool {
	origin := replay.Origin()
	return origin.PlayedHere() && origin.Program == "" && origin.Player == ""
}

// signer decides whose name a saved replay carries. Any goroutine may use it.
type signer struct {
	player string
	claims history.Claims
}

func (e *Env) signer() signer { return signer{e.Prefs().PlayerName, e.History.Claims()} }

// signed returns a replay with the player's name if it is theirs, and else with its own, as the player has corrected it.
func (s signer) signed(replay minesweeper.Replay) minesweeper.Replay {
	origin := replay.Origin()
	if isOwn(replay) {
		origin.Player = s.player
	} else {
		origin.Player = cmp.Or(s.claims[origin.Player].Corrected, origin.Player)
	}
	return replay.WithOrigin(origin)
}

// askName lets the player change the name that their replays are saved with, and leads back to the saving.
func (f gameFiles) askName() {
	e := f.env
	name := e.Prefs().PlayerName
	keep := func() {
		e.changePrefs(func(s *prefs.Settings) { s.PlayerName = strings.TrimSpace(name) })
		f.offerSaving()
	}
	form := func() *ui.Widget {
		return ui.Column(14,
			e.Field("playerName", e.T("mines.name"), name, prefs.LongestName, func(typed string) { name = typed }),
			ui.Tiles(ui.Gap,
				ui.Button("no", e.T("common.cancel"), e.Closing(f.offerSaving)),
				ui.Button("yes", e.T("keyboard.done"), e.Closing(keep)).Primary()))
	}
	e.OpenDialog(shell.Dialog{Title: e.T("mines.nameTitle"), Text: e.T("mines.nameText"), Dismissed: f.offerSaving, View: form})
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
