package format_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/gametest"
)

const rawvfHead = "Width: 5\nHeight: 4\nMines: 3\nBoard:\n*0*00\n00000\n00000\n0000*\n"

func readReplay(t rapid.TB, text string) minesweeper.Replay {
	t.Helper()
	file, err := format.Read([]byte(text))
	if err != nil || file.Replay == nil {
		t.Fatalf("%s\ngot %v", text, err)
	}
	return *file.Replay
}

func throughRAWVF(t rapid.TB, replay minesweeper.Replay) minesweeper.Replay {
	t.Helper()
	text, err := format.RAWVF(replay)
	if err != nil {
		t.Fatal(err)
	}
	return readReplay(t, string(text))
}

func TestMouseEventsBecomeMoves(t *testing.T) {
	// An event is its id, then the row and the column from 1.
	for _, test := range []struct{ name, keys, events, want string }{
		{"a cell opens where the button is released", "", "lc11 mv22 lr22", "o2,2"},
		{"a release off the board cancels", "", "lc22 lr20 lc22 lr52", ""},
		{"a flag goes on at the press", "", "rc11 rr12", "f1,1"},
		{"both buttons, left released first", "", "lc22 lr22 lc22 rc22 lr22 rr12", "o2,2 c2,2"},
		{"both buttons, right released first", "", "lc22 lr22 rc22 lc22 rr22 lr12", "o2,2 c2,2"},
		{"a click after a chord is a click", "", "lc22 rc22 rr22 lr22 lc21 lr21", "c2,2 o2,1"},
		{"no flag while the left is down", "", "lc11 rc11 rr11 lr11", "c1,1"},
		{"the 1.5 click keeps its flag", "", "lc21 lr21 rc11 mv21 lc21 lr21 rr21", "o2,1 f1,1 c2,1"},
		{"a held right button chords again", "", "lc21 lr21 rc11 lc21 lr21 lc22 lr22 rr22", "o2,1 f1,1 c2,1 c2,2"},
		{"the middle button chords", "", "mc21 mr21", "c2,1"},
		{"Shift and left chord", "", "sc21 lr21 lc21 lr21", "c2,1 o2,1"},
		{"a left click on a number is wasted", "", "lc21 lr21 lc21 lr21", "o2,1 o2,1"},
		{"or chords, if the file says so", "SuperClick: On\n", "lc21 lr21 lc21 lr21", "o2,1 c2,1"},
		{"a right click on a number is wasted", "", "lc21 lr21 rc21 rr21", "o2,1 f2,1"},
		{"even if it slides onto a covered cell", "", "lc21 lr21 rc21 rr31", "o2,1 f2,1"},
		{"or comes from off the board", "", "lc21 lr21 rc20 rr31", "o2,1 f2,1"},
		{"but not if it ends there", "", "lc21 lr21 rc21 rr20", "o2,1"},
		{"marks switch on and off", "Marks: On\n", "rc11 rr11 mt11 rc11 rr11", "m1,1 f1,1"},
		{"only the first release may lack its press", "", "lr22 lr21", "o2,2"},
		{"nothing follows the end", "", "lc11 lr11 lc22 lr22", "o1,1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			text := test.keys + rawvfHead
			for e := range strings.FieldsSeq(test.events) {
				text += fmt.Sprintf("0 %s (%d %d)\n", e[:2], int(e[3]-'0')*16-1, int(e[2]-'0')*16-16)
			}
			replay := readReplay(t, text)
			var moves []string
			for i := range replay.Len() {
				moves = append(moves, fmt.Sprintf("%c%v", "ocfm"[replay.Move(i).Action], replay.Move(i).Cell))
			}
			if got := strings.Join(moves, " "); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestAReplaysClockRunsFromItsFirstOpening(t *testing.T) {
	game := readReplay(t, rawvfHead+`-2.5 rc (0 0)
		-2.4 rr (0 0)
		-0.2 lc 1 4 (8 56) (l)
		-0.1 lr 1 4 (8 56) ()
		0.0 start
		number0 1 4
		1,001 lc 5 1
		1,002 lr 5 1
		2.3 lc (16 0)
		2.345 lr (16 0)
		2.4 won
		9 mv (0 0)`).Game()
	if game.Status() != minesweeper.Won || game.Elapsed() != 2445*time.Millisecond || game.Clicks() != 4 {
		t.Errorf("got %s after %v and %d clicks", gametest.Shown(game), game.Elapsed(), game.Clicks())
	}
}

func TestAWrittenReplayReadsBackTheSame(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		replay := gametest.AnyGame(t).Replay()
		gametest.SameGame(t, throughRAWVF(t, replay), replay)
	})
}

func TestTheBoardLineMayBeLeftOut(t *testing.T) {
	events := "0 lc 1 4\n0 lr 1 4\n"
	gametest.SameGame(t, readReplay(t, strings.Replace(rawvfHead, "Board:", "RAW_Clicks: 1", 1)+events), readReplay(t, rawvfHead+events))
}

// Keys, fingers and flag mode make moves that the path does not explain.
func TestAWrittenReplayKeepsItsMovesWhateverThePointerDid(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		script := gametest.AnyGame(t).Replay()
		game, given := script.After(0), rapid.IntRange(0, 9).Draw(t, "given")
		for i := range script.Len() {
			if i == given {
				game.StartHere()
			}
			gametest.Wander(t, game)
			move := script.Move(i)
			p := minesweeper.Pointer{At: move.At, X: float64(move.Cell.Col), Y: float64(move.Cell.Row)}
			for _, p.Held = range []minesweeper.Buttons{minesweeper.Buttons(rapid.IntRange(0, 7).Draw(t, "click")), 0} {
				game.Track(p)
			}
			game.Play(move)
		}
		gametest.SameGame(t, throughRAWVF(t, game.Replay()), game.Replay())
	})
}

func TestAWrittenReplayHasTheTruePath(t *testing.T) {
	const events = "0.000 lc 1 2 (3 17)\n0.000 lr 1 2 (4 18)\n0.010 mv (-5 2)\n0.020 rc 1 1 (1 2)\n0.030 rr 1 1 (1 3)\n"
	const click = "0.040 lc 1 2 (3 17)\n0.045 mv 1 2 (4 17)\n0.050 lr 1 2 (5 17)\n"
	for keys, want := range map[string]string{
		"":                 click,
		"SuperClick: On\n": "0.040 mc 1 2 (3 17)\n0.045 mv 1 2 (4 17)\n0.050 mr 1 2 (5 17)\n",
	} {
		text, err := format.RAWVF(readReplay(t, keys+rawvfHead+events+click))
		if err != nil || !strings.HasSuffix(string(text), "Events:\n"+events+want) || strings.Contains(string(text), "SuperClick") {
			t.Errorf("got %s, %v", text, err)
		}
	}
}

func TestAMoveThatTheButtonsDoNotExplainIsWrittenWithNoJump(t *testing.T) {
	game := readReplay(t, rawvfHead+"0 lc (3 17)\n0 lr (3 17)\n").Game()
	track := func(ms time.Duration, x float64, held minesweeper.Buttons) {
		game.Track(minesweeper.Pointer{At: ms * time.Millisecond, X: x, Y: 0.25, Held: held})
	}
	// A click in flag mode, and then a chord that made no move.
	track(100, 0.25, minesweeper.LeftButton)
	track(150, 0.25, 0)
	game.Play(minesweeper.Move{Action: minesweeper.Flag, At: 150 * time.Millisecond})
	track(200, 1.25, minesweeper.MiddleButton)
	track(250, 1.5, 0)
	const want = "0.000 lr 1 2 (3 17)\n0.100 mv 1 1 (4 4)\n0.150 rc 1 1 (4 4)\n0.150 rr 1 1 (4 4)\n" +
		"0.200 mv 2 1 (20 4)\n0.250 mv 2 1 (24 4)\n"
	if text, err := format.RAWVF(game.Replay()); err != nil || !strings.HasSuffix(string(text), want) {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestAReplaySaysWhoPlayedItAndWhen(t *testing.T) {
	started := time.Date(2021, 10, 16, 16, 6, 24, 0, time.UTC)
	for stamp, wallClock := range map[string]bool{
		"2021-10-16T16:06:24": true, "2021-10-16 16:06:24": true, "16.10.2021.16:06:24:0000": true,
		"2021-10-16T18:06:24+02:00": false, "1634400384": false, "1634400384000000": false,
	} {
		replay := readReplay(t, "Mode: UPK\nProgram: Sweeper\nVersion: 2\nPlayer: \xc5se\nTimestamp: "+stamp+"\n"+rawvfHead)
		want := minesweeper.Origin{
			Player: "Åse", Program: "Sweeper 2", Started: started, WallClock: wallClock, Mode: minesweeper.KnownBoardMode,
		}
		if replay.Origin() != want || throughRAWVF(t, replay).Origin() != want {
			t.Errorf("%s: got %+v", stamp, replay.Origin())
		}
		if got := want.StartedIn(time.FixedZone("", 3600)).Hour(); (got == 16) != wallClock {
			t.Errorf("%s: an hour east it began in hour %d", stamp, got)
		}
	}
	odd := readReplay(t, "Timestamp: soon\n"+rawvfHead)
	if got := throughRAWVF(t, odd.WithOrigin(minesweeper.Origin{Player: "A\nMines: 9"})).
		Origin(); odd.Origin() != (minesweeper.Origin{}) || got.Player != "A Mines: 9" {
		t.Errorf("got %+v and %+v", odd.Origin(), got)
	}
}
