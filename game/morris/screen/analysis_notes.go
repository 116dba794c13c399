package screen

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"minemill/game/morris/analysis"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/morris"
	"minemill/morris/pgn"
)

// markWords has the marks that a player can give, best first, with their messages.
var markWords = []struct {
	mark pgn.Mark
	name string
}{
	{pgn.BrilliantMove, "morris.mark.brilliant"}, {pgn.GoodMove, "morris.mark.good"}, {pgn.InterestingMove, "morris.mark.interesting"},
	{pgn.DoubtfulMove, "morris.mark.doubtful"}, {pgn.Mistake, "morris.mark.mistake"}, {pgn.Blunder, "morris.mark.blunder"},
}

func (e *Env) markName(mark pgn.Mark) string {
	for _, word := range markWords {
		if word.mark == mark {
			return e.T(word.name)
		}
	}
	return e.T("morris.mark.none")
}

func (s *Analysis) markCommand() ui.Command {
	at := s.study.At()
	return ui.Command{Name: s.T("morris.mark.give"), Keys: ui.Keys("!"), Disabled: at.Parent() == nil, Do: func() {
		s.userMoved = true
		s.OpenDialog(shell.Dialog{Title: s.place(at), Cross: true, View: s.markChoice})
	}}
}

func (s *Analysis) markChoice() *ui.Widget {
	own, _ := analysis.OwnMark(s.study.At())
	button := func(mark pgn.Mark, label string) *ui.Widget {
		give := s.Closing(func() {
			s.study.SetMark(mark)
			s.Announce(s.markName(mark))
		})
		return ui.Button("mark/"+strconv.Itoa(int(mark)), label, give).Toggled(mark == own)
	}
	var buttons []*ui.Widget
	for _, word := range markWords {
		buttons = append(buttons, button(word.mark, word.mark.String()+"  "+s.T(word.name)))
	}
	return ui.Column(6, append(buttons, button(0, s.T("morris.mark.none")))...)
}

// headingCommand names a study, or corrects a game's players, event and date.
func (s *Analysis) headingCommand() ui.Command {
	name, event := s.T("morris.study.editGame"), s.T("morris.study.event")
	if s.study.Subject().Study {
		name, event = s.T("morris.study.editStudy"), s.T("morris.study.name")
	}
	return ui.Command{Name: name, Do: func() {
		s.userMoved = true
		d := &headingDialog{Analysis: s, typed: s.study.Tree().Heading(), eventLabel: event}
		s.OpenDialog(shell.Dialog{Title: strings.TrimRight(name, "\u00a0…"), Width: 500, View: d.view})
	}}
}

// headingDialog edits a game's heading.
type headingDialog struct {
	*Analysis
	typed      pgn.Heading
	eventLabel string
	badDate    bool
}

// longestTag is the most letters in a name that is typed.
const longestTag = 60

func (d *headingDialog) view() *ui.Widget {
	field := func(id, label string, value *string) *ui.Widget {
		return d.Field(id, label, *value, max(longestTag, utf8.RuneCountInString(*value)), func(typed string) { *value = typed })
	}
	save := ui.Button("save", d.T("morris.line.save"), d.save).Primary()
	return ui.Column(12,
		field("event", d.eventLabel, &d.typed.Event),
		ui.Tiles(ui.Gap, field("white", d.colour(morris.White), &d.typed.White), field("black", d.colour(morris.Black), &d.typed.Black)),
		field("date", d.T("records.date"), &d.typed.Date),
		ui.If(d.badDate, ui.Text(d.dateAdvice(), ui.Style{Size: ui.SmallSize, Ink: ui.BadInk}).Readable("badDate")),
		ui.Tiles(ui.Gap, d.CancelButton(), save))
}

func (d *headingDialog) dateAdvice() string {
	return d.T("morris.study.badDate", i18n.Args{"example": d.Now.Format("2006-01-02")})
}

// save takes an empty date for the one that the game came with.
func (d *headingDialog) save() {
	heading := d.typed
	switch date, readable := pgn.ParseDate(heading.Date); {
	case heading.Date == d.study.Tree().Heading().Date:
	case readable:
		heading.Date = date
	case strings.TrimSpace(heading.Date) == "":
		heading.Date = d.study.Tree().Tag("Date")
	default:
		d.badDate = true
		d.Focus("date")
		d.Announce(d.dateAdvice())
		return
	}
	d.CloseDialog()
	d.study.Correct(heading)
}

// scratchNote says that the moves of a study are not kept, and leads to naming it.
func (s *Analysis) scratchNote() *ui.Widget {
	if !s.study.IsScratch() || s.study.Homework() {
		return nil
	}
	text := ui.Text(s.T("morris.study.notKept"), ui.Style{Size: 13, Ink: ui.AccentInk})
	return ui.Row(0, text.Rest()).Pad(6, 0).MinHeight(moveRowHeight).Pressable("notKept", s.headingCommand().Do)
}

// worthTelling is the fewest edits to a study at which the player is told how to get it back.
const worthTelling = 6

// setScratchAside holds on to a study that is left without being kept.
func (s *Analysis) setScratchAside() {
	switch {
	case s.study.IsScratch() && s.study.Edits() > 0:
		s.scratch = new(s.study.Subject())
		if s.study.Edits() >= worthTelling {
			s.Toast(s.T("morris.study.setAside"))
		}
	case !s.study.IsScratch() && s.scratch != nil && s.scratch.ID == s.study.Subject().ID:
		s.scratch = nil
	}
}

// scratchCommand opens the study that was last set aside.
func (e *Env) scratchCommand() ui.Command {
	return ui.Command{Name: e.T("morris.study.resume"), Disabled: e.scratch == nil, Do: func() {
		e.OpenAnalysis(analysis.Subject{Game: *e.scratch})
	}}
}
