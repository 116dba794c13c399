package screen

import (
	"minemill/game/internal/records"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/settings"
	"minemill/game/internal/ui"
	"minemill/morris"
)

// chooseOpponent asks whom to play and who begins. Only when the game is to
// start, and may, do the answers become the settings that start reads.
func (w words) chooseOpponent(title, whoBegins string, start func()) {
	chosen := w.Settings()
	if chosen.Opponent != records.Human {
		chosen.Level = chosen.Opponent
	}
	begin := func() {
		w.Change(func(s *settings.Settings) {
			s.Opponent, s.Level, s.ComputerStarts = chosen.Opponent, chosen.Level, chosen.ComputerStarts
		})
		start()
	}
	w.OpenDialog(scene.Dialog{Title: title, Width: 500, View: func() *ui.Widget {
		alone := chosen.Opponent != records.Human
		setAlone := func(alone bool) {
			if chosen.Opponent = records.Human; alone {
				chosen.Opponent = chosen.Level
			}
		}
		var levels []ui.Option[records.Opponent]
		for _, level := range []records.Opponent{records.Easy, records.Medium, records.Hard, records.Master} {
			levels = append(levels, ui.Option[records.Opponent]{Value: level, Label: OpponentName(w.Env, level)})
		}
		setLevel := func(level records.Opponent) { chosen.Opponent, chosen.Level = level, level }
		level := ui.Choice("level", w.T("morris.new.level"), chosen.Level, setLevel, levels...).Captioned("")
		starter := ui.Choice("starts", whoBegins, chosen.ComputerStarts, func(on bool) { chosen.ComputerStarts = on },
			ui.Option[bool]{Value: false, Label: w.name(you)}, ui.Option[bool]{Value: true, Label: w.name(computer)}).Captioned("")
		return ui.Column(14,
			ui.Choice("against", w.T("morris.new.opponent"), alone, setAlone,
				ui.Option[bool]{Value: true, Label: w.name(computer)}, ui.Option[bool]{Value: false, Label: OpponentName(w.Env, records.Human)}).Captioned(""),
			ui.If(alone, level),
			ui.Column(0, ui.Note(w.about(chosen.Opponent)), ui.Note(w.score(chosen.Opponent))).Readable("about"),
			ui.If(alone, starter),
			ui.Tiles(ui.Gap,
				ui.Button("cancel", w.T("common.cancel"), w.CloseDialog),
				ui.Button("start", w.T("morris.new.start"), w.Closing(func() { w.discard(begin) })).Primary(),
			),
		)
	}})
}

func (w words) about(opponent records.Opponent) string {
	return w.T(map[records.Opponent]string{
		records.Easy: "morris.about.easy", records.Medium: "morris.about.medium", records.Hard: "morris.about.hard",
		records.Master: "morris.about.master", records.Human: "morris.about.human",
	}[opponent])
}

// playOn starts a practice game from the end of a record.
func (w words) playOn(record morris.Record) {
	w.chooseOpponent(w.T("morris.do.playOn"), w.T("morris.new.movesFirst"), func() {
		w.Go(route.MorrisPractice{From: record})
	})
}
