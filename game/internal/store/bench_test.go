package store

import (
	"fmt"
	"testing"
	"time"

	"minemill/game/internal/records"
	"minemill/minesweeper"
	"minemill/morris"
)

// history returns files with this many finished games, an hour apart.
func history(b *testing.B, games int) Dirs {
	var samples []earn
	for _, size := range []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()} {
		for _, result := range []records.Result{records.Won, records.Lost} {
			game := played(size, result, 54_321)
			rec, _ := game.Record(now(), true)
			samples = append(samples, earn{head: head{Mines: &rec}, mines: &game})
		}
	}
	game := morrisGame(records.Medium, "b4 d2 d6 f4 b6 d7 f6xf4 b2 f2 f4 g4 d3 d1 a7 g7 g1 e3 d5")
	rec := game.Record(now(), resigned(morris.WhiteWins))
	samples = append(samples, earn{head: head{Morris: &rec}, morris: &game})

	var archive Archive
	for i := range games {
		rec, err := samples[i%len(samples)].record()
		ok(b, err)
		ended := now().Add(time.Duration(i-games) * time.Hour)
		if rec.Mines != nil {
			rec.Mines = new(*rec.Mines)
			rec.Mines.ID, rec.Mines.Ended = records.NewID(), ended
		} else {
			rec.Morris = new(*rec.Morris)
			rec.Morris.ID, rec.Morris.Ended = records.NewID(), ended
		}
		archive.records = append(archive.records, rec)
	}
	s := open(b, DirsIn(b.TempDir()))
	s.SaveMines(played(minesweeper.Expert(), records.GivenUp, 5))
	s.SaveMorris(game)
	_, err := s.Import(b.Context(), archive)
	ok(b, err)
	ok(b, s.Close())
	ok(b, backUp(b.Context(), s.dirs, s.tell))
	return s.dirs
}

// BenchmarkGamesOnRecord shows that nothing a player waits for grows with the
// number of games.
func BenchmarkGamesOnRecord(b *testing.B) {
	for _, games := range []int{10, 100_000} {
		dirs := history(b, games)
		b.Run(fmt.Sprintf("start-up/%d", games), func(b *testing.B) {
			for b.Loop() {
				s := Open(dirs)
				<-s.Ready()
				ok(b, s.Close())
			}
		})
		s := open(b, dirs)
		b.Run(fmt.Sprintf("records/%d", games), func(b *testing.B) {
			for b.Loop() {
				for _, board := range s.Boards() {
					s.Tally(board)
				}
				for _, opponent := range records.Opponents() {
					s.Score(opponent)
				}
				s.RecentMines()
				s.RecentMorris()
			}
		})
		game := played(minesweeper.Expert(), records.Won, 5)
		b.Run(fmt.Sprintf("move/%d", games), func(b *testing.B) {
			for b.Loop() {
				game.Elapsed += time.Second
				s.SaveMines(game)
				ok(b, s.Flush(b.Context()))
			}
		})
		ok(b, s.Close())
	}
}
