// Package sound makes Minemill's short effects from sines and noise, and plays
// them. Where there is no sound device it stays silent, and says so in the log.
package sound

import (
	"bytes"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"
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
	volume   atomic.Int32
}

type request struct {
	effect Effect
	at     time.Time
}

// New returns a player for the system's sound device.
func New() *Player { return newPlayer(openSpeakers) }

func newPlayer(open func() (device, error)) *Player {
	p := &Player{open: open, requests: make(chan request, 2*maxVoices), closed: make(chan struct{})}
	p.SetVolume(FullVolume)
	return p
}

// FullVolume is the volume that a Player starts with.
const FullVolume = 100

// SetVolume sets how loud the next effects are, from 0 to FullVolume.
func (p *Player) SetVolume(volume int) {
	if p != nil {
		p.volume.Store(int32(min(max(volume, 0), FullVolume)))
	}
}

// gain is the square of the volume, as the ear hears those steps as about even.
func (p *Player) gain() float64 {
	share := float64(p.volume.Load()) / FullVolume
	return share * share
}

// nextTake returns any take but the last one.
func nextTake(last int) int { return (last + 1 + rand.IntN(takes-1)) % takes }

// Play starts an effect. It never waits.
func (p *Player) Play(effect Effect) {
	if p == nil || p.gain() == 0 {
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

func (p *Player) run() {
	if err := p.serve(); err != nil {
		slog.Warn("there is no sound, as the sound device has failed", "error", err)
	}
}

// serve plays requests until the player is closed or the device fails.
func (p *Player) serve() error {
	out, err := p.open()
	if err != nil {
		return err
	}
	var made [effects][takes][]byte
	var lastTake [effects]int
	running, rest := true, time.After(restAfter)
	for err == nil {
		select {
		case r := <-p.requests:
			if time.Since(r.at) > stale {
				continue
			}
			if !running {
				err = out.Resume()
				running = true
			}
			take := nextTake(lastTake[r.effect])
			lastTake[r.effect] = take
			if made[r.effect][take] == nil {
				made[r.effect][take] = r.effect.pcm(take)
			}
			out.play(made[r.effect][take], p.gain())
			rest = time.After(restAfter)
		case <-rest:
			err = out.Suspend()
			running = false
		case <-p.closed:
			_ = out.Suspend() // Nobody is left to tell.
			return nil
		}
	}
	return err
}

// A device is somewhere to play sounds.
type device interface {
	play(pcm []byte, gain float64)
	// Suspend stops the stream of silence that an open device asks for.
	Suspend() error
	Resume() error
}

// maxVoices is how many effects may sound at once.
const maxVoices = 4

// speakers is the system's sound device.
type speakers struct {
	*oto.Context
	voices []*oto.Player // held, as one that is collected falls silent
}

// openSpeakers waits until the device is ready or has failed. It works only
// once in a program.
func openSpeakers() (device, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      40 * time.Millisecond,
		ApplicationName: "Minemill",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &speakers{Context: context}, context.Err()
}

func (s *speakers) play(pcm []byte, gain float64) {
	s.voices = slices.DeleteFunc(s.voices, func(v *oto.Player) bool { return !v.IsPlaying() })
	if len(s.voices) == maxVoices {
		s.voices[0].Pause()
		s.voices = slices.Delete(s.voices, 0, 1)
	}
	voice := s.NewPlayer(bytes.NewReader(pcm))
	voice.SetVolume(gain)
	voice.Play()
	s.voices = append(s.voices, voice)
}
