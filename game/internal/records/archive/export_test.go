package archive

import (
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"minemill/game/internal/records"
	"minemill/game/internal/records/recordstest"
	"minemill/game/internal/store"
	"minemill/internal/textfile"
	"minemill/morris"
)

func TestAnExportHasItsFixedForm(t *testing.T) {
	s := open(t)
	type fixed struct {
		Mines, Morris struct {
			Current any
			Records []map[string]any
		}
	}
	var got fixed
	ok(t, json.Unmarshal([]byte(export(t, s)), &got))
	if got.Mines.Current != nil || got.Morris.Current != nil || got.Mines.Records == nil || got.Morris.Records == nil {
		t.Errorf("with nothing stored: %+v", got)
	}

	current := recordstest.Begun(5)
	current.Seed = 123456789
	s.EndMines(recordstest.Loss())
	s.FinishMorris(recordstest.Morris(records.Medium, "d6"), recordstest.Resigned(morris.BlackWins))
	s.SaveMines(current)
	s.SaveMorris(recordstest.Morris(records.Easy, "d6 f4 d2"))
	text := export(t, s)
	ok(t, json.Unmarshal([]byte(text), &got))
	if got.Mines.Current != current.Replay.Game().Position().String() || got.Morris.Current != "d6 f4 d2" {
		t.Errorf("got %q and %q", got.Mines.Current, got.Morris.Current)
	}
	mines := map[string]any{"size": "9x9x10", "noGuess": false, "played": 1., "won": 0., "bestMs": nil, "streak": 0., "longestStreak": 0.}
	mill := map[string]any{"opponent": "medium", "won": 0., "drawn": 0., "lost": 1., "wonHelped": 0.}
	if !reflect.DeepEqual(append(got.Mines.Records, got.Morris.Records...), []map[string]any{mines, mill}) {
		t.Errorf("got %+v", got)
	}
	if strings.Count(text, `"replay"`) != 1 || strings.Contains(text, "123456789") {
		t.Error("the export gives away the mines of the unfinished game")
	}
}

func TestImportingMergesAndTwiceChangesNothing(t *testing.T) {
	a, b := open(t), open(t)
	best := recordstest.Win(100)
	a.EndMines(best)
	a.FinishMorris(recordstest.Morris(records.Hard, "d6 f4"), recordstest.Resigned(morris.WhiteWins))
	b.EndMines(recordstest.Win(200))
	b.SaveMorris(recordstest.Morris(records.Easy, "d2"))
	for _, s := range []*store.Store{a, b} {
		s.FinishLesson("mills")
		s.SolvePuzzle("safe-cell", 1)
	}
	text := export(t, a)
	if added := importText(t, b, text); added != 3 {
		t.Errorf("added %d", added)
	}
	once := export(t, b)
	if added := importText(t, b, text) + importText(t, b, once); added != 0 || export(t, b) != once {
		t.Errorf("importing again added %d", added)
	}
	tally := b.Tally(beginner)
	game, err := b.FinishedMines(t.Context(), tally.BestGame)
	_, unfinished := b.Morris()
	if err != nil || !reflect.DeepEqual(game, best) || tally.Played != 2 ||
		b.Score(morris.Standard, records.Hard).Won != 1 || b.PuzzlesSolved("safe-cell", 1) != 2 || !unfinished {
		t.Errorf("%v\n%s", err, once)
	}
}

func TestOtherRulesAndRatedGamesTravelUnderKeysOfTheirOwn(t *testing.T) {
	a, b := open(t), open(t)
	rules := morris.Lasker | morris.NoFlying
	lasker, rated := recordstest.Morris(records.Hard, "d6 f4 d6-d7"), recordstest.Morris(records.MyLevel, "d6")
	lasker.Start, rated.Rating, rated.RatingAfter = rules.Start(), 800, 860
	a.FinishMorris(lasker, morris.Outcome{Result: morris.WhiteWins, Reason: morris.OutOfTime})
	a.FinishMorris(rated, recordstest.Resigned(morris.WhiteWins))
	unfinished := lasker
	unfinished.ID = records.NewID()
	a.SaveMorris(unfinished)

	text := export(t, a)
	var got struct{ Morris morrisOverview }
	ok(t, json.Unmarshal([]byte(text), &got))
	if o := got.Morris; o.Current != nil || len(o.Records) != 0 || len(o.Other) != 2 || o.Other[1].Rules != rules {
		t.Errorf("got %+v", o)
	}
	importText(t, b, text)
	game, rec, err := b.FinishedMorris(t.Context(), lasker.ID)
	if err != nil || !reflect.DeepEqual(game, lasker) || rec.Outcome().Reason != morris.OutOfTime {
		t.Errorf("got %+v, %+v, %v", game, rec, err)
	}
	if b.Score(rules, records.Hard).Won != 1 || b.Score(morris.Standard, records.Hard).Won != 0 || b.Ratings(morris.Standard)[0].Value != 860 {
		t.Error(export(t, b))
	}
}

func TestAnExportWithItsKeysSortedIsStillOne(t *testing.T) {
	var tree map[string]any
	ok(t, json.Unmarshal([]byte(smallExport(t)), &tree))
	sorted, err := json.MarshalIndent(tree, "", "  ")
	ok(t, err)
	if added := importText(t, open(t), string(sorted)); added != 4 || !IsExport(sorted) {
		t.Errorf("added %d", added)
	}
	// A later release's records come before its version.
	newer := strings.NewReplacer(`"minemill": 2`, `"minemill": 3`, `"lesson": {`, `"trophy": {`).Replace(string(sorted))
	if _, err := ReadExport(strings.NewReader(newer)); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

func smallExport(t testing.TB) string {
	s := open(t)
	s.EndMines(recordstest.Win(4321))
	s.FinishMorris(recordstest.Morris(records.Hard, "d6 f4"), recordstest.Resigned(morris.WhiteWins))
	s.FinishLesson("mills")
	s.SolvePuzzle("safe-cell", 1)
	return export(t, s)
}

func TestAnExportSavedByPowerShellIsRead(t *testing.T) {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(strings.ReplaceAll(smallExport(t), "\n", "\r\n"))) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	if added := importText(t, open(t), string(data)); added != 4 || !IsExport(data) {
		t.Errorf("added %d", added)
	}
}

func TestABadExportIsRefusedWithItsLineAndCause(t *testing.T) {
	good := smallExport(t)
	_, rest, _ := strings.Cut(good, `{"lesson"`)
	for _, c := range []struct {
		old, new string
		fault    ExportFault
		cause    string
	}{
		{good, "", NotAnExport, "not a file"},
		{good, `{"mines": {"records": []}}`, NotAnExport, "not a file"},
		{`"minemill": 2`, `"minemill": 3`, NewerExport, "newer"},
		{`{"lesson"` + rest, `{"les`, Malformed, "cut off"},
		{`"ms":4321`, `"ms":4321x`, Malformed, "invalid character"},
		{`"ms":4321`, `"ms":1`, BadRecord, "not those of its game"},
		{`"ms":4321`, `"ms":"fast"`, BadRecord, `"ms" cannot be a JSON string`},
		{`"replay":"A`, `"replay":"B`, BadRecord, "damaged"},
		{`"moves":"d6 f4"`, `"moves":"d6 d6"`, BadRecord, "move 2, d6"},
		{`"reason":"resigned"`, `"reason":"bored"`, BadRecord, "bored"},
		{`{"lesson":{`, `{"trophy":{`, BadRecord, "neither"},
	} {
		_, err := ReadExport(strings.NewReader(strings.Replace(good, c.old, c.new, 1)))
		line := 0
		if c.fault >= Malformed {
			before, _, _ := strings.Cut(good, c.old)
			line = 1 + strings.Count(before, "\n")
		}
		if got, ok := errors.AsType[*ExportError](err); !ok || got.Fault != c.fault || got.Line != line || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("with %s: got %v, want %q on line %d", c.new, err, c.cause, line)
		}
	}
}

// endless is a text that repeats for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), max(len(p)/len(e), 1))), nil
}

func TestOnlyRecordsTakeAFilePastTheLimit(t *testing.T) {
	const start = `{"minemill": 1, "earned": [`
	for _, junk := range []io.Reader{endless("x"), io.MultiReader(strings.NewReader(start), endless(" "))} {
		if _, err := ReadExport(junk); !errors.Is(err, textfile.ErrTooLarge) {
			t.Errorf("got %v", err)
		}
	}
	lesson := `{"lesson": {"lesson": "mills", "ended": "2026-01-01T00:00:00Z"}}`
	long := start + strings.Repeat(lesson+strings.Repeat(" ", 1<<16)+",", 260) + lesson + "]}"
	if entries, err := ReadExport(strings.NewReader(long)); err != nil || len(entries) != 261 {
		t.Errorf("got %d records, %v", len(entries), err)
	}
}

// Whatever is accepted must be fit to store: a row that cannot be read back
// would pass for damage.
func FuzzReadExport(f *testing.F) {
	f.Add(smallExport(f))
	f.Add(`{"minemill":1,"earned":[{"puzzle":{"id":"a","ended":"2026-01-01T00:00:00+01:00","kind":"k","grade":-1}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := ReadExport(strings.NewReader(text))
		if _, typed := errors.AsType[*ExportError](err); err != nil && !typed {
			t.Fatal(err)
		}
		for _, entry := range entries {
			_, err = records.ParseEntry(entry.JSON())
			ok(t, err)
		}
	})
}
