package store_test

import (
	"os"
	"slices"
	"testing"

	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/storetest"
)

func TestTheGamePlaysOnWithNowhereToWriteAndSavesOnceItCan(t *testing.T) {
	t.Parallel()
	dirs := store.DirsIn(t.TempDir())
	// A file in a directory's place stops even root.
	ok(t, os.WriteFile(dirs.Data, nil, 0o600))
	ok(t, os.WriteFile(dirs.Config, nil, 0o600))
	s := open(t, dirs)
	game, settings := storetest.Win(5), settings.Default(storetest.Contents().Settings...)
	settings.Sound = false
	s.Mines.End(game)
	s.SetSettings(settings)
	for range 2 {
		if s.Flush(t.Context()) == nil || s.Saving() {
			t.Error("the store claims to have saved")
		}
	}
	if _, err := s.Mines.Finished(t.Context(), game.ID); err != nil {
		t.Errorf("the game cannot be watched: %v", err)
	}

	ok(t, os.Remove(dirs.Data))
	ok(t, os.Remove(dirs.Config))
	eventually(t, "it saves again", s.Saving)
	if got := kinds(s); !slices.Equal(got, []store.NoticeKind{store.NotSaving, store.SavingAgain}) {
		t.Errorf("notices: %v", got)
	}
	other := open(t, dirs)
	if other.Mines.Tally(beginner()).BestMs != 5 || other.Settings() != settings {
		t.Errorf("got %+v and %+v", other.Mines.Tally(beginner()), other.Settings())
	}
}
