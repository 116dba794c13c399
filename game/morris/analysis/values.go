package analysis

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/game/play/job"
	"minemill/morris/pgn"
)

// valueSearch finds what every move in the position shown leads to.
type valueSearch struct {
	work job.Job[struct{}]
	// latest holds the newest list that has not been taken in.
	latest   chan []ai.MoveValue
	found    map[*pgn.Node][]ai.MoveValue
	complete map[*pgn.Node]bool
}

// Values returns the value of every move in the position shown, best first, or
// nil before the first are in.
func (s *Study) Values() []ai.MoveValue { return s.values.found[s.at] }

// Thinking reports whether the values may still change.
func (s *Study) Thinking() bool { return s.values.work.Running() }

func (s *Study) seekValues() {
	v := &s.values
	v.work.Cancel()
	if v.found == nil {
		v.found, v.complete = map[*pgn.Node][]ai.MoveValue{}, map[*pgn.Node]bool{}
	}
	if v.complete[s.at] || s.game.Outcome().Over() {
		v.latest = nil
		return
	}
	analyst, game, latest := s.analyst, s.game, make(chan []ai.MoveValue, 1)
	v.latest = latest
	v.work.Start(func(ctx context.Context) (struct{}, error) {
		for values := range analyst.Values(ctx, game) {
			select {
			case <-latest:
			default:
			}
			latest <- values
		}
		return struct{}{}, nil
	})
}

func (s *Study) takeValues() bool {
	v := &s.values
	ended := v.work.Poll(func(struct{}, error) { v.complete[s.at] = true })
	select {
	case v.found[s.at] = <-v.latest:
		s.judgeByValues(s.at)
		return true
	default:
		return ended
	}
}

// Standing returns how a position stands, once that is known. What is proved goes
// before any estimate, and the values of its moves before the review.
func (s *Study) Standing(n *pgn.Node) (ai.Standing, bool) {
	var sources []ai.Standing
	if values := s.values.found[n]; len(values) > 0 {
		sources = append(sources, values[0].Standing)
	}
	if v, ok := s.verdicts[n.Next()]; ok {
		sources = append(sources, v.Before)
	}
	if v, ok := s.verdicts[n]; ok {
		sources = append(sources, v.After)
	}
	if len(sources) == 0 {
		return ai.Standing{}, false
	}
	return sources[max(0, slices.IndexFunc(sources, func(source ai.Standing) bool { return source.Exact }))], true
}
