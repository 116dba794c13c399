package recordstest

import (
	"database/sql"
	"encoding/json"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"time"

	_ "modernc.org/sqlite" // the driver

	"minemill/game/internal/records"
	"minemill/minesweeper"
	"minemill/morris"
)

// History returns the entries of many games, an hour apart. Nine in ten are of
// Minesweeper, and all of those on one board: the worst case for a list. Their
// figures vary, though their games are few and do not give those figures.
func History(size minesweeper.Size, games int) []records.Entry {
	var samples []records.Entry
	for _, result := range []records.Result{records.Won, records.Lost, records.Won, records.GivenUp} {
		game := Played(size, result, 54_321)
		rec, _ := game.Record(time.Time{})
		samples = append(samples, records.MinesEntry(rec, game))
	}
	mill := Morris(records.Medium, "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5")
	rng, entries := rand.New(rand.NewPCG(1, 2)), make([]records.Entry, games)
	for i := range entries {
		ended := time.Date(2015, 1, 1, i, 0, 0, 0, time.UTC)
		if i%10 == 9 {
			mill.ID, mill.Opponent = records.NewID(), records.Opponents()[rng.IntN(5)]
			entries[i] = records.MorrisEntry(mill.Record(ended, Resigned([]morris.Result{morris.WhiteWins, morris.BlackWins}[rng.IntN(2)])), mill)
			continue
		}
		e := samples[rng.IntN(len(samples))]
		rec := *e.Mines
		rec.ID, rec.Ended, rec.Ms, rec.Clicks = records.NewID(), ended, 40_000+rng.Int64N(200_000), 150+rng.IntN(200)
		rec.ThreeBV = 120 + rng.IntN(120)
		rec.Solved = min(rec.ThreeBV, rec.Solved*rec.ThreeBV/e.Mines.ThreeBV+1)
		e.Mines = &rec
		entries[i] = e
	}
	return entries
}

// AddToFormat1 adds entries to a database of format 1, as the release of that
// format wrote them.
func AddToFormat1(path string, entries []records.Entry) error {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	defer db.Close()
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	for _, e := range entries {
		var whole struct{ Game json.RawMessage }
		err = errors.Join(err, json.Unmarshal(e.JSON(), &whole))
		e.Game, e.Replay = nil, nil
		id, head, game := string(e.ID()), string(e.JSON()), string(whole.Game)
		_, failure := tx.Exec("INSERT INTO records (id, head, game, sum) VALUES (?, ?, ?, ?)", id, head, game, crc32.ChecksumIEEE([]byte(id+head+game)))
		err = errors.Join(err, failure)
	}
	return errors.Join(err, tx.Commit())
}
