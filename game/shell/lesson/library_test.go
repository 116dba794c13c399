package lesson_test

import (
	"strings"
	"testing"
	"testing/fstest"

	mineslearn "minemill/game/mines/learn"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/shell/lesson"
)

func TestAFaultyLessonIsRefusedWithItsFileAndCause(t *testing.T) {
	const file = "data/lessons/11-new.toml"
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
		files := fstest.MapFS{file: {Data: []byte(strings.NewReplacer("mines.", "task.", "morris.", "task.").Replace(content))}}
		_, err := lesson.ReadLibrary[mineslearn.Task, mineslearn.Section]("mines", files)
		if strings.Contains(content, "morris.") {
			_, err = lesson.ReadLibrary[morrislearn.Task, morrislearn.Section]("morris", files)
		}
		if err == nil || !strings.HasPrefix(err.Error(), file) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestALessonIsAddedByItsFileAlone(t *testing.T) {
	files := fstest.MapFS{"data/lessons/11-two-threats.toml": {Data: []byte("title.en = 'Two'\n[[step]]\ntask.do = 'mill'")}}
	got, err := lesson.ReadLibrary[morrislearn.Task, morrislearn.Section]("morris", files)
	if err != nil || len(got.Lessons) != 1 || got.Lessons[0].ID != "morris/two-threats" ||
		got.Lessons[0].Steps[0].Task.Do != morrislearn.Close {
		t.Errorf("got %+v, %v", got, err)
	}
}
