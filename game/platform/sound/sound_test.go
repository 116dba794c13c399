package sound

import (
	"errors"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestEffectsAreShortQuietDistinctAndDoNotClick(t *testing.T) {
	seen := map[string]bool{}
	for e := range effects {
		wave := e.samples()
		peak := max(slices.Max(wave), -slices.Min(wave))
		if seconds := float64(len(wave)) / sampleRate; seconds < 0.03 || seconds > 1.2 {
			t.Errorf("effect %d lasts %.2f s", e, seconds)
		}
		if !(peak > 0.05 && peak*maxVoices < 1) {
			t.Errorf("effect %d peaks at %.2f", e, peak)
		}
		if ends := max(math.Abs(wave[0]), math.Abs(wave[len(wave)-1])); ends > 1e-4 {
			t.Errorf("effect %d starts or ends at %g", e, ends)
		}
		seen[string(e.pcm())] = true
	}
	if len(seen) != int(effects) {
		t.Errorf("%d effects have %d sounds", effects, len(seen))
	}
}

// A log is a device that notes what it is asked.
type log struct {
	sync.Mutex
	calls []string
}

func (l *log) note(call string) error {
	l.Lock()
	defer l.Unlock()
	l.calls = append(l.calls, call)
	return nil
}

func (l *log) play([]byte)    { _ = l.note("play") }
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
