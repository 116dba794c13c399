package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"minemill/internal/desktoptest"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

var winPattern = regexp.MustCompile(`You won in ([0-9.]+) seconds`)

// pace plays wins into the window as they were recorded, first as the computer
// is, and then with a core kept busy. With no replays it makes a win of its own.
func (b *bench) pace() error {
	type game struct {
		name   string
		replay minesweeper.Replay
	}
	var games []game
	for _, path := range b.replays {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		file, err := format.Read(data)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if file.Replay == nil {
			return fmt.Errorf("%s is no replay", path)
		}
		games = append(games, game{filepath.Base(path), *file.Replay})
	}
	if len(games) == 0 {
		layout, err := b.expertLayout()
		if err != nil {
			return err
		}
		games = append(games, game{"a made-up win", desktoptest.FastWin(layout, 80*time.Millisecond)})
	}
	for _, note := range []string{"", ", a core busy"} {
		if note != "" {
			busy, err := b.desktop.Start(b.desktop.Command("sh", "-c", "while :; do :; done"))
			if err != nil {
				return err
			}
			defer busy.Stop() // It runs in the last round only.
		}
		for _, g := range games {
			outcome, err := b.follow(g.replay)
			if err != nil {
				return err
			}
			fmt.Printf("%s%s: %s\n", g.name, note, outcome)
		}
	}
	return nil
}

// follow plays a replay on its own layout, and says how the game ended.
func (b *bench) follow(replay minesweeper.Replay) (outcome string, err error) {
	path, err := b.desktop.WriteFile("layout.mine", replay.Layout().String())
	if err != nil {
		return "", err
	}
	p, err := b.open(subject{b.program, "--lang", "en", path})
	if err != nil {
		return "", err
	}
	defer p.Stop()
	field, err := b.minefield()
	if err != nil {
		return "", err
	}
	before := len(b.reader.Events())
	if err := b.desktop.PlayMouse(field.Follow(replay)); err != nil {
		return "", err
	}
	var news string
	if !desktoptest.Await(func() bool {
		for _, event := range b.reader.Events()[before:] {
			if event.Type == "StateChanged:showing" && event.Detail == 1 {
				news = event.Source.Name()
			}
			if before++; winPattern.MatchString(news) {
				return true
			}
		}
		return false
	}) {
		return fmt.Sprintf("NOT WON, and the last news was %q", news), nil
	}
	seconds, err := strconv.ParseFloat(winPattern.FindStringSubmatch(news)[1], 64)
	recorded := replay.Game().Elapsed().Seconds()
	return fmt.Sprintf("won in %.2f s, recorded %.2f s, %+.0f ms", seconds, recorded, 1000*(seconds-recorded)), err
}
