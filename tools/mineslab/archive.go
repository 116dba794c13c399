package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"
)

// writeArchive writes ten years of replays in Arbiter's and Viennasweeper's formats,
// in a folder for each year and size. 24,000 come to about 550 MB.
func writeArchive(dir string, files int) {
	written := 0
	for i := range files {
		g := gameNumber(i, files)
		data, extension := g.avf(), ".avf"
		if i%5 == 0 {
			data, extension = g.rmv(), ".rmv"
		}
		folder := filepath.Join(dir, g.started.Format("2006"), levels[g.level].name)
		check(os.MkdirAll(folder, 0o750))
		check(os.WriteFile(filepath.Join(folder, g.started.Format("2006-01-02 15.04.05")+extension), data, 0o600))
		written += len(data)
	}
	fmt.Printf("%d files, %.0f MB\n", files, float64(written)/1e6)
}

// gameNumber returns one of the games of a player who gets faster over the years.
func gameNumber(i, games int) *game {
	const tenYears = 3652 * 24 * time.Hour
	random := rand.New(rand.NewPCG(uint64(i), 0))
	progress := float64(i) / float64(games)
	started := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(progress * float64(tenYears))).Truncate(time.Second)
	level := max(random.IntN(10)-1, 0) / 3 // four in ten are the smallest, and three each of the others
	return play(random, level, started, 1.3-0.6*progress)
}
