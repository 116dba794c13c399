package archive_test

import (
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"minemill/game/archive"
	"minemill/game/morris/history"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/internal/textfile"
	"minemill/morris"
)

func TestAnExportHasItsFixedForm(t *testing.T) {
	s := storetest.New(t)
	type fixed struct {
		Mines, Morris struct {
			Current any
			Records []map[string]any
		}
	}
	var got fixed
	ok(t, json.Unmarshal([]byte(s.Export(t)), &got))
	if got.Mines.Current != nil || got.Morris.Current != nil || got.Mines.Records == nil || got.Morris.Records == nil {
		t.Errorf("with nothing stored: %+v", got)
	}

	current := storetest.Begun(5)
	current.Seed = 123456789
	s.Mines.End(storetest.Loss())
	s.Morris.End(storetest.Resigned(storetest.Morris(history.Medium, "d6"), morris.BlackWins))
	s.Save(current)
	s.Save(storetest.Morris(history.Easy, "d6 f4 d2"))
	text := s.Export(t)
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
	a, b := storetest.New(t), storetest.New(t)
	best := storetest.Win(100)
	a.Mines.End(best)
	a.Morris.End(storetest.Resigned(storetest.Morris(history.Hard, "d6 f4"), morris.WhiteWins))
	b.Mines.End(storetest.Win(200))
	b.Save(storetest.Morris(history.Easy, "d2"))
	for _, s := range []*window{a, b} {
		s.FinishLesson("mills")
		s.SolvePuzzle("safe-cell", 1)
	}
	text := a.Export(t)
	if added := b.ImportText(t, text).Added; added != 3 {
		t.Errorf("added %d", added)
	}
	once := b.Export(t)
	if added := b.ImportText(t, text).Added + b.ImportText(t, once).Added; added != 0 || b.Export(t) != once {
		t.Errorf("importing again added %d", added)
	}
	tally := b.Mines.Tally(beginner)
	game, err := b.Mines.Finished(t.Context(), tally.BestGame)
	game.Ended = time.Time{}
	_, unfinished := b.Morris.Unfinished()
	if err != nil || !reflect.DeepEqual(game, best) || tally.Played != 2 ||
		b.Morris.Score(morris.Standard, history.Hard).Won != 1 || b.PuzzlesSolved("safe-cell", 1) != 2 || !unfinished {
		t.Errorf("%v\n%s", err, once)
	}
}

func TestOtherRulesAndRatedGamesTravelUnderKeysOfTheirOwn(t *testing.T) {
	a, b := storetest.New(t), storetest.New(t)
	rules := morris.Lasker | morris.NoFlying
	lasker, rated := storetest.Morris(history.Hard, "d6 f4 d6-d7"), storetest.Morris(history.MyLevel, "d6")
	lasker.Start, rated.Rating, rated.RatingAfter = rules.Start(), 800, 860
	lasker.Outcome = morris.Outcome{Result: morris.WhiteWins, Reason: morris.OutOfTime}
	a.Morris.End(lasker)
	a.Morris.End(storetest.Resigned(rated, morris.WhiteWins))
	unfinished := lasker
	unfinished.ID = store.NewID()
	a.Save(unfinished)

	text := a.Export(t)
	var got struct {
		Morris struct {
			Current *string
			Records []any
			Other   []struct{ Rules morris.Rules } `json:"otherRecords"`
		}
	}
	ok(t, json.Unmarshal([]byte(text), &got))
	if o := got.Morris; o.Current != nil || len(o.Records) != 0 || len(o.Other) != 2 || o.Other[1].Rules != rules {
		t.Errorf("got %+v", o)
	}
	b.ImportText(t, text)
	game, err := b.Morris.Finished(t.Context(), lasker.ID)
	game.Ended = time.Time{}
	if err != nil || !reflect.DeepEqual(game, lasker) {
		t.Errorf("got %+v, %v", game, err)
	}
	if b.Morris.Score(rules, history.Hard).Won != 1 || b.Morris.Score(morris.Standard, history.Hard).Won != 0 ||
		b.Morris.Ratings(morris.Standard)[0].Value != 860 {
		t.Error(b.Export(t))
	}
}

func TestAnExportWithItsKeysSortedIsStillOne(t *testing.T) {
	var tree map[string]any
	ok(t, json.Unmarshal([]byte(smallExport(t)), &tree))
	sorted, err := json.MarshalIndent(tree, "", "  ")
	ok(t, err)
	if added := storetest.New(t).ImportText(t, string(sorted)).Added; added != 4 || !archive.IsExport(sorted) {
		t.Errorf("added %d", added)
	}
	// A later release's records come before its version.
	newer := strings.NewReplacer(`"minemill": 3`, `"minemill": 99`, `"lesson": {`, `"trophy": {`).Replace(string(sorted))
	if _, err := archive.ReadExport(strings.NewReader(newer), storetest.Tables()); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}

func smallExport(t testing.TB) string {
	s := storetest.New(t)
	s.Mines.End(storetest.Win(4321))
	s.Morris.End(storetest.Resigned(storetest.Morris(history.Hard, "d6 f4"), morris.WhiteWins))
	s.FinishLesson("mills")
	s.SolvePuzzle("safe-cell", 1)
	return s.Export(t)
}

func TestAnExportSavedByPowerShellIsRead(t *testing.T) {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(strings.ReplaceAll(smallExport(t), "\n", "\r\n"))) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	if added := storetest.New(t).ImportText(t, string(data)).Added; added != 4 || !archive.IsExport(data) {
		t.Errorf("added %d", added)
	}
}

func TestABadExportIsRefusedWithItsLineAndCause(t *testing.T) {
	good := smallExport(t)
	_, rest, _ := strings.Cut(good, `{"lesson"`)
	for _, c := range []struct {
		old, new string
		fault    archive.ExportFault
		cause    string
	}{
		{good, "", archive.NotAnExport, "not a file"},
		{good, `{"mines": {"records": []}}`, archive.NotAnExport, "not a file"},
		{`"minemill": 3`, `"minemill": 99`, archive.NewerExport, "newer"},
		{`{"lesson"` + rest, `{"les`, archive.Malformed, "cut off"},
		{`"ms":4321`, `"ms":4321x`, archive.Malformed, "invalid character"},
		{`"ms":4321`, `"ms":1`, archive.BadRecord, "not those of its game"},
		{`"ms":4321`, `"ms":"fast"`, archive.BadRecord, `"ms" cannot be a JSON string`},
		{`"replay":"A`, `"replay":"B`, archive.BadRecord, "damaged"},
		{`"moves":"d6 f4"`, `"moves":"d6 d6"`, archive.BadRecord, "move 2, d6"},
		{`"reason":"resigned"`, `"reason":"bored"`, archive.BadRecord, "bored"},
		{`{"lesson":{`, `{"trophy":{`, archive.BadRecord, "neither"},
	} {
		_, err := archive.ReadExport(strings.NewReader(strings.Replace(good, c.old, c.new, 1)), storetest.Tables())
		line := 0
		if c.fault >= archive.Malformed {
			before, _, _ := strings.Cut(good, c.old)
			line = 1 + strings.Count(before, "\n")
		}
		got, ok := errors.AsType[*archive.ExportError](err)
		if !ok || got.Fault != c.fault || got.Line != line || !strings.Contains(err.Error(), c.cause) {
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
		if _, err := archive.ReadExport(junk, storetest.Tables()); !errors.Is(err, textfile.ErrTooLarge) {
			t.Errorf("got %v", err)
		}
	}
	lesson := `{"lesson": {"lesson": "mills", "ended": "2026-01-01T00:00:00Z"}}`
	long := start + strings.Repeat(lesson+strings.Repeat(" ", 1<<16)+",", 260) + lesson + "]}"
	if entries, err := archive.ReadExport(strings.NewReader(long), storetest.Tables()); err != nil || len(entries) != 261 {
		t.Errorf("got %d records, %v", len(entries), err)
	}
}

// Whatever is accepted must be fit to store: a row that cannot be read back
// would pass for damage.
func FuzzReadExport(f *testing.F) {
	f.Add(smallExport(f))
	f.Add(`{"minemill":1,"earned":[{"puzzle":{"id":"a","ended":"2026-01-01T00:00:00+01:00","kind":"k","grade":-1}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := archive.ReadExport(strings.NewReader(text), storetest.Tables())
		if _, typed := errors.AsType[*archive.ExportError](err); err != nil && !typed {
			t.Fatal(err)
		}
		for _, entry := range entries {
			_, err = storetest.Tables().ParseLine(entry.ExportLine())
			ok(t, err)
		}
	})
}
