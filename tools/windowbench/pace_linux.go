package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"minemill/internal/desktoptest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

var winPattern = regexp.MustCompile(`You won in ([0-9.]+) seconds`)

// pace plays wins into the window as they were recorded, first as the computer
// is, and then with a core kept busy. With no replays it makes a win of its own.
func (b *bench) pace(paths []string) {
	wins := map[string]minesweeper.Replay{}
	for _, path := range paths {
		file := must(format.Read(must(os.ReadFile(path))))
		if file.Replay == nil {
			check(fmt.Errorf("%s is no replay", path))
		}
		wins[path] = *file.Replay
	}
	if len(wins) == 0 {
		wins["a made-up win"] = desktoptest.FastWin(b.expertLayout(), 80*time.Millisecond)
	}
	playAll := func(note string) {
		for _, name := range slices.Sorted(maps.Keys(wins)) {
			fmt.Printf("%s%s: %s\n", filepath.Base(name), note, b.follow(wins[name]))
		}
	}
	playAll("")
	busy := must(desktop.Start(desktop.Command("sh", "-c", "while :; do :; done")))
	playAll(", a core busy")
	busy.Stop()
}

// follow plays a replay on its own layout, and says how the game ended.
func (b *bench) follow(replay minesweeper.Replay) string {
	path := must(desktop.WriteFile("layout.mine", replay.Layout().String()))
	p := b.open(subject{b.program, "--lang", "en", path})
	defer p.Stop()
	field := b.minefield()
	heard := len(b.reader.Events())
	check(desktop.PlayMouse(field.Follow(replay)))
	var news string
	won := desktoptest.Await(func() bool {
		for _, event := range b.reader.Events()[heard:] {
			heard++
			if event.Type == "StateChanged:showing" && event.Detail == 1 && !winPattern.MatchString(news) {
				news = event.Source.Name()
			}
		}
		return winPattern.MatchString(news)
	})
	if !won {
		return fmt.Sprintf("NOT WON, and the last news was %q", news)
	}
	seconds := must(strconv.ParseFloat(winPattern.FindStringSubmatch(news)[1], 64))
	recorded := replay.Game().Elapsed().Seconds()
	return fmt.Sprintf("won in %.2f s, recorded %.2f s, %+.0f ms", seconds, recorded, 1000*(seconds-recorded))
}
