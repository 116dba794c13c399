package sound

import (
	"errors"
	"log/slog"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// loudest returns the level of a wave's loudest twentieth of a second, in decibels below full scale.
func loudest(wave []float64) float64 {
	const window = sampleRate / 20
	most := 0.0
	for part := range slices.Chunk(wave, window) {
		energy := 0.0
		for _, s := range part {
			energy += s * s
		}
		most = max(most, energy/window)
	}
	return 10 * math.Log10(most)
}

func TestEffectsAreShortEvenlyLoudAndDoNotClick(t *testing.T) {
	for e := range effects {
		for take := range takes {
			wave := e.samples(take)
			if seconds := float64(len(wave)) / sampleRate; seconds < 0.03 || seconds > 2.1 {
				t.Errorf("effect %d lasts %.2f s", e, seconds)
			}
			if peak := max(slices.Max(wave), -slices.Min(wave)); !(peak*maxVoices < 1) {
				t.Errorf("effect %d peaks at %.2f", e, peak)
			}
			if level := loudest(wave); level < -33 || level > -18 {
				t.Errorf("effect %d is at %.1f dB", e, level)
			}
			if ends := max(math.Abs(wave[0]), math.Abs(wave[len(wave)-1])); ends > 1e-4 {
				t.Errorf("effect %d starts or ends at %g", e, ends)
			}
		}
	}
}

func TestEveryNamedEffectHasItsOwnSound(t *testing.T) {
	seen := map[string]bool{}
	for e := range firstRun {
		seen[string(e.pcm(0))] = true
	}
	if len(seen) != int(firstRun) {
		t.Errorf("%d effects have %d sounds", firstRun, len(seen))
	}
}

func TestALargerOpeningHasALongerRun(t *testing.T) {
	last := 0
	for _, cells := range []int{1, 3, 8, 25, 80, 300} {
		length := len(Opening(cells).samples(0))
		if length <= last {
			t.Errorf("%d cells take %d samples, and fewer took %d", cells, length, last)
		}
		last = length
	}
	if got := Opening(1 << 20); got != effects-1 {
		t.Errorf("a huge opening is effect %d", got)
	}
}

// hear returns what a device is given when an effect is played twenty times at a volume.
func hear(t *testing.T, effect Effect, volume int) *log {
	var out log
	synctest.Test(t, func(*testing.T) {
		p := newPlayer(func() (device, error) { return &out, nil })
		p.SetVolume(volume)
		for range 20 {
			p.Play(effect)
			synctest.Wait()
		}
		p.Close()
	})
	return &out
}

func TestAFrequentEffectNeverSoundsTheSameTwiceRunning(t *testing.T) {
	for _, effect := range []Effect{Open, Flag, Unflag, Place, Slide, Take} {
		if changes := len(slices.Compact(hear(t, effect, FullVolume).sounds)); changes != 20 {
			t.Errorf("effect %d changed %d times in 20", effect, changes)
		}
	}
}

func TestTheVolumeSetsTheGain(t *testing.T) {
	for volume, want := range map[int]float64{50: 0.25, 100: 1, 900: 1} {
		if got := hear(t, Open, volume).gain; got != want {
			t.Errorf("volume %d has gain %g, want %g", volume, got, want)
		}
	}
	for _, volume := range []int{0, -5} {
		if calls := hear(t, Open, volume).calls; len(calls) > 0 {
			t.Errorf("volume %d asked the device to %v", volume, calls)
		}
	}
}

// A log is a device that notes what it is asked.
type log struct {
	sync.Mutex
	calls  []string
	sounds []string
	gain   float64
}

func (l *log) note(call string) error {
	l.Lock()
	defer l.Unlock()
	l.calls = append(l.calls, call)
	return nil
}

func (l *log) play(pcm []byte, gain float64) {
	l.sounds = append(l.sounds, string(pcm))
	l.gain = gain
	_ = l.note("play")
}

func (l *log) Suspend() error { return l.note("suspend") }
func (l *log) Resume() error  { return l.note("resume") }

func TestThePlayer(t *testing.T) {
	for name, c := range map[string]struct {
		opening time.Duration
		err     error
		want    []string
	}{
		"rests the device between effects":   {0, nil, []string{"open", "play", "suspend", "resume", "play", "suspend"}},
		"drops an effect that would be late": {time.Second, nil, []string{"open", "suspend", "resume", "play", "suspend"}},
		"is silent with no device":           {0, errors.New("no device"), []string{"open"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var out log
				p := newPlayer(func() (device, error) {
					_ = out.note("open")
					time.Sleep(c.opening)
					return &out, c.err
				})
				p.Play(Open)
				time.Sleep(time.Minute)
				p.Play(Win)
				synctest.Wait()
				p.Close()
				synctest.Wait()
				for range 100 {
					p.Play(Flag)
				}
				if !slices.Equal(out.calls, c.want) {
					t.Errorf("got %v, want %v", out.calls, c.want)
				}
			})
		})
	}
}

func TestADeviceThatFailsLeavesALineInTheLog(t *testing.T) {
	var logged strings.Builder
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&logged, nil)))
	newPlayer(func() (device, error) { return nil, errors.New("no such card") }).run()
	if !strings.Contains(logged.String(), "no such card") {
		t.Errorf("the log has %q", logged.String())
	}
}

func TestAnUnusedPlayerLeavesTheDeviceAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		newPlayer(func() (device, error) {
			t.Error("opened the device")
			return &log{}, nil
		}).Close()
		var none *Player
		none.Play(Win)
		none.Close()
	})
}
