package settings_test

import (
	"os"
	"path/filepath"
	"testing"

	"minemill/ai"
	mines "minemill/game/mines/prefs"
	morris "minemill/game/morris/prefs"
	"minemill/game/settings"
)

func TestTheGamesNumbersAreHeldToTheirRanges(t *testing.T) {
	type numbers struct {
		cellSize int
		zoom     float64
		strength ai.Rating
		badLines int
	}
	for text, want := range map[string]numbers{
		"cell_size = 200\nzoom = 99\nstrength = 90000": {mines.MaxCellSize, mines.MaxZoom, ai.MaxRating, 0},
		"cell_size = 3\nzoom = -1.5\nstrength = -4":    {mines.MinCellSize, mines.MinZoom, ai.MinRating, 0},
		"cell_size = 0\nzoom = nan\nstrength = 1234":   {0, 1, 1234, 1},
	} {
		path := filepath.Join(t.TempDir(), "settings.toml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		s, report := settings.Load(path, mines.Default(), morris.Default())
		if got := (numbers{mines.Of(s).CellSize, mines.Of(s).Zoom, morris.Of(s).Strength, len(report.Bad)}); got != want {
			t.Errorf("%q gave %+v, want %+v", text, got, want)
		}
	}
}
