package screen

import (
	"strings"
	"testing"
	"time"

	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/storetest"
	"minemill/game/ui/art"
	"minemill/morris"
	"minemill/morris/pgn"
)

func TestAFaceShowsOnlyWhatAnyoneCanSee(t *testing.T) {
	for name, c := range map[string]struct {
		game, picks string
		want        art.Mood
	}{
		"at the start":                {"d6 f4", "", art.Calm},
		"on its turn":                 {"d6 f4", "b6", art.Thinking},
		"about to lose a piece":       {"d6 f4 b6 d2", "f6", art.Worried},
		"having lost a piece":         {"d6 f4 b6 d2", "f6 f4", art.Worried},
		"having taken a piece":        {"d6 a7 d2 a4 b4 a1xb4", "", art.Pleased},
		"two pieces behind":           {"WW.BBB....W.W.W......... w 0 0", "", art.Worried},
		"one move from being beaten":  {"WW.BBB....W............. w 0 0", "", art.Calm},
		"with a mill that is certain": {"d6 a7 d2 g1 b4 a1", "", art.Calm},
		"beaten":                      {"WW.BBB....W............. w 0 0", "b4 g7 d6", art.Lost},
	} {
		record, err := pgn.ReadRecord([]byte(c.game))
		storetest.OK(t, err)
		saved := storetest.Morris(history.Duckling, "")
		saved.Start, saved.Moves = record.Start, record.Moves
		game := session.New(storetest.New(t).Morris, saved, nil, time.Now)
		for point := range strings.FieldsSeq(c.picks) {
			p, _ := morris.ParsePoint(point)
			game.Pick(p)
		}
		if got := mood(game); got != c.want {
			t.Errorf("%s it looks %s, want %s", name, got, c.want)
		}
		game.Close()
	}
}
