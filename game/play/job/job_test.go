package job

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
)

func TestALateAnswerIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var j Job[string]
		j.Start(func(ctx context.Context) (string, error) { <-ctx.Done(); return "late", nil })
		j.Start(func(context.Context) (string, error) { return "wanted", nil })
		synctest.Wait()
		var got []string
		for range 3 {
			j.Poll(func(answer string, _ error) { got = append(got, answer) })
		}
		if len(got) != 1 || got[0] != "wanted" || j.Running() {
			t.Errorf("got %q, running %v", got, j.Running())
		}
	})
}

func TestAPanicSurfacesInPoll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var j Job[int]
		j.Start(func(context.Context) (int, error) { panic("broken") })
		synctest.Wait()
		defer func() {
			if text, _ := recover().(string); !strings.HasPrefix(text, "broken") {
				t.Errorf("recovered %q", text)
			}
		}()
		j.Poll(func(int, error) {})
	})
}
