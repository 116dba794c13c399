package store

import (
	"os"
	"slices"
	"testing"

	"minemill/game/internal/records/recordstest"
	"minemill/game/settings"
)

func TestTheGamePlaysOnWithNowhereToWriteAndSavesOnceItCan(t *testing.T) {
	t.Parallel()
	dirs := DirsIn(t.TempDir())
	// A file in a directory's place stops even root.
	ok(t, os.WriteFile(dirs.Data, nil, 0o600))
	ok(t, os.WriteFile(dirs.Config, nil, 0o600))
	s := open(t, dirs)
	game, settings := recordstest.Win(5), settings.Default()
	settings.Sound = false
	s.EndMines(game)
	s.SetSettings(settings)
	for range 2 {
		if s.Flush(t.Context()) == nil || s.Saving() {
			t.Error("the store claims to have saved")
		}
	}
	if _, err := s.FinishedMines(t.Context(), game.ID); err != nil {
		t.Errorf("the game cannot be watched: %v", err)
	}

	ok(t, os.Remove(dirs.Data))
	ok(t, os.Remove(dirs.Config))
	eventually(t, "it saves again", s.Saving)
	if got := kinds(s); !slices.Equal(got, []NoticeKind{NotSaving, SavingAgain}) {
		t.Errorf("notices: %v", got)
	}
	other := open(t, dirs)
	if other.Tally(beginner()).BestMs != 5 || other.Settings() != settings {
		t.Errorf("got %+v and %+v", other.Tally(beginner()), other.Settings())
	}
}
