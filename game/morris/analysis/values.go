package analysis

import (
	"context"
	"slices"

	"minemill/ai"
	"minemill/game/morris/reason"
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

	// refuting finds the refutations of the mistakes that the review does not cover.
	refuting    job.Job[reason.Line]
	refutations map[played]reason.Line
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
		v.refutations = map[played]reason.Line{}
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
	refuted := s.refuteShown()
	select {
	case v.found[s.at] = <-v.latest:
		s.judgeByValues(s.at)
		return true
	default:
		return ended || refuted
	}
}

// refuteShown works on the refutation of the move shown, if that is a mistake that has
// none yet. It reports whether one has just been found.
func (s *Study) refuteShown() bool {
	v, verdict := &s.values, s.verdicts[s.at]
	found := v.refuting.Poll(func(line reason.Line, _ error) { v.refutations[played{line.Start, line.Moves[0]}] = line })
	if found || verdict.Grade == ai.OK || !verdict.Why.Refutation.Empty() || v.refuting.Running() {
		return found
	}
	finder, p, values := s.finder, s.at.Parent().Position(), v.found[s.at.Parent()]
	if line, ok := v.refutations[played{p, verdict.Move}]; ok {
		verdict.Why.Refutation = line
		s.verdicts[s.at] = verdict
		return true
	}
	if i := slices.IndexFunc(values, func(value ai.MoveValue) bool { return value.Move == verdict.Move }); i >= 0 {
		v.refuting.Start(func(ctx context.Context) (reason.Line, error) { return finder.OfValue(ctx, p, values[i]), nil })
	}
	return false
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
