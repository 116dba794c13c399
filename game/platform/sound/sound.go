// Package sound makes Minemill's short effects from sines and noise, and plays
// them. Where there is no sound device it stays silent.
package sound

import (
	"sync"
	"time"
)

const (
	// stale is how late an effect may be. Later than that it would seem to
	// belong to another move.
	stale = 400 * time.Millisecond
	// restAfter is how long the device is kept running with nothing to play.
	restAfter = 5 * time.Second
)

// A Player plays effects. It leaves the sound device alone until the first, so
// a program should have only one. A nil Player is silent.
type Player struct {
	open     func() (device, error)
	requests chan request
	start    sync.Once
	closed   chan struct{}
	stop     sync.Once
}

type request struct {
	effect Effect
	at     time.Time
}

// New returns a player for the system's sound device.
func New() *Player { return newPlayer(openSpeakers) }

func newPlayer(open func() (device, error)) *Player {
	return &Player{open: open, requests: make(chan request, 2*maxVoices), closed: make(chan struct{})}
}

// Play starts an effect. It never waits.
func (p *Player) Play(effect Effect) {
	if p == nil {
		return
	}
	p.start.Do(func() { go p.run() })
	select {
	case p.requests <- request{effect, time.Now()}:
	default:
	}
}

// Close ends the player's goroutine. It does not wait for an effect to finish.
func (p *Player) Close() {
	if p != nil {
		p.stop.Do(func() { close(p.closed) })
	}
}

// run plays requests until the player is closed or the device fails.
func (p *Player) run() {
	out, err := p.open()
	if err != nil {
		return
	}
	var made [effects][]byte
	running, rest := true, time.After(restAfter)
	for err == nil {
		select {
		case r := <-p.requests:
			if time.Since(r.at) > stale {
				continue
			}
			if !running {
				running, err = true, out.Resume()
			}
			if made[r.effect] == nil {
				made[r.effect] = r.effect.pcm()
			}
			out.play(made[r.effect])
			rest = time.After(restAfter)
		case <-rest:
			running, err = false, out.Suspend()
		case <-p.closed:
			_ = out.Suspend() // Nobody is left to tell.
			return
		}
	}
}
