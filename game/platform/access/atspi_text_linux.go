package access

import (
	"cmp"
	"unicode"
	"unicode/utf8"

	"github.com/godbus/dbus/v5"
)

// textUnit is a piece of text that a reader asks for. All units above a word are
// a line, which is the whole text unless that has more than lineLength letters.
type textUnit int

const (
	unitLetter textUnit = iota
	unitWord
	unitLine
)

// unitOfGranularity reads an AtspiTextGranularity.
func unitOfGranularity(granularity uint32) textUnit {
	return textUnit(min(granularity, uint32(unitLine)))
}

// unitOfBoundary reads an AtspiTextBoundaryType, which has a value for the
// start and one for the end of each unit but the letter.
func unitOfBoundary(boundary uint32) textUnit { return unitOfGranularity(boundary/2 + boundary%2) }

// field returns what a field holds, and nothing for any other object.
func (t target) field() *Entry { return cmp.Or(t.entry, &Entry{}) }

func (e *Entry) length() int { return utf8.RuneCountInString(e.Text) }

// span returns the offsets of the unit that holds an offset. A word takes in
// the signs that follow it.
func span(letters []rune, offset int, unit textUnit) (start, end int) {
	startsUnit := func(i int) bool {
		inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }
		if i == len(letters) {
			return unit == unitLetter
		}
		return unit == unitLetter || unit == unitWord && inWord(letters[i]) && !inWord(letters[i-1])
	}
	start = min(max(offset, 0), len(letters))
	end = min(start+1, len(letters))
	for start > 0 && !startsUnit(start) {
		start--
	}
	for end < len(letters) && !startsUnit(end) {
		end++
	}
	return start, end
}

// between returns the offsets as they fit the text. A negative end is its end.
func (e *Entry) between(start, end int32) (from, to int) {
	to = e.length()
	if end >= 0 {
		to = min(int(end), to)
	}
	return min(max(int(start), 0), to), to
}

// unitAt returns the unit that holds an offset, and where it starts and ends.
func (e *Entry) unitAt(offset int, unit textUnit) (text string, start, end int) {
	lineStart := max(0, min(offset, e.length()-1)) / lineLength * lineLength
	line := []rune(e.slice(lineStart, lineStart+lineLength))
	start, end = span(line, offset-lineStart, unit)
	return string(line[start:end]), lineStart + start, lineStart + end
}

func (a *application) textMethods() methods {
	field := method0(a, target.field)
	piece := func(unitOf func(uint32) textUnit) any {
		return func(call dbus.Message, offset int32, unit uint32) (string, int32, int32, *dbus.Error) {
			e, err := field(call)
			if err != nil {
				return "", 0, 0, err
			}
			text, start, end := e.unitAt(int(offset), unitOf(unit))
			return text, int32(start), int32(end), nil
		}
	}
	noAttributes := func(call dbus.Message, _ int32) (map[string]string, int32, int32, *dbus.Error) {
		length, err := method0(a, func(t target) int { return t.field().length() })(call)
		return map[string]string{}, 0, int32(length), err
	}
	// The place of each letter is not known here, so the field's stands for it.
	place := func(call dbus.Message, _ int32, c coordinates) (x, y, width, height int32, err *dbus.Error) {
		e, err := method1(a, target.extents)(call, c)
		return e.X, e.Y, e.Width, e.Height, err
	}
	return methods{
		"GetStringAtOffset": piece(unitOfGranularity),
		"GetTextAtOffset":   piece(unitOfBoundary),
		"GetText": method2(a, func(t target, start, end int32) string {
			return t.field().slice(t.field().between(start, end))
		}),
		"GetCharacterAtOffset": method1(a, func(t target, offset int32) rune {
			if letters := []rune(t.field().slice(int(offset), int(offset)+1)); len(letters) > 0 {
				return letters[0]
			}
			return 0
		}),
		"GetNSelections": method0(a, func(t target) int32 {
			if t.field().selected() == "" {
				return 0
			}
			return 1
		}),
		"GetSelection": func(call dbus.Message, _ int32) (int32, int32, *dbus.Error) {
			e, err := field(call)
			if err != nil {
				return 0, 0, err
			}
			start, end := e.selection()
			return int32(start), int32(end), nil
		},
		"GetAttributes": noAttributes,
		"GetAttributeRun": func(call dbus.Message, offset int32, _ bool) (map[string]string, int32, int32, *dbus.Error) {
			return noAttributes(call, offset)
		},
		"GetDefaultAttributes": method0(a, func(target) map[string]string { return map[string]string{} }),
		"GetCharacterExtents":  place,
		"GetRangeExtents": func(call dbus.Message, start, _ int32, c coordinates) (int32, int32, int32, int32, *dbus.Error) {
			return place(call, start, c)
		},
	}
}

func (a *application) editableTextMethods() methods {
	replace := func(t target, start, end int32, text string) bool {
		r := t.request(RequestReplaceText)
		r.From, r.To = t.field().between(start, end)
		r.Text = text
		return t.entry != nil && a.ask(t, r)
	}
	return methods{
		"SetTextContents": method1(a, func(t target, text string) bool { return replace(t, 0, -1, text) }),
		"DeleteText":      method2(a, func(t target, start, end int32) bool { return replace(t, start, end, "") }),
		"InsertText": func(call dbus.Message, offset int32, text string, _ int32) (bool, *dbus.Error) {
			return method0(a, func(t target) bool { return replace(t, max(offset, 0), max(offset, 0), text) })(call)
		},
	}
}

// tellTyping tells how the text, the caret and the selection of a field changed.
func (a *application) tellTyping(path dbus.ObjectPath, was, now *Entry) {
	change := editBetween(was, now)
	tell := func(kind, text string) {
		if text != "" {
			a.emitSpan(path, "Object.TextChanged", kind, change.offset, utf8.RuneCountInString(text), Excerpt(text, lineLength))
		}
	}
	tell("delete", change.deleted)
	tell("insert", change.inserted)
	if now.Caret != was.Caret {
		a.emit(path, "Object.TextCaretMoved", "", now.Caret, int32(0))
	}
	if now.selected() != was.selected() {
		a.emit(path, "Object.TextSelectionChanged", "", 0, int32(0))
	}
}
