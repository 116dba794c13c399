package screen

import (
	"time"

	"minemill/game/mines/board"
	"minemill/game/mines/coach"
	"minemill/game/ui"
	"minemill/i18n"
)

// patternMessages holds the ids of each pattern's name, of the line that explains
// it, and of a hesitation over it.
var patternMessages = [...]struct{ name, about, wait string }{
	coach.OneNumber:    {"pattern.oneNumber.name", "pattern.oneNumber.about", "pattern.oneNumber.wait"},
	coach.OneOne:       {"pattern.oneOne.name", "pattern.oneOne.about", "pattern.oneOne.wait"},
	coach.OneTwo:       {"pattern.oneTwo.name", "pattern.oneTwo.about", "pattern.oneTwo.wait"},
	coach.OneTwoOne:    {"pattern.oneTwoOne.name", "pattern.oneTwoOne.about", "pattern.oneTwoOne.wait"},
	coach.OneTwoTwoOne: {"pattern.oneTwoTwoOne.name", "pattern.oneTwoTwoOne.about", "pattern.oneTwoTwoOne.wait"},
	coach.TwoNumbers:   {"pattern.twoNumbers.name", "pattern.twoNumbers.about", "pattern.twoNumbers.wait"},
	coach.MinesLeft:    {"pattern.minesLeft.name", "pattern.minesLeft.about", "pattern.minesLeft.wait"},
	coach.ManyNumbers:  {"pattern.manyNumbers.name", "pattern.manyNumbers.about", "pattern.manyNumbers.wait"},
	coach.NoPattern:    {wait: "pattern.none.wait"},
}

// tenths returns a time to the tenth of a second, with its unit.
func tenths(e *Env, d time.Duration) string { return e.WithUnit(e.Text.Decimal(d.Seconds(), 1)) }

func hesitationText(e *Env, h coach.Hesitation) string {
	return e.T(patternMessages[h.Pattern].wait, i18n.Args{"time": tenths(e, h.Wait)})
}

// clickVerdict says how good a click was, and whether that is bad news.
func clickVerdict(e *Env, c coach.Click) (string, ui.Tone) {
	risk := i18n.Args{"chance": board.Chance(e.Text, c.Risk)}
	switch c.Verdict {
	case coach.First:
		return e.T("clickVerdict.first"), ui.Neutral
	case coach.Safe:
		return e.T("clickVerdict.safe"), ui.Neutral
	case coach.Forced:
		return e.T("clickVerdict.forced", risk), ui.Neutral
	case coach.Needless:
		return e.T("clickVerdict.needless", risk), ui.Bad
	case coach.Mine:
		return e.T("clickVerdict.mine"), ui.Bad
	case coach.Wasted:
		return e.T("clickVerdict.wasted"), ui.Neutral
	case coach.Unknown:
		return e.T("clickVerdict.unknown"), ui.Neutral
	}
	tone := ui.Neutral
	if c.Verdict == coach.Wrong {
		tone = ui.Bad
	}
	if (c.Kind == coach.Flag) == (c.Verdict == coach.Right) {
		return e.T("clickVerdict.onMine"), tone
	}
	return e.T("clickVerdict.onSafe"), tone
}
