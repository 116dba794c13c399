package store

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

	"minemill/game/internal/records"
	"minemill/game/internal/records/recordstest"
	"minemill/game/internal/records/sqlite"
)

var full = flag.Bool("full", false, "kill 500 times and corrupt 1,000 times, not just a few")

// rounds returns how often to try something.
func rounds(few, many int) int {
	if *full {
		return many
	}
	return few
}

// The test program plays the victim when this variable names a directory.
const victimVariable = "MINEMILL_TEST_VICTIM"

func TestMain(m *testing.M) {
	if root := os.Getenv(victimVariable); root != "" {
		victim(DirsIn(root), os.Args[1])
	}
	os.Exit(m.Run())
}

// victim plays until it is killed. It prints each count of games that is safe.
func victim(dirs Dirs, habit string) {
	ctx := context.Background()
	if habit == "migrating" {
		fmt.Println(0)
		Open(dirs)
		time.Sleep(time.Hour)
	}
	s := Open(dirs)
	<-s.Ready()
	fmt.Println(s.Tally(beginner()).Played)
	for habit == "unflushed" {
		game := recordstest.Morris(records.Easy, "d6")
		game.Seed = uint64(time.Now().UnixMilli())
		s.SaveMorris(game)
		time.Sleep(10 * time.Millisecond)
	}
	for {
		game, resumed := s.Mines()
		if !resumed {
			game = recordstest.Win(1000)
			s.SaveMines(game)
			must(s.Flush(ctx))
		}
		s.EndMines(game)
		settings := s.Settings()
		settings.Sound = !settings.Sound
		s.SetSettings(settings)
		must(s.Flush(ctx))
		fmt.Println(s.Tally(beginner()).Played)
		switch habit {
		case "backing up":
			must(s.db.BackUp(ctx))
		case "restarting":
			must(s.Close())
			s = Open(dirs)
			<-s.Ready()
		}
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

		s := open(t, DirsIn(root))
		count := s.Tally(beginner()).Played
		if notices := s.TakeNotices(); notices != nil || count < safe || count > safe+1 {
			t.Fatalf("round %d: %d games after %d were safe; notices %v", round, count, safe, notices)
		}
		if game, unfinished := s.Mines(); unfinished {
			if _, err := s.FinishedMines(t.Context(), game.ID); err == nil {
				t.Fatalf("round %d: a game is both unfinished and recorded", round)
			}
		}
		if count > 0 {
			ok(t, s.db.Read(t.Context(), func(r sqlite.Reader) error { return r.Verify(t.Context()) }))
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
		_, at := kill(b, root, "unflushed", time.Second+rand.N(writeDelay))
		s := open(b, DirsIn(root))
		game, _ := s.Morris()
		worst = max(worst, at.Sub(time.UnixMilli(int64(game.Seed))))
		ok(b, s.Close())
	}
	b.ReportMetric(float64(worst.Milliseconds()), "worst-ms")
}
