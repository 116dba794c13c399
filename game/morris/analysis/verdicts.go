package analysis

import (
	"context"
	"slices"
	"strings"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/play/job"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Verdict is the judgement of a move and, unless its grade is OK, the reason.
type Verdict struct {
	ai.Verdict
	Why reason.Mistake
	// reviewed tells a verdict of the whole game's review from one that rests on
	// the values of a single position.
	reviewed bool
}

// played is a move in a position.
type played struct {
	position morris.Position
	move     morris.Move
}

// review judges the main line.
type review struct {
	work     job.Job[struct{}]
	line     []*pgn.Node // the moves that it is about
	incoming chan Verdict
	judged   int
	decisive *pgn.Node
}

func (s *Study) startReview() {
	s.review.work.Cancel()
	s.review = review{line: s.mainLine[1:], incoming: make(chan Verdict, len(s.mainLine))}
	analyst, finder, record, incoming := s.analyst, s.finder, s.tree.Record(), s.review.incoming
	s.review.work.Start(func(ctx context.Context) (struct{}, error) {
		judge(ctx, analyst, finder, record, incoming)
		return struct{}{}, nil
	})
}

// judge sends a verdict on every move of a record, from the last to the first.
func judge(ctx context.Context, analyst *ai.Analyst, finder reason.Finder, record morris.Record, verdicts chan<- Verdict) {
	positions := record.Positions()
	reasons := map[played]reason.Mistake{} // long records go round in circles
	var bestReply morris.Move
	for v := range analyst.Review(ctx, record) {
		if v.Grade == ai.OK {
			verdicts <- Verdict{Verdict: v, reviewed: true}
			bestReply = v.Move
			continue
		}
		key := played{positions[v.Index], v.Move}
		if _, known := reasons[key]; !known {
			reasons[key] = finder.OfMistake(ctx, key.position, v, bestReply)
		}
		verdicts <- Verdict{v, reasons[key], true}
		bestReply = v.Better
	}
}

func (s *Study) takeVerdicts() (came bool) {
	r := &s.review
	r.work.Poll(func(struct{}, error) {})
	for range len(r.incoming) {
		v := <-r.incoming
		s.verdicts[r.line[v.Index]] = v
		came = true
		r.judged++
		if v.Decisive {
			r.decisive = r.line[v.Index]
		}
	}
	return came
}

// judgeByValues judges the moves from a position that the review does not cover.
func (s *Study) judgeByValues(n *pgn.Node) {
	values, p := s.values.found[n], n.Position()
	for _, next := range children(n) {
		i := slices.IndexFunc(values, func(v ai.MoveValue) bool { return v.Move == next.Move() })
		if i < 0 || s.verdicts[next].reviewed {
			continue
		}
		best, own := values[0], values[i]
		exact := best.Exact && own.Exact
		v := Verdict{Verdict: ai.Verdict{Index: n.Ply(), Move: own.Move, Exact: exact, Before: best.Standing, After: own.Standing}}
		v.Lost = best.For(p.Turn()) < 0
		switch worse := reason.IsWorse(p.Turn(), own.Standing, best.Standing); {
		case worse && own.For(p.Turn()) < 0:
			v.Grade = ai.Blunder
		case worse, v.Lost && own.Slip.Kind != ai.NoSlip:
			v.Grade = ai.Mistake
		}
		if v.Grade != ai.OK {
			v.Better = best.Move
			v.Slip = own.Slip
			v.Why = reason.Mistake{Refutation: s.values.refutations[played{p, own.Move}], Better: reason.Tactic(p, best.Move)}
		}
		s.verdicts[next] = v
	}
}

// Verdict returns the verdict on the move that led to a position, once there is one.
func (s *Study) Verdict(n *pgn.Node) (Verdict, bool) {
	v, ok := s.verdicts[n]
	return v, ok
}

// Progress returns how many of the review's verdicts are in, and how many it will give.
func (s *Study) Progress() (judged, all int) { return s.review.judged, len(s.review.line) }

// Decisive returns the position after the move that lost the game, or nil.
func (s *Study) Decisive() *pgn.Node { return s.review.decisive }

// Decided reports whether the game was won, by the rules or as its record states.
func (s *Study) Decided() bool {
	_, byRules := s.mainLine[len(s.mainLine)-1].Position().Outcome().Result.Winner()
	_, stated := s.tree.Stated.Winner()
	return byRules || stated
}

// Mistakes returns the positions after the main line's mistakes and blunders.
func (s *Study) Mistakes() (mistakes []*pgn.Node) {
	for _, n := range s.mainLine {
		if s.verdicts[n].Grade != ai.OK {
			mistakes = append(mistakes, n)
		}
	}
	return mistakes
}

// NextOf returns the first of some positions on the main line that comes after
// the one shown, going round from the end to the start, or nil if there are none.
func (s *Study) NextOf(positions []*pgn.Node) *pgn.Node {
	if len(positions) == 0 {
		return nil
	}
	ply := s.Branch().Ply()
	return positions[max(0, slices.IndexFunc(positions, func(n *pgn.Node) bool { return n.Ply() > ply }))]
}

// Mark returns the mark that a grade other than OK is written with.
func Mark(grade ai.Grade) pgn.Mark {
	if grade == ai.Blunder {
		return pgn.Blunder
	}
	return pgn.Mistake
}

// annotate writes the verdicts into a copy of the tree. A mistake that nobody has
// marked gets a mark, the words that say gives, and the better move as a side line.
func (s *Study) annotate(tree *pgn.Tree, say func(*pgn.Node) string) {
	for n, twin := range twinsIn(tree, s.tree) {
		_, marked := OwnMark(n)
		if v := s.verdicts[n]; v.Grade != ai.OK && !marked {
			twin.Marks = append([]pgn.Mark{Mark(v.Grade)}, n.Marks...)
			twin.Comment = strings.TrimPrefix(n.Comment+pgn.CommentJoint+say(n), pgn.CommentJoint)
			_, _ = twin.Parent().Play(v.Better) // where there is no room for it, the comment still names it
		}
	}
}

// OwnMark returns the mark such as "!" or "??" that a record gives a move, if any.
func OwnMark(n *pgn.Node) (pgn.Mark, bool) {
	for _, mark := range n.Marks {
		if pgn.GoodMove <= mark && mark <= pgn.DoubtfulMove {
			return mark, true
		}
	}
	return 0, false
}
