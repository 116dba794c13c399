package desktop

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func because() string { return "Playing" }

func TestTheScreenIsAwakeOnlyWhileThatIsWanted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var held atomic.Int32
		ctx, quit := context.WithCancel(t.Context())
		w := NewWaker(ctx, because)
		w.inhibit = func(context.Context, string) (func(), error) {
			held.Add(1)
			return func() { held.Add(-1) }, nil
		}
		for tick, awake := range []bool{false, true, true, false, false, true} {
			w.KeepAwake(awake)
			synctest.Wait()
			if got := held.Load(); got > 1 || got == 1 != awake {
				t.Errorf("tick %d: %d inhibitions", tick, got)
			}
		}
		quit()
		synctest.Wait()
		if held.Load() != 0 {
			t.Error("the screen stays awake after the game")
		}
	})
}

func TestADesktopThatRefusesIsNotAskedOnEveryTick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var asked atomic.Int32
		w := NewWaker(t.Context(), because)
		w.inhibit = func(context.Context, string) (func(), error) {
			asked.Add(1)
			return nil, errors.New("no such service")
		}
		for range 100 {
			w.KeepAwake(true)
			synctest.Wait()
		}
		if got := asked.Load(); got != 1 {
			t.Errorf("asked %d times", got)
		}
	})
}
