// Archive writes a made-up player's replays, to measure their import.
//
//	archive [-files 24000] DIR
//
// The files are in Arbiter's and Viennasweeper's formats, in a folder for each
// year and size, and span ten years. The default number comes to about 550 MB.
// Every run writes the same files.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"
)

func main() {
	files := flag.Int("files", 24_000, "the number of replays")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: archive [-files N] DIR")
		os.Exit(2)
	}
	written, err := writeArchive(flag.Arg(0), *files)
	if err != nil {
		fmt.Fprintln(os.Stderr, "archive:", err)
		os.Exit(1)
	}
	fmt.Printf("%d files, %.0f MB\n", *files, float64(written)/1e6)
}

func writeArchive(dir string, files int) (written int64, err error) {
	for i := range files {
		g, err := gameNumber(i, files)
		if err != nil {
			return written, err
		}
		data, extension := g.avf(), ".avf"
		if i%5 == 0 {
			data, extension = g.rmv(), ".rmv"
		}
		folder := filepath.Join(dir, g.started.Format("2006"), levels[g.level].name)
		if err := os.MkdirAll(folder, 0o750); err != nil {
			return written, err
		}
		if err := os.WriteFile(filepath.Join(folder, g.started.Format("2006-01-02 15.04.05")+extension), data, 0o600); err != nil {
			return written, err
		}
		written += int64(len(data))
	}
	return written, nil
}

// gameNumber returns one of the games of a player who gets faster over the years.
func gameNumber(i, games int) (*game, error) {
	const tenYears = 3652 * 24 * time.Hour
	random := rand.New(rand.NewPCG(uint64(i), 0))
	progress := float64(i) / float64(games)
	started := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(progress * float64(tenYears))).Truncate(time.Second)
	return play(random, [...]int{0, 0, 0, 0, 1, 1, 1, 2, 2, 2}[random.IntN(10)], started, 1.3-0.6*progress)
}
