package minesweeper_test

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minemill/internal/proptest"
	"minemill/minesweeper"
	"minemill/minesweeper/gametest"
)

func TestAReplayGivesTheGameAtAnyMoment(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,2 f1,1 o4,1")
	replay := game.Replay()
	play(t, game, "o1,3")
	if got := gametest.Shown(replay.After(replay.MovesBy(1500 * time.Millisecond))); got != "FHHHH H2HHH HHHHH HHHHH" {
		t.Errorf("at 1.5 s: got %s", got)
	}
	if replay.Len() != 3 || replay.Duration() != 2*time.Second || replay.After(99).Status() != minesweeper.Playing ||
		replay.After(-1).Clicks() != 0 {
		t.Errorf("got %d moves in %v", replay.Len(), replay.Duration())
	}
}

func TestAStoredGameComesBackTheSame(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		replay := gametest.AnyGame(t).Replay()
		gametest.SameGame(t, gametest.ThroughBytes(t, replay), replay)
	})
	unlaid, _ := minesweeper.NewGame(minesweeper.Expert())
	play(t, unlaid, "f16,30 m1,1 m1,1")
	gametest.SameGame(t, gametest.ThroughBytes(t, unlaid.Replay()), unlaid.Replay())
}

// storedGame is 5x4x3, and "o2,2 f1,1 o4,1", less its checksum.
const storedGame = "01050403" + "01000110" + "3000" + "02e807" + "78e807"

func sealed(body []byte) []byte {
	return binary.BigEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestTheStoredFormNeverChanges(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,2 f1,1 o4,1")
	body, _ := hex.DecodeString(storedGame)
	if got, err := game.Replay().MarshalBinary(); err != nil || !slices.Equal(got, sealed(body)) {
		t.Errorf("got %x, %v", got, err)
	}
}

func TestADamagedStoredGameIsRefused(t *testing.T) {
	body, _ := hex.DecodeString(storedGame)
	var damaged [][]byte
	for i := range sealed(body) {
		flipped := sealed(body)
		flipped[i] ^= 1
		damaged = append(damaged, flipped, sealed(body)[:i])
	}
	for _, text := range []string{
		"0405040300",               // a later version
		"0105040301000111",         // a mine off the board
		"01050403000000",           // an opening with no layout
		"01050403010001100400",     // no such action
		"010504030100011000003000", // a move after the end
		"01050403010001103005",     // time before the first opening
		storedGame + "02",          // half a move
	} {
		data, _ := hex.DecodeString(text)
		damaged = append(damaged, sealed(data))
	}
	for _, data := range damaged {
		if err := new(minesweeper.Replay).UnmarshalBinary(data); !errors.Is(err, minesweeper.ErrDamagedReplay) {
			t.Errorf("%x: got %v", data, err)
		}
	}
}

func FuzzStoredGame(f *testing.F) {
	body, _ := hex.DecodeString(storedGame)
	f.Add(body)
	f.Fuzz(func(t *testing.T, body []byte) {
		var replay minesweeper.Replay
		if replay.UnmarshalBinary(sealed(body)) == nil {
			gametest.SameGame(t, gametest.ThroughBytes(t, replay), replay)
		}
	})
}

func TestAStoredGameKeepsItsMode(t *testing.T) {
	game := minesweeper.NewGameOn(layoutOf(t, corners))
	play(t, game, "o2,2 f1,1")
	for mode := range minesweeper.HelpedNoGuessMode + 1 {
		if got := gametest.ThroughBytes(t, game.Replay().WithOrigin(minesweeper.Origin{Mode: mode})).Origin().Mode; got != mode {
			t.Errorf("got mode %d, want %d", got, mode)
		}
		if helped := mode.WithHelp(); !helped.Helped() || helped.NoGuess() != mode.NoGuess() {
			t.Errorf("mode %d with help is %d", mode, helped)
		}
	}
}
