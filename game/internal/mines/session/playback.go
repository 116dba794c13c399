package session

import (
	"time"

	"minemill/minesweeper"
)

// Playback is a Minesweeper replay being watched.
type Playback struct {
	Odds Odds

	replay minesweeper.Replay
	now    func() time.Time
	game   *minesweeper.Game
	moves  int
	clock  clock
}

// NewPlayback returns a replay at its start, standing still.
func NewPlayback(replay minesweeper.Replay, now func() time.Time) *Playback {
	return &Playback{replay: replay, now: now, game: replay.After(0)}
}

// Replay returns the whole replay.
func (p *Playback) Replay() minesweeper.Replay { return p.replay }

// Game returns the board as it stands at this point.
func (p *Playback) Game() *minesweeper.Game { return p.game }

// Moves returns how many moves have been shown.
func (p *Playback) Moves() int { return p.moves }

// Elapsed returns the time on the game's clock at this point.
func (p *Playback) Elapsed() time.Duration { return min(p.clock.read(p.now()), p.replay.Duration()) }

// Playing reports whether the replay runs by itself.
func (p *Playback) Playing() bool { return !p.clock.since.IsZero() }

// SetPlaying starts or stops the replay. From the end it starts over.
func (p *Playback) SetPlaying(playing bool) {
	if playing && p.moves == p.replay.Len() {
		p.Seek(0)
	}
	p.clock.run(playing, p.now())
}

// Seek stops, and shows the board after a number of moves. If that is one move
// on, it returns what the move did.
func (p *Playback) Seek(moves int) minesweeper.Outcome {
	outcome := p.show(max(0, min(moves, p.replay.Len())))
	p.clock = clock{elapsed: p.game.Elapsed()}
	return outcome
}

func (p *Playback) show(moves int) (last minesweeper.Outcome) {
	if moves == p.moves {
		return last
	}
	if moves < p.moves {
		p.game, p.moves = p.replay.After(moves), moves
	}
	for ; p.moves < moves; p.moves++ {
		last = p.game.Play(p.replay.Move(p.moves))
	}
	if p.Odds.On() {
		p.Odds.Show(p.game.Position())
	}
	return last
}

// ToggleOdds shows or hides the odds.
func (p *Playback) ToggleOdds() {
	if p.Odds.On() {
		p.Odds.Hide()
	} else {
		p.Odds.Show(p.game.Position())
	}
}

// Update makes the moves whose time has come, and reports whether the board or
// the odds changed.
func (p *Playback) Update() bool {
	before := p.moves
	if p.Playing() {
		p.show(max(before, p.replay.MovesBy(p.Elapsed())))
		p.clock.run(p.moves < p.replay.Len(), p.now())
	}
	return p.Odds.Update() || p.moves != before
}
