package format_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"minemill/minesweeper"
	"minemill/minesweeper/format"
	"minemill/minesweeper/gametest"
)

// recordings returns the same game in every version of every binary format.
func recordings() map[string][]byte {
	return map[string][]byte{
		"AVF":   writeAVF(),
		"RMV 1": writeRMV(1, 0), "RMV 2": writeRMV(2, 0),
		"MVF 0.97": writeMVF('5'), "MVF 2006": writeMVF('6'), "MVF 2007": writeMVF('7'),
		"MVF 0.96": writeOldMVF(true, "\x00twenty bytes of this\x00"),
		"MVF 0.76": writeOldMVF(true, "0123456789"), "MVF 0.75": writeOldMVF(false, "0123456789"),
		"EVF 0": writeEVF(0, 0), "EVF 1": writeEVF(1, 0), "EVF 2": writeEVF(2, 5), "EVF 3": writeEVF(3, 10), "EVF 4": writeEVF(4, 0),
	}
}

func TestEveryFormatGivesTheSameGameAndPath(t *testing.T) {
	want := readReplay(t, scriptRAWVF())
	if f := want.Game().Figures(); want.Game().Status() != minesweeper.Won || f.Left != 2 || f.Right != 1 || f.Double != 2 {
		t.Fatalf("the script gives %s, %+v", gametest.Shown(want.Game()), f)
	}
	for name, data := range recordings() {
		t.Run(name, func(t *testing.T) {
			got := readReplay(t, string(data))
			gametest.SameGame(t, got, want)
			if path := slices.Collect(got.Path()); !slices.Equal(path, slices.Collect(want.Path())) {
				t.Errorf("got the path %v", path)
			}
			origin, old := got.Origin(), strings.HasPrefix(name, "MVF 0.") && name != "MVF 0.97"
			if origin.Program == "" || origin.Player != scriptPlayer && name != "MVF 0.75" || origin.Started.Equal(scriptStart) == old ||
				origin.WallClock != (!old && name[0] != 'R' && name[0] != 'E') {
				t.Errorf("got %+v", origin)
			}
			if stored, _ := got.MarshalBinary(); bytes.Contains(stored, []byte(deviceID)) || bytes.Contains(stored, []byte("token")) {
				t.Errorf("something personal is kept: %q", stored)
			}
		})
	}
}

func TestFlagsSetBeforeTheStartAreClicksAndHoldBackAnOpening(t *testing.T) {
	game := readReplay(t, string(writeRMV(2, 0, 0, 3))).Game()
	if game.Face(at(4, 1)) != minesweeper.Flagged || game.Figures().Right != 2 || game.Status() != minesweeper.Playing {
		t.Errorf("got %s, %+v", gametest.Shown(game), game.Figures())
	}
}

func TestAReplayThatCannotBeReadIsNamed(t *testing.T) {
	all := recordings()
	for want, data := range map[string][]byte{
		"RMV replay of version 3":                     writeRMV(3, 0),
		"RMV replay is of game mode 12":               writeRMV(2, 12),
		"EVF replay of version 5":                     writeEVF(5, 0),
		"EVF replay is of game mode 11":               writeEVF(4, 11),
		"MVF replay of version 2009":                  writeMVF('9'),
		"AVF replay is cut off or damaged at byte 16": all["AVF"][:30],
		"AVF replay is cut off":                       all["AVF"][:150],
		"RMV replay is cut off or damaged at byte 4":  all["RMV 1"][:5],
		"RMV replay is cut off":                       all["RMV 2"][:200],
		"MVF replay is cut off":                       all["MVF 2007"][:120],
		"MVF replay is cut off or damaged at byte 22": all["MVF 0.96"][:225],
		"EVF replay is cut off":                       all["EVF 3"][:150],
		"EVF replay is cut off or damaged":            all["EVF 4"][:200],
		"Tatham game id is cut off":                   []byte("9x9:4,4,m0123"),
		"Tatham id holds only a random seed":          []byte("9x9n10#123456789"),
		"copy the game id after the first click":      []byte("9x9:r10,u,0123"),
		"limit of 100 x 100":                          []byte("101x9:4,4,m00"),
	} {
		if _, err := format.Read(data); err == nil || errors.Is(err, format.ErrUnknownForm) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTathamsGameIDsAreLayouts(t *testing.T) {
	for _, text := range []string{
		"5x4:1,3,ua0001", "5x4n3:1,3,UA0001\r\n", "Try this one:\nhttps://example.org/mines.html#5x4:1,3,ua0001",
	} {
		file, err := format.Read([]byte(text))
		if err != nil || file.Layout.String() != "5x4x3\n*.*..\n.....\n.....\n....*" || *file.First != at(4, 2) {
			t.Errorf("%q: got %+v, %v", text, file, err)
		}
	}
	// These are from Tatham's own generator, with the mines that were asked for.
	for id, mines := range map[string]int{
		"9x9:3,1,mb8dbe863cf17312ceb090": 10,
		"7x5:4,0,md88ab3f66":             6,
		"30x16:22,2,mf267739b120f90e145710f136147e5cc73b9d831f187f8e6e04d4838b81e" +
			"2440fac6c3c9aba6542a07e985cce5f4366901d32c2262e3b1f88fb4dc99": 99,
	} {
		file, err := format.Read([]byte(id))
		if err != nil || file.Layout.Size().Mines != mines || file.Layout.Face(*file.First) != 0 {
			t.Errorf("%s: got %+v, %v", id, file, err)
		}
		mistyped := id[:len(id)-5] + "0000" + id[len(id)-1:]
		if _, err := format.Read([]byte(mistyped)); err == nil {
			t.Errorf("%s was read", mistyped)
		}
	}
}

// fuzzFormat checks that whatever is read from the mutants of a format can be
// stored and written as RAWVF, and comes back the same.
func fuzzFormat(f *testing.F, form string, seeds ...string) {
	for name, data := range recordings() {
		if strings.HasPrefix(name, form) {
			f.Add(data)
		}
	}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := format.Read(data); err == nil && file.Replay != nil {
			gametest.SameGame(t, gametest.ThroughBytes(t, *file.Replay), *file.Replay)
			gametest.SameGame(t, throughRAWVF(t, *file.Replay), *file.Replay)
		}
	})
}

func FuzzAVF(f *testing.F)    { fuzzFormat(f, "AVF") }
func FuzzRMV(f *testing.F)    { fuzzFormat(f, "RMV") }
func FuzzMVF(f *testing.F)    { fuzzFormat(f, "MVF") }
func FuzzEVF(f *testing.F)    { fuzzFormat(f, "EVF") }
func FuzzRAWVF(f *testing.F)  { fuzzFormat(f, "RAWVF", scriptRAWVF()) }
func FuzzTatham(f *testing.F) { fuzzFormat(f, "Tatham", "5x4:1,3,ua0001", "5x4:1,3,ma0001") }
