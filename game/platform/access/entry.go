package access

import "minemill/i18n"

// selection returns the offsets of what is selected, the lower first.
func (e *Entry) selection() (start, end int) {
	length := len([]rune(e.Text))
	clamp := func(offset int) int { return min(max(offset, 0), length) }
	return clamp(min(e.Caret, e.Anchor)), clamp(max(e.Caret, e.Anchor))
}

func (e *Entry) selected() string {
	start, end := e.selection()
	return string([]rune(e.Text)[start:end])
}

// An edit is what was taken out of a field, and what was put in its place.
type edit struct {
	offset            int
	deleted, inserted string
}

// editBetween finds the edit that leads from one text to another. It starts no
// later than the caret, which tells which of two like letters came or went.
func editBetween(was, now *Entry) edit {
	if was.Text == now.Text {
		return edit{}
	}
	before, after := []rune(was.Text), []rune(now.Text)
	wasStart, _ := was.selection()
	nowStart, _ := now.selection()
	offset := 0
	for offset < min(wasStart, nowStart) && before[offset] == after[offset] {
		offset++
	}
	before, after = before[offset:], after[offset:]
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	return edit{offset, string(before), string(after)}
}

// describeEntry returns the words for all that a field holds.
func describeEntry(text *i18n.Catalog, e *Entry) string {
	switch {
	case e.Text == "":
		return text.Get("typing.empty")
	case e.selected() == e.Text:
		return text.Get("typing.selected", i18n.Args{"text": speakable(text, e.Text)})
	}
	return speakable(text, e.Text)
}

// describeTyping returns the words for what a key did in a field, if anything.
func describeTyping(text *i18n.Catalog, was, now *Entry) string {
	change, letters := editBetween(was, now), []rune(now.Text)
	switch caret, _ := now.selection(); {
	case change.inserted != "":
		return speakable(text, change.inserted)
	case change.deleted != "":
		return text.Get("typing.deleted", i18n.Args{"text": speakable(text, change.deleted)})
	case *was == *now:
		return ""
	case now.selected() != "":
		return text.Get("typing.selected", i18n.Args{"text": speakable(text, now.selected())})
	case caret == len(letters):
		return text.Get("typing.end")
	default:
		return speakable(text, string(letters[caret]))
	}
}

// speakable returns the name of a lone sign, for which a voice would be silent,
// and any other text as it is.
func speakable(text *i18n.Catalog, s string) string {
	id, isSign := map[string]string{
		" ": "typing.space", ".": "typing.dot", ",": "typing.comma", ":": "typing.colon",
		"-": "typing.hyphen", "_": "typing.underscore", "/": "typing.slash", `\`: "typing.backslash",
	}[s]
	if isSign {
		return text.Get(id)
	}
	return s
}
