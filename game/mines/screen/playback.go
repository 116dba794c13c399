package screen

import (
	"time"

	"minemill/game/mines/session"
	"minemill/minesweeper"
)

// playback is how far a replay has been watched, and how fast it runs.
type playback struct {
	replay minesweeper.Replay
	game   *minesweeper.Game // as it stands after the moves shown
	odds   session.Odds

	moves   int
	elapsed time.Duration // on the game's clock
	speed   float64
	ticked  time.Time // when it last moved on; zero while it stands
}

func newPlayback(replay minesweeper.Replay) *playback {
	return &playback{replay: replay, game: replay.After(0), speed: 1}
}

func (p *playback) playing() bool { return !p.ticked.IsZero() }

func (p *playback) atEnd() bool { return p.moves == p.replay.Len() }

// play starts the replay. From the end it starts over.
func (p *playback) play(now time.Time) {
	if p.atEnd() {
		p.seek(0)
	}
	p.ticked = now
}

func (p *playback) stop() { p.ticked = time.Time{} }

// seek stops, and shows the board after a number of moves. If that is one move
// on, it returns what the move did.
func (p *playback) seek(moves int) minesweeper.Outcome {
	p.stop()
	outcome := p.show(max(0, min(moves, p.replay.Len())))
	p.elapsed = p.game.Elapsed()
	return outcome
}

// seekTime stops, and shows the game as it was at a time on its clock.
func (p *playback) seekTime(t time.Duration) {
	if t <= 0 {
		p.seek(0)
		return
	}
	p.seek(p.replay.MovesBy(t))
	p.elapsed = min(t, p.replay.Duration())
}

func (p *playback) show(moves int) (last minesweeper.Outcome) {
	if moves == p.moves {
		return last
	}
	if moves < p.moves {
		p.game, p.moves = p.replay.After(moves), moves
	}
	for ; p.moves < moves; p.moves++ {
		last = p.game.Play(p.replay.Move(p.moves))
	}
	p.showOdds(p.odds.On())
	return last
}

func (p *playback) showOdds(on bool) {
	if on {
		p.odds.Show(p.game.Position())
	} else {
		p.odds.Hide()
	}
}

// update makes the moves whose time has come, and reports whether anything changed.
func (p *playback) update(now time.Time) bool {
	running := p.playing()
	if running {
		p.elapsed = min(p.elapsed+time.Duration(float64(now.Sub(p.ticked))*p.speed), p.replay.Duration())
		p.ticked = now
		p.show(max(p.moves, p.replay.MovesBy(p.elapsed)))
		if p.atEnd() {
			p.stop()
		}
	}
	return p.odds.Update() || running
}

// last returns the latest move shown.
func (p *playback) last() (minesweeper.Move, bool) {
	if p.moves == 0 {
		return minesweeper.Move{}, false
	}
	return p.replay.Move(p.moves - 1), true
}
