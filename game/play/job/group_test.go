package job

import (
	"context"
	"slices"
	"testing"
	"time"
)

func TestAGroupHandsOnEachAnswerOnceEvenThoseBegunByAnother(t *testing.T) {
	var g Group
	var got []int
	var count func(n int, _ error)
	count = func(n int, _ error) {
		got = append(got, n)
		if n < 3 {
			Run(&g, func(context.Context) (int, error) { return n + 1, nil }, count)
		}
	}
	count(1, nil)
	for len(g.members) > 0 {
		g.Poll()
		time.Sleep(time.Millisecond)
	}
	if !slices.Equal(got, []int{1, 2, 3}) || g.Poll() {
		t.Errorf("got %v", got)
	}
}

func TestClosingAGroupWaitsOnlyForWorkThatMustEnd(t *testing.T) {
	var g Group
	cancelled := make(chan struct{})
	written := false
	ignore := func(int, error) { t.Error("an answer came after Close") }
	Run(&g, func(ctx context.Context) (int, error) {
		<-ctx.Done()
		close(cancelled)
		return 0, nil
	}, ignore)
	RunToEnd(&g, func(ctx context.Context) (int, error) {
		<-cancelled
		written = ctx.Err() == nil
		return 0, nil
	}, ignore)
	g.Close()
	if !written || g.Poll() {
		t.Error("the work was cut short")
	}
}
