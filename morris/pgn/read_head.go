package pgn

import (
	"regexp"
	"strings"

	"minemill/morris"
)

var (
	// gameNames finds the game in a Variant tag, as we, Sanmill and others name it.
	gameNames = map[morris.Rules]*regexp.Regexp{
		morris.Standard: regexp.MustCompile(`(?i)^\W*((nine|9)[\W_]*m[ae]n[\W_]*s?[\W_]*morris|morris|mills?|m(ü|ue|u)hle|mølle|nmm|9mm|standard|standard_9mm|from position)?\W*$`),
		morris.Lasker:   regexp.MustCompile(`(?i)^\W*(lasker([\W_]*morris)?|(ten|10)[\W_]*m[ae]n[\W_]*s?[\W_]*morris)\W*$`),
		morris.Twelve:   regexp.MustCompile(`(?i)^\W*((twelve|12)([\W_]*m[ae]n[\W_]*s?[\W_]*morris)?|12mm)\W*$`),
	}
	variantInTitle = regexp.MustCompile(`(?i)\b((three|five|six|seven|ten|eleven|twelve|[3567]|1[012])\W*m[ae]n\W*s?|lasker)\W*morris|morabaraba|el filja`)
	// brokenTag is a tag that could not be read, and that matters too much to
	// pass for a title.
	brokenTag = regexp.MustCompile(`(?i)^\[\s*(FEN|Variant|GameType)\b`)
)

// parseVariant reads a Variant tag's value: a game, and any house rules.
func parseVariant(value string) (rules morris.Rules, ok bool) {
	name, _, _ := strings.Cut(value, "+")
	houseRules, err := morris.ParseRules(value[len(name):])
	for game, pattern := range gameNames {
		if pattern.MatchString(name) {
			return game | houseRules, err == nil
		}
	}
	return morris.Standard, false
}

// readHead starts the tree from what stands above the moves.
func (r *gameReader) readHead(head []token) *RecordError {
	// The rules come first, as they explain a position that makes no sense.
	rules, fault := r.readRules(head)
	if fault != nil {
		return fault
	}
	record := morris.Record{Start: rules.Start()}
	for _, t := range head {
		if t.isHeading() {
			if err := readTag(&record, t.tag()); err != nil {
				return &RecordError{Fault: BadStart, Line: t.line, Err: err}
			}
		} else if t.kind == wordToken && brokenTag.MatchString(t.text) {
			return faultAt(Unclosed, t)
		}
	}
	r.tree = TreeOf(record)
	r.titleTagged = record.Tag("Title") != ""
	return nil
}

// readRules returns the rules that the Variant tag names, or else the title.
func (r *gameReader) readRules(head []token) (morris.Rules, *RecordError) {
	named := titleVariant(head)
	for _, t := range head {
		if t.kind != tagToken {
			continue
		}
		switch tag := t.tag(); {
		case tag.Is("Variant") && strings.EqualFold(tag.Value, "Custom"):
			r.custom = &t
		case tag.Is("Variant"):
			named = token{line: t.line, text: tag.Value}
		case tag.Is("GameType") && tag.Value != "70,0" && tag.Value != "70":
			return morris.Standard, faultAt(OtherVariant, token{line: t.line, text: "GameType " + tag.Value})
		}
	}
	rules, ok := parseVariant(named.text)
	if !ok {
		return morris.Standard, faultAt(OtherVariant, named)
	}
	return rules, nil
}

// titleVariant returns the name of a variant in the title, if there is one.
func titleVariant(head []token) token {
	const longestName = 40
	var title strings.Builder
	for _, t := range head {
		title.WriteString(t.text + " ")
		if t.isHeading() {
			title.Reset()
		} else if name := variantInTitle.FindString(title.String()[max(0, title.Len()-longestName):]); name != "" {
			return token{line: t.line, text: name}
		}
	}
	return token{}
}

func readTag(r *morris.Record, tag morris.Tag) (err error) {
	switch strings.ToLower(tag.Name) {
	case "fen":
		if rules := r.Start.Rules(); strings.Contains(tag.Value, "/") {
			r.Start, err = rules.ParseSanmillPosition(tag.Value)
		} else if tag.Value != "" {
			r.Start, err = rules.ParsePosition(tag.Value)
		}
	case "result":
		r.Stated, _ = resultAt(tag.Value + " ")
	case "setup", "variant", "gametype", "plycount":
	default:
		r.Tags = append(r.Tags, tag)
	}
	return err
}
