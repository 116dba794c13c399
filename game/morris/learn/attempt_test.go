package learn_test

import (
	"slices"
	"testing"

	"minemill/ai"
	"minemill/game/morris/learn"
	"minemill/morris"
)

// Every right answer to every step is followed to the lesson's end.
func TestTheEngineConfirmsEveryMorrisLesson(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *learn.Lesson) {
		var games []*morris.Game
		for i, step := range l.Steps {
			if step.Task.SetsUp() {
				game, err := step.Task.Game()
				if err != nil {
					t.Fatalf("step %d: %v", i+1, err)
				}
				games = []*morris.Game{game}
			}
			var ends []*morris.Game
			for _, game := range games {
				ends = append(ends, solutions(t, step.Task, game, step.Task.Within)...)
			}
			for _, end := range ends {
				checkEnd(t, step.Task, end)
			}
			games = ends
		}
	})
}

// solutions returns the game after each way of doing a task.
func solutions(t *testing.T, task learn.Task, game *morris.Game, left int) (ends []*morris.Game) {
	p := game.Position()
	answers, err := learn.Answers(t.Context(), task, p, left)
	if err != nil || len(answers) == 0 || p.Turn() != morris.White {
		t.Fatalf("%s has no answer to %s (%v)", p, task.Do, err)
	}
	for _, m := range p.AppendMoves(nil) {
		if _, known := ai.Known(p.After(m)); task.Do == learn.Hold && task.Within == 0 && !known {
			t.Errorf("the engine does not know %s after %s", p, m)
		}
		ruling, right := learn.Judge(t.Context(), task, p, m, left), slices.Contains(answers, m)
		if right != (ruling.Flaw == learn.NoFlaw) || left == task.Within && len(task.Moves) > 0 && right != task.Moves.Allow(m) {
			t.Errorf("in %s, %s has flaw %d; the engine finds %v, and the lesson says %v", p, m, ruling.Flaw, answers, task.Moves)
		}
		if ruling.Replies && p.After(m).Check(ruling.Reply) != nil || right && len(task.Reply) > 0 && !ruling.Replies {
			t.Fatalf("in %s, %s has no legal reply", p, m)
		}
		if !right {
			continue
		}
		next := game.Clone()
		if err := next.Play(m); err != nil {
			t.Fatal(err)
		}
		if ruling.Replies && next.Play(ruling.Reply) == nil && task.Do == learn.Win {
			ends = append(ends, solutions(t, task, next, left-1)...)
		} else {
			ends = append(ends, next)
		}
	}
	return ends
}

func checkEnd(t *testing.T, task learn.Task, game *morris.Game) {
	names := map[morris.Reason]string{morris.Reduced: "reduced", morris.Blocked: "blocked", morris.Repeated: "repeated"}
	reason := names[game.Outcome().Reason]
	if reason != task.Ends {
		t.Errorf("%v ends as %q, and the lesson says %q", game.Moves(), reason, task.Ends)
	}
	if standing, _ := ai.Known(game.Position()); task.Value != "" && standing.Result.String() != task.Value {
		t.Errorf("after %v the value is %q, and the lesson says %q", game.Moves(), standing.Result, task.Value)
	}
}

func eachLesson(t *testing.T, check func(*testing.T, *learn.Lesson)) {
	for _, l := range learn.Library().Lessons {
		t.Run(l.ID, func(t *testing.T) { check(t, l) })
	}
}
