package screen_test

import (
	"fmt"
	"strings"
	"testing"

	"minemill/i18n"
	"minemill/morris/pgn"
)

// A month that is not read belongs in morris/pgn/months.txt.
func TestADateIsReadAsEveryLanguageShowsIt(t *testing.T) {
	for _, l := range i18n.Languages() {
		text := i18n.Load(l)
		for _, names := range []string{"format.months", "daily.months"} {
			for i, month := range strings.Fields(text.Get(names)) {
				shown := text.Get("format.date", i18n.Args{"day": 3, "month": month, "year": 2025})
				if got, _ := pgn.ParseDate(shown); got != fmt.Sprintf("2025.%02d.03", i+1) {
					t.Errorf("%s: %q is read as %q", l, shown, got)
				}
			}
		}
	}
}
