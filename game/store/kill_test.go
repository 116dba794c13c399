package store_test

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"minemill/game/morris/history"
	"minemill/game/store"
	"minemill/game/storetest"
)

var full = flag.Bool("full", false, "kill 500 times and corrupt 1,000 times, not just a few")

// rounds returns how often to try something.
func rounds(few, many int) int {
	switch {
	case *full:
		return many
	case testing.Short():
		return max(1, few/4)
	}
	return few
}

// The test program plays the victim when this variable names a directory.
const victimVariable = "MINEMILL_TEST_VICTIM"

func TestMain(m *testing.M) {
	if root := os.Getenv(victimVariable); root != "" {
		victim(store.DirsIn(root), os.Args[1])
	}
	os.Exit(m.Run())
}

// victim plays until it is killed. It prints each count of games that is safe.
func victim(dirs store.Dirs, habit string) {
	ctx := context.Background()
	if habit == "migrating" {
		fmt.Println(0)
		storetest.Start(dirs)
		time.Sleep(time.Hour)
	}
	s := storetest.Start(dirs)
	must(s.Flush(ctx))
	fmt.Println(s.Mines.Tally(beginner()).Played)
	for habit == "unflushed" {
		game := storetest.Morris(history.Easy, "d6")
		game.Seed = uint64(time.Now().UnixMilli())
		s.Save(game)
		time.Sleep(10 * time.Millisecond)
	}
	for {
		game, resumed := s.Mines.Unfinished()
		if !resumed {
			game = storetest.Win(1000)
			s.Save(game)
			must(s.Flush(ctx))
		}
		s.Mines.End(game)
		settings := s.Settings()
		settings.Sound = !settings.Sound
		s.SetSettings(settings)
		must(s.Flush(ctx))
		fmt.Println(s.Mines.Tally(beginner()).Played)
		switch habit {
		case "backing up":
			must(s.BackUp(ctx))
		case "restarting":
			must(s.Close())
			s = storetest.Start(dirs)
			must(s.Flush(ctx))
		}
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// kill lets a victim run for a while, and returns the last count that it printed.
func kill(t testing.TB, root, habit string, after time.Duration) (safe int, at time.Time) {
	t.Helper()
	program, err := os.Executable()
	ok(t, err)
	cmd := exec.Command(program, habit)
	cmd.Env = append(os.Environ(), victimVariable+"="+root)
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.StdoutPipe()
	ok(t, err)
	ok(t, cmd.Start())
	lines := bufio.NewScanner(out)
	more := lines.Scan()
	time.Sleep(after)
	_ = cmd.Process.Kill()
	at = time.Now()
	for ; more; more = lines.Scan() {
		safe, _ = strconv.Atoi(lines.Text())
	}
	_ = cmd.Wait()
	if complaints.Len() > 0 {
		t.Fatal(complaints.String())
	}
	return safe, at
}

func TestKillsLoseNoFinishedGameAndCountNoneTwice(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	var root string
	total := 0
	for round := range rounds(12, 500) {
		// A fresh directory now and then has kills fall in its making too.
		if round%6 == 0 {
			root = t.TempDir()
		}
		habit := []string{"playing", "backing up", "restarting"}[rng.IntN(3)]
		safe, _ := kill(t, root, habit, time.Duration(rng.Int64N(int64(80*time.Millisecond))))

		s := open(t, store.DirsIn(root))
		count := s.Mines.Tally(beginner()).Played
		if notices := s.TakeNotices(); notices != nil || count < safe || count > safe+1 {
			t.Fatalf("round %d: %d games after %d were safe; notices %v", round, count, safe, notices)
		}
		if game, unfinished := s.Mines.Unfinished(); unfinished {
			if _, err := s.Mines.Finished(t.Context(), game.ID); err == nil {
				t.Fatalf("round %d: a game is both unfinished and recorded", round)
			}
		}
		if count > 0 {
			ok(t, s.Verify(t.Context()))
		}
		ok(t, s.Close())
		if round%6 == 5 {
			total += count
		}
	}
	t.Logf("%d games finished between the kills", total)
}

// BenchmarkPlayLostToAKill kills a game that moves every 10 ms and never waits
// for the disk.
func BenchmarkPlayLostToAKill(b *testing.B) {
	var worst time.Duration
	for root := b.TempDir(); b.Loop(); {
		_, at := kill(b, root, "unflushed", time.Second+rand.N(store.WriteDelay))
		s := open(b, store.DirsIn(root))
		game, _ := s.Morris.Unfinished()
		worst = max(worst, at.Sub(time.UnixMilli(int64(game.Seed))))
		ok(b, s.Close())
	}
	b.ReportMetric(float64(worst.Milliseconds()), "worst-ms")
}
