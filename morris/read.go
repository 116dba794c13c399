package morris

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"minemill/internal/textfile"
)

// ReadRecord reads a game or a position, in any encoding and any of these forms:
//
//   - PGN, with comments, variations and marks, which are skipped;
//   - bare or numbered moves, in columns or broken over lines, under a title;
//   - Sanmill's exports, and PlayOK's, which number the points 1 to 24;
//   - a position, alone or followed by moves.
//
// The error is [ErrNotRecord] for a file with nothing of Morris in it, and
// otherwise a [*RecordError].
func ReadRecord(data []byte) (Record, error) {
	text := textfile.Decode(data)
	record, err := readText(text)
	// A narrow page may break even a name or a number in two. Mending that is a
	// guess, so it holds only if it makes the whole record valid.
	if fault, ok := errors.AsType[*RecordError](err); ok && (fault.Fault == Unreadable || fault.Fault == Misnumbered) {
		if mended, err := readText(brokenWord.ReplaceAllStringFunc(text, mend)); err == nil {
			return mended, nil
		}
	}
	return record, err
}

// brokenWord is a point's name, a move number or a result with a line end in it.
var brokenWord = regexp.MustCompile(`(?i)[a-g]\n[1-7]|\b\d+\n\d+\.|\b(1\n?-\n?0|0\n?-\n?1|1\n?/\n?2\n?-\n?1\n?/\n?2)\b`)

// mend moves the line ends in a word to after it.
func mend(word string) string {
	return strings.ReplaceAll(word, "\n", "") + strings.Repeat("\n", strings.Count(word, "\n"))
}

func readText(text string) (Record, error) {
	tokens, fault := scan(text)
	start, byNumber := findMoves(tokens)
	head, body := tokens[:start], tokens[start:]
	if len(body) == 0 {
		// With no moves, what follows the tags or the position must still be read.
		for start > 0 && head[start-1].kind != tagToken && head[start-1].kind != positionToken {
			start--
		}
		if start == 0 {
			return Record{}, ErrNotRecord
		}
		head, body = tokens[:start], tokens[start:]
	}

	record := Record{Start: Start()}
	if err := record.readHead(head); err != nil {
		return Record{}, err
	}
	if fault != nil {
		return Record{}, fault
	}
	if err := record.readMoves(body, byNumber); err != nil {
		return Record{}, err
	}
	return record, nil
}

// findMoves returns where the tags and title end and the moves begin, and
// whether the moves give their points as numbers.
func findMoves(tokens []token) (start int, byNumber bool) {
	if start = findLine(tokens, startOfNamedMoves); start < len(tokens) {
		return start, false
	}
	tagged := slices.ContainsFunc(tokens, func(t token) bool {
		return t.kind == tagToken && strings.EqualFold(t.tag().Name, "GameType")
	})
	start = findLine(tokens, func(line []token) int {
		first := line[0]
		if count(line, wordToken) == 0 && (first.kind == ordinalToken && first.text == "1" || tagged && first.kind == numberToken && first.value <= 24) {
			return 0
		}
		return -1
	})
	return start, true
}

// findLine returns the index of the first token that match picks from a line,
// or len(tokens). A tag or a position counts as a line end.
func findLine(tokens []token, match func(line []token) int) int {
	heading := func(t token) bool { return t.kind == tagToken || t.kind == positionToken }
	for start := 0; start < len(tokens); {
		end := start
		for end < len(tokens) && tokens[end].line == tokens[start].line && !heading(tokens[end]) {
			end++
		}
		if end > start {
			if i := match(tokens[start:end]); i >= 0 {
				return start + i
			}
		}
		start = max(end, start+1)
	}
	return len(tokens)
}

// startOfNamedMoves returns where moves begin in a line, or -1 for a title. A
// title may name a point, and a line of moves may hold a slip, so the line is
// taken for what it has most of.
func startOfNamedMoves(line []token) int {
	first := slices.IndexFunc(line, func(t token) bool { return t.kind == pointToken })
	points, words := count(line, pointToken), count(line, wordToken)
	switch {
	case first < 0:
		return -1
	case first > 0 && line[first-1].kind == ordinalToken && line[first-1].value == 1 && (first == 1 || count(line[first:], wordToken) == 0):
		return first - 1
	case first > 0 && strings.HasSuffix(line[first-1].text, ":") && points > words:
		return first
	case points > words, points == words && line[0].kind != wordToken:
		return 0
	}
	return -1
}

func count(tokens []token, kind tokenKind) int {
	n := 0
	for _, t := range tokens {
		if t.kind == kind {
			n++
		}
	}
	return n
}

func (t token) tag() Tag {
	match := tagPattern.FindStringSubmatch(t.text)
	return Tag{match[1], strings.NewReplacer(`\\`, `\`, `\"`, `"`).Replace(match[2])}
}

var (
	ourVariant   = regexp.MustCompile(`(?i)^\W*((nine|9)\W*m[ae]n\W*s?\W*morris|morris|mills?|m(ü|ue|u)hle|mølle|nmm|9mm|standard|standard_9mm|from position)?\W*$`)
	otherVariant = regexp.MustCompile(`(?i)\b((three|five|six|seven|ten|eleven|twelve|[3567]|1[012])\W*m[ae]n\W*s?|lasker)\W*morris|morabaraba|el filja`)
)

// readHead takes the tags and the first position from what stands above the moves.
func (r *Record) readHead(head []token) error {
	var title strings.Builder
	for _, t := range head {
		title.WriteString(t.text + " ")
		if t.kind == tagToken || t.kind == positionToken {
			title.Reset()
		} else if name := otherVariant.FindString(title.String()[max(0, title.Len()-40):]); name != "" {
			return faultAt(OtherVariant, token{line: t.line, text: name})
		}
	}
	// The variant comes first, as it explains a position that makes no sense.
	for _, t := range head {
		if t.kind == tagToken {
			if name := t.tag().variant(); name != "" {
				return faultAt(OtherVariant, token{line: t.line, text: name})
			}
		}
	}
	started := false
	for _, t := range head {
		var tag Tag
		switch {
		case t.kind == tagToken:
			tag = t.tag()
		case t.kind == positionToken:
			tag = Tag{"FEN", t.text}
		case t.kind == wordToken && brokenTag.MatchString(t.text):
			return faultAt(Unclosed, t)
		default:
			continue
		}
		isStart := strings.EqualFold(tag.Name, "FEN")
		if isStart && started {
			return faultAt(SecondGame, t)
		}
		started = started || isStart
		if err := r.readTag(tag); err != nil {
			return &RecordError{Fault: BadStart, Line: t.line, Err: err}
		}
	}
	return nil
}

// brokenTag is a tag that could not be read, and that matters too much to pass
// for a title.
var brokenTag = regexp.MustCompile(`(?i)^\[\s*(FEN|Variant|GameType)\b`)

// variant returns the name of the other game that a tag says the record is of.
func (t Tag) variant() string {
	switch {
	case strings.EqualFold(t.Name, "Variant") && !ourVariant.MatchString(t.Value):
		return t.Value
	case strings.EqualFold(t.Name, "GameType") && t.Value != "70,0" && t.Value != "70":
		return "GameType " + t.Value
	}
	return ""
}

func (r *Record) readTag(tag Tag) (err error) {
	switch strings.ToLower(tag.Name) {
	case "fen":
		if strings.Contains(tag.Value, "/") {
			r.Start, err = parseSanmillPosition(tag.Value)
		} else if tag.Value != "" {
			r.Start, err = ParsePosition(tag.Value)
		}
	case "result":
		r.Stated, _ = resultAt(tag.Value + " ")
	case "setup", "variant", "gametype", "plycount":
	default:
		r.Tags = append(r.Tags, tag)
	}
	return err
}
