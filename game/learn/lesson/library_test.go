package lesson

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFaultyLessonIsRefusedWithItsFileAndCause(t *testing.T) {
	const file = "data/mines/lessons/11-new.toml"
	for content, want := range map[string]string{
		"[[step]]\nmines.lok = '1,1'":       file + ":2: unknown key",
		"[[step]]\nmines.board = '2* ##'":   "row 1 of the board is 2*, but its mines make it 1*",
		"[[step]]\nmines.board = '1* ###'":  "row 2 of the board is ###",
		"[[step]]\nmines.board = '1* #?'":   "row 2 of the board is #?",
		"[[step]]\nmines.board = ''":        "the board is empty",
		"[[step]]\nmines.cells = '1;1'":     "1;1",
		"[[step]]\nmorris.white = 'a7 d4'":  "the board has no point d4",
		"[[step]]\nmorris.reply = 'a7-to'":  "a7-to",
		"[[step]]\nmorris.hands = 'plenty'": file + ":2:",
	} {
		_, err := readLibrary(fstest.MapFS{file: {Data: []byte(content)}})
		if err == nil || !strings.HasPrefix(err.Error(), file) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestALessonIsAddedByItsFileAlone(t *testing.T) {
	got, err := readLibrary(fstest.MapFS{"data/morris/lessons/11-two-threats.toml": {Data: []byte("title.en = 'Two'\n[[step]]\nmorris.do = 'mill'")}})
	if err != nil || len(got.courses[Morris]) != 1 || got.courses[Morris][0].ID != "morris/two-threats" || got.courses[Morris][0].Steps[0].Morris.Do != Close {
		t.Errorf("got %+v, %v", got, err)
	}
}
