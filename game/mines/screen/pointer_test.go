package screen_test

import (
	"testing"
	"time"

	"minemill/game/geom"
	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/game/settings"
	"minemill/minesweeper"
)

func TestLeftAndRightMakeOneChordInAnyOrder(t *testing.T) {
	for _, order := range [][4]input.Buttons{
		{input.Left, input.Right, input.Left, input.Right}, {input.Left, input.Right, input.Right, input.Left},
		{input.Right, input.Left, input.Left, input.Right}, {input.Right, input.Left, input.Right, input.Left},
	} {
		d := sitAt(t, field)
		d.flag(cell(0, 3))
		d.MoveTo(d.at(cell(0, 2)))
		d.Press(order[0])
		d.Press(order[1])
		d.Release(order[2])
		d.expect(cell(1, 3), "2")
		d.MoveTo(d.at(cell(3, 4)))
		d.Release(order[3])
		d.expect(cell(3, 4), "covered")
		if d.saved().Replay.Len() != 3 {
			t.Errorf("%v: %d moves, want an opening, a flag and a chord", order, d.saved().Replay.Len())
		}
	}
}

func TestTheOneAndAHalfClickKeepsItsFlag(t *testing.T) {
	d := sitAt(t, field)
	d.MoveTo(d.at(cell(0, 3)))
	d.Press(input.Right)
	d.expect(cell(0, 3), "flagged")
	d.MoveTo(d.at(cell(0, 2)))
	d.Press(input.Left)
	d.Release(input.Left)
	d.Release(input.Right)
	d.expect(cell(0, 3), "flagged")
	d.expect(cell(1, 3), "2")
}

func TestWhatOpensNothing(t *testing.T) {
	target := cell(1, 3)
	for name, act := range map[string]func(table){
		"too few flags":     func(d table) { d.click(cell(0, 2)); d.ClickAt(d.at(cell(0, 2)), input.Middle) },
		"a click on a flag": func(d table) { d.flag(target); d.click(target); d.Key(input.Enter, input.PadA, "f") },
		"right after left": func(d table) {
			d.MoveTo(d.at(target))
			d.Press(input.Left)
			d.Press(input.Right)
			d.Release(input.Right)
			d.Release(input.Left)
		},
		"sliding off": func(d table) {
			d.MoveTo(d.at(target))
			d.Press(input.Left)
			d.MoveTo(geom.Pt(5, 300))
			d.Release(input.Left)
		},
		"losing the focus": func(d table) {
			d.MoveTo(d.at(target))
			d.Press(input.Left)
			d.SetFocused(false)
			d.Release(input.Left)
		},
		"a new game in mid-press": func(d table) { d.MoveTo(d.at(target)); d.Press(input.Left); d.Key(input.F2); d.Release(input.Left) },
		"a second finger": func(d table) {
			d.Touch(d.at(target))
			d.Touch(d.at(target), d.at(cell(3, 3)))
			d.Touch(d.at(target))
			d.Touch()
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAt(t, field)
			act(d)
			d.expect(target, "covered")
		})
	}
}

func TestAPressShowsWhatItWouldOpen(t *testing.T) {
	d := sitAt(t, field)
	atRest := d.Shapes()
	sunk := func(c minesweeper.Cell) bool {
		at := d.at(c)
		return d.Shapes().RGBAAt(int(at.X), int(at.Y)) != atRest.RGBAAt(int(at.X), int(at.Y))
	}
	d.MoveTo(d.at(cell(0, 2)))
	d.Press(input.Middle)
	if !sunk(cell(0, 3)) || !sunk(cell(1, 3)) || sunk(cell(2, 3)) {
		t.Error("a held chord does not sink just the number's neighbours")
	}
	d.Release(input.Middle)
	if sunk(cell(0, 3)) {
		t.Error("a cell stays down")
	}
}

func TestALongPressDoesWhatAClickDoesNot(t *testing.T) {
	target := cell(1, 3)
	finger := func(d table) { d.Touch(d.at(target)); d.Pass(450 * time.Millisecond); d.Touch() }
	hold := func(d table) { d.Press(input.Left); d.Pass(450 * time.Millisecond); d.Release(input.Left) }
	mouse := func(d table) { d.MoveTo(d.at(target)); hold(d) }
	fingerAsMouse := func(d table) { d.JumpTo(d.at(target)); hold(d) }
	for name, c := range map[string]struct {
		hold     settings.HoldToFlag
		flagMode bool
		ms       int
		act      func(table)
		want     string
	}{
		"finger":                {settings.HoldAuto, false, 400, finger, "flagged"},
		"finger as left button": {settings.HoldAuto, false, 400, fingerAsMouse, "flagged"},
		"mouse":                 {settings.HoldAuto, false, 400, mouse, "2"},
		"mouse, on":             {settings.HoldOn, false, 400, mouse, "flagged"},
		"finger, off":           {settings.HoldOff, false, 400, finger, "2"},
		"finger, set longer":    {settings.HoldAuto, false, 800, finger, "2"},
		"Flag mode":             {settings.HoldAuto, true, 400, finger, "2"},
		"Flag mode, tap":        {settings.HoldAuto, true, 400, func(d table) { d.TapAt(d.at(target)) }, "flagged"},
	} {
		t.Run(name, func(t *testing.T) {
			d := sitAt(t, field)
			d.Change(func(s *settings.Settings) { s.HoldToFlag, s.LongPressMs = c.hold, c.ms })
			d.Change(settings.InSection(func(s *prefs.Settings) { s.FlagMode = c.flagMode }))
			c.act(d)
			d.expect(target, c.want)
		})
	}
}

func TestQuestionMarksFollowFlags(t *testing.T) {
	d := sitAt(t, field)
	d.Change(settings.InSection(func(s *prefs.Settings) { s.QuestionMarks = true }))
	for _, want := range []string{"flagged", "question mark", "covered"} {
		d.flag(cell(1, 3))
		d.expect(cell(1, 3), want)
	}
}

func TestEveryDevicePansAndZoomsWithTheFocusInView(t *testing.T) {
	middle := geom.Pt(560, 400)
	wheel := func(d table, control bool) {
		d.MoveTo(middle)
		d.Wheel(8, control)
		d.Tick()
	}
	for name, c := range map[string]struct {
		zooms bool
		act   func(table)
	}{
		"page key":    {false, func(d table) { d.Key(input.PageUp) }},
		"wheel":       {false, func(d table) { wheel(d, false) }},
		"finger":      {false, func(d table) { d.Touch(middle); d.Touch(geom.Pt(560, 420)); d.Touch(geom.Pt(560, 900)); d.Touch() }},
		"right stick": {false, func(d table) { d.TiltRightStick(geom.Pt(0, -1)) }},
		"plus":        {true, func(d table) { d.Key("+") }},
		"trigger":     {true, func(d table) { d.Key(input.RT(input.PadUp)) }},
		"ctrl wheel":  {true, func(d table) { wheel(d, true) }},
		"pinch":       {true, func(d table) { d.Touch(middle, geom.Pt(600, 400)); d.Touch(middle, geom.Pt(700, 400)); d.Touch() }},
	} {
		t.Run(name, func(t *testing.T) {
			d := sit(t, minesweeper.Size{Width: 100, Height: 100, Mines: 1500}, nil)
			before := d.Cells("board")(0).Rect
			c.act(d)
			after, w := d.Cells("board")(0).Rect, d.Widget("board")
			if c.zooms != (after.W > before.W) || !c.zooms && after.Y <= before.Y {
				t.Errorf("the first cell went from %v to %v", before, after)
			}
			if _, played := d.Store.Mines.Unfinished(); played || w.Rect.Union(w.FocusRect()) != w.Rect {
				t.Errorf("played %v; the focus is at %v in %v", played, w.FocusRect(), w.Rect)
			}
		})
	}
}
