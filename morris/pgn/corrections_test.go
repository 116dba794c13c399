package pgn_test

import (
	"testing"

	"minemill/morris/pgn"
)

func TestParseDateKeepsWhatIsUnknown(t *testing.T) {
	for text, want := range map[string]string{
		"24.12.2025": "2025.12.24", "Dec 2025": "2025.12.??", "2025": "2025.??.??", "2025.??.??": "2025.??.??",
		"2025-02-30": "", "soon": "", "": "",
	} {
		if got, ok := pgn.ParseDate(text); got != want || ok != (want != "") {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
