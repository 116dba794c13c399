package pgn

import (
	"regexp"
	"strings"

	"minemill/morris"
)

// mensMorris matches what follows the number in "Nine Men's Morris".
const mensMorris = `[\W_]*m[ae]n[\W_]*s?[\W_]*morris`

var (
	// gameNames finds the game in a Variant tag, as we, Sanmill and others name it.
	gameNames = map[morris.Rules]*regexp.Regexp{
		morris.Standard: wholeName(`(nine|9)` + mensMorris + `|morris|mills?|m(ü|ue|u)hle|mølle|nmm|9mm|standard(_9mm)?|from position|`),
		morris.Lasker:   wholeName(`lasker([\W_]*morris)?|(ten|10)` + mensMorris),
		morris.Twelve:   wholeName(`(twelve|12)(` + mensMorris + `)?|12mm`),
	}
	variantInTitle = regexp.MustCompile(
		`(?i)\b((three|five|six|seven|ten|eleven|twelve|[3567]|1[012])\W*m[ae]n\W*s?|lasker)\W*morris|morabaraba|el filja`)
	// brokenTag is a tag that could not be read, and that matters too much to
	// pass for a title.
	brokenTag = regexp.MustCompile(`(?i)^\[\s*(FEN|Variant|GameType)\b`)
)

func wholeName(names string) *regexp.Regexp { return regexp.MustCompile(`(?i)^\W*(` + names + `)\W*$`) }

// parseVariant reads a Variant tag's value: a game, and any house rules.
func parseVariant(value string) (rules morris.Rules, ok bool) {
	name, _, _ := strings.Cut(value, "+")
	houseRules, err := morris.ParseRules(value[len(name):])
	for _, game := range morris.Games() {
		if pattern := gameNames[game]; strings.TrimSpace(name) == game.Variant() || pattern != nil && pattern.MatchString(name) {
			return game | houseRules, err == nil
		}
	}
	return morris.Standard, false
}

// readHead starts the tree from what stands above the moves.
func (r *gameReader) readHead(head []token) *RecordError {
	// The rules come first, as they explain a position that makes no sense.
	if fault := r.readRules(head); fault != nil {
		return fault
	}
	record := morris.Record{Start: r.rules.Start()}
	dateLine := r.line
	for _, t := range head {
		if t.kind == wordToken && brokenTag.MatchString(t.text) {
			return faultAt(Unclosed, t)
		}
		if !t.isHeading() {
			continue
		}
		if t.tag().Is("Date") {
			dateLine = t.line
		}
		if err := readTag(&record, t.tag()); err != nil {
			return &RecordError{Fault: BadStart, Line: t.line, Err: err}
		}
	}
	record.Tags = withCorrectionsApart(record.Tags)
	r.tree = TreeOf(record)
	r.titleTagged = record.Tag("Title") != ""
	if _, warning := r.tree.moment(); warning != nil {
		warning.Line = dateLine
		r.tree.Warnings = append(r.tree.Warnings, warning)
	}
	return nil
}

// readRules takes the rules that the Variant tag names, or else the title.
func (r *gameReader) readRules(head []token) *RecordError {
	named := titleVariant(head)
	for i, t := range head {
		if t.kind != tagToken {
			continue
		}
		switch tag := t.tag(); {
		case tag.Is("Variant") && strings.EqualFold(tag.Value, "Custom"):
			r.custom = &head[i]
		case tag.Is("Variant"):
			named = token{line: t.line, text: tag.Value}
		case tag.Is("GameType") && tag.Value != "70,0" && tag.Value != "70":
			return faultAt(OtherVariant, token{line: t.line, text: "GameType " + tag.Value})
		}
	}
	if named.text == "" {
		return nil
	}
	r.rules, r.rulesNamed = parseVariant(named.text)
	if !r.rulesNamed {
		return faultAt(OtherVariant, named)
	}
	return nil
}

// titleVariant returns the name of a variant in the title, if there is one.
func titleVariant(head []token) token {
	const longestName = 40
	var title strings.Builder
	for _, t := range head {
		if t.isHeading() {
			title.Reset()
			continue
		}
		title.WriteString(t.text + " ")
		if name := variantInTitle.FindString(title.String()[max(0, title.Len()-longestName):]); name != "" {
			return token{line: t.line, text: name}
		}
	}
	return token{}
}

func readTag(r *morris.Record, tag morris.Tag) (err error) {
	switch rules := r.Start.Rules(); {
	case tag.Is("FEN") && strings.Contains(tag.Value, "/"):
		r.Start, err = rules.ParseSanmillPosition(tag.Value)
	case tag.Is("FEN") && tag.Value != "":
		r.Start, err = rules.ParsePosition(tag.Value)
	case tag.Is("Result"):
		r.Stated, _ = resultAt(strings.TrimSpace(tag.Value))
	case tag.Is("FEN"), tag.Is("SetUp"), tag.Is("Variant"), tag.Is("GameType"), tag.Is("PlyCount"):
	default:
		r.Tags = append(r.Tags, tag)
	}
	return err
}
