package pgn

import (
	"cmp"
	_ "embed"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// When returns the time that the Date and Time tags give, in a zone. An unknown
// month or day is the first, and an unknown time of day is noon.
func (t *Tree) When(zone *time.Location) (at time.Time, known bool) {
	written, _ := t.moment()
	if written.year == 0 {
		return time.Time{}, false
	}
	return time.Date(written.year, time.Month(written.month), written.day, 0, 0, written.second, 0, zone), true
}

// moment is a date and a time of day as a clock shows them. The year is 0 when
// the date is unknown.
type moment struct {
	year, month, day int
	second           int // of the day
}

const noon = 12 * 60 * 60

// moment reads the Date and Time tags. The warning, which has no line, tells of
// a value that is in doubt.
func (t *Tree) moment() (m moment, warning *RecordError) {
	date, clock := t.Tag("Date"), t.Tag("Time")
	if at := clockInDate.FindStringSubmatch(date); at != nil {
		date = at[1]
		clock = cmp.Or(clock, at[2])
	}
	m, fault := parseDate(date)
	if fault != 0 {
		warning = faultAt(fault, token{text: t.Tag("Date")})
	}
	second, ok := parseClock(clock)
	if !ok && warning == nil {
		warning = faultAt(UnreadableDate, token{text: clock})
	}
	m.second = second
	return m, warning
}

var (
	clockInDate = regexp.MustCompile(`(?i)^(.*?[\d?])(?:T|,? +(?:at |um |kl\.? ?)?)(\d\d?:\d\d.*)$`)
	// clockPattern passes over a zone at the end: the time is taken as the clock showed it.
	clockPattern = regexp.MustCompile(
		`^(?:kl\.? ?)?(\d\d?)(?:[:.h]?(\d\d|\?\?))?(?:[:.](\d\d|\?\?)(?:\.\d+)?)? ?(?:([ap])\.?m\.?|uhr)? ?` +
			`(?:z|utc|gmt|ces?t|mes?z|[+-][\d:]+)?$`)
	datePart = regexp.MustCompile(`\d+(?:st|nd|rd|th)?|\?+|\pL+`)
)

// parseClock returns the second of the day, which is noon unless text gives one.
func parseClock(text string) (second int, ok bool) {
	if strings.Trim(text, "?:.- ") == "" {
		return noon, true
	}
	match := clockPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil {
		return noon, false
	}
	hour, minute, second := numberIn(match[1]), numberIn(match[2]), numberIn(match[3])
	if hour > 23 || minute > 59 || second > 59 {
		return noon, false
	}
	switch match[4] {
	case "a":
		hour %= 12
	case "p":
		hour = hour%12 + 12
	}
	return (hour*60+minute)*60 + second, true
}

// numberIn returns the number that text starts with, or 0.
func numberIn(text string) int {
	n, _ := strconv.Atoi(text[:digitsLength(text)])
	return n
}

// monthNames has a line for each language: its code, and then the twelve months.
// A slash parts two names of one month.
//
//go:embed months.txt
var monthNames string

// monthNamed returns the month whose name starts with three or more letters, or 0.
func monthNamed(word string) int {
	if utf8.RuneCountInString(word) < 3 {
		return 0
	}
	for line := range strings.Lines(monthNames) {
		for i, names := range strings.Fields(line)[1:] {
			if strings.Contains("/"+names, "/"+word) {
				return i + 1
			}
		}
	}
	return 0
}

// dateParts returns the numbers and question marks of a date, and the month if
// it is named. It reports any other words, such as a weekday.
func dateParts(text string) (numbers []string, month int, otherWords bool) {
	for _, part := range datePart.FindAllString(strings.ToLower(text), -1) {
		switch digits := digitsLength(part); {
		case digits == len("20251224"):
			numbers = append(numbers, part[:4], part[4:6], part[6:8])
		case digits > 0:
			numbers = append(numbers, part[:digits])
		case part[0] == '?':
			numbers = append(numbers, part)
		default:
			month = cmp.Or(monthNamed(part), month)
			otherWords = otherWords || monthNamed(part) == 0
		}
	}
	return numbers, month, otherWords
}

// parseDate reads a date with a year of four digits first or last. The fault is
// 0, AmbiguousDate or UnreadableDate.
func parseDate(text string) (m moment, fault RecordFault) {
	if strings.Trim(text, "?.-/0 ") == "" {
		return moment{}, 0
	}
	numbers, month, otherWords := dateParts(text)
	if len(numbers) == 0 || len(numbers) > 3 || month > 0 && len(numbers) > 2 {
		return moment{}, UnreadableDate
	}
	yearFirst := len(numbers[0]) == 4
	year, rest := numbers[len(numbers)-1], numbers[:len(numbers)-1]
	if yearFirst {
		year, rest = numbers[0], numbers[1:]
	}
	if len(year) != 4 {
		return moment{}, UnreadableDate
	}
	if strings.Contains(year, "?") || digitsLength(year) < 4 {
		return moment{}, 0
	}
	var values [2]int
	for i, part := range rest {
		values[i] = numberIn(part)
	}
	day := values[0]
	switch {
	case month > 0:
	case yearFirst, len(rest) < 2, values[1] > 12:
		month, day = values[0], values[1]
	default:
		month = values[1]
		if day <= 12 && day != month && day > 0 && month > 0 {
			fault = AmbiguousDate
		}
	}
	if otherWords && (month == 0 || day == 0) {
		// A word such as a season, or a month in another language, says what the numbers lack.
		fault = UnreadableDate
	}
	m = moment{year: numberIn(year), month: max(month, 1), day: max(day, 1)}
	if m.month > 12 || m.day > 31 || time.Date(m.year, time.Month(m.month), m.day, 0, 0, 0, 0, time.UTC).Day() != m.day {
		return moment{}, UnreadableDate
	}
	return m, fault
}
