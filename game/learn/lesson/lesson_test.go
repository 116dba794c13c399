package lesson_test

import (
	"regexp"
	"slices"
	"testing"

	"minemill/game/learn/lesson"
	"minemill/i18n"
	"minemill/morris"
)

func TestEveryLessonIsShortWholeAndInEveryLanguage(t *testing.T) {
	sentenceEnd := regexp.MustCompile(`[.!?]( |$)`)
	for _, game := range []lesson.Game{lesson.Mines, lesson.Morris} {
		eachLesson(t, game, func(t *testing.T, l *lesson.Lesson) {
			checkText(t, l.Title, false)
			for i, step := range l.Steps {
				// The player must see the end of a task before another board replaces it.
				last := i == len(l.Steps)-1
				goesOn := !last && !setsUp(l.Steps[i+1])
				checkText(t, step.Say, false)
				checkText(t, step.Then, goesOn)
				checkText(t, step.Miss, true)
				if n := len(sentenceEnd.FindAllString(step.Say[i18n.English], -1)); n > 2 {
					t.Errorf("step %d has %d sentences", i+1, n)
				}
				if !knownGoal(step) {
					t.Errorf("step %d asks for something unknown", i+1)
				}
				if (step.Mines != nil) != (game == lesson.Mines) || (step.Morris != nil) != (game == lesson.Morris) || i == 0 && !setsUp(step) {
					t.Errorf("step %d lacks a task for its game, or a board", i+1)
				}
			}
			if lesson.Find(l.ID) != l {
				t.Error("another lesson has its ID")
			}
		})
	}
}

func knownGoal(step lesson.Step) bool {
	mines := []lesson.MinesGoal{
		lesson.Start, lesson.Open, lesson.Flag, lesson.Unflag, lesson.Chord, lesson.Guess, lesson.FindSafe, lesson.Clear, lesson.FlagMode,
	}
	mill := []lesson.MorrisGoal{lesson.Play, lesson.Close, lesson.Block, lesson.Disarm, lesson.Crossing, lesson.Threaten, lesson.Win, lesson.Hold}
	return step.Mines != nil && slices.Contains(mines, step.Mines.Do) || step.Morris != nil && slices.Contains(mill, step.Morris.Do)
}

func setsUp(step lesson.Step) bool {
	return step.Mines != nil && step.Mines.Board != nil || step.Morris != nil && step.Morris.SetsUp()
}

func TestEveryMistakeHasItsLesson(t *testing.T) {
	for mistake, want := range map[lesson.Mistake]string{
		lesson.OneNumber: "mines/obvious", lesson.WrongChord: "mines/chording", lesson.OneTwoOne: "mines/one-two-one",
		lesson.OneTwoTwoOne: "mines/one-two-two-one", lesson.TwoNumbers: "mines/subtraction", lesson.MinesLeft: "mines/counting",
		lesson.Guessing: "mines/guessing", lesson.MissedMill: "morris/mills", lesson.GreedyMill: "morris/greed",
		lesson.LostRoom: "morris/crossings", lesson.WrongFlight: "morris/flying", lesson.RunningMill: "morris/open-and-close",
		lesson.ShutIn: "morris/shutting-in",
	} {
		if got := lesson.Covering(mistake); got == nil || got.ID != want {
			t.Errorf("%s is covered by %v, want %s", mistake, got, want)
		}
	}
}

func TestLessonPagesAreInEveryLanguageAndTheirDiagramsTrue(t *testing.T) {
	for _, game := range []lesson.Game{lesson.Mines, lesson.Morris} {
		for _, page := range lesson.Pages(game) {
			checkText(t, page.Title, false)
			for _, section := range page.Sections {
				t.Run(section.Heading[i18n.English], func(t *testing.T) {
					checkText(t, section.Heading, false)
					rules := []morris.Rules{morris.Standard, morris.Lasker, morris.Twelve}
					for _, variant := range section.Variants {
						rules = append(rules, variant.Rules)
					}
					for _, rules := range rules {
						section := section.Under(rules)
						checkText(t, section.Text, false)
						checkText(t, section.Caption, section.Mines == nil && section.Morris == nil)
						if d := section.Morris; d != nil {
							if _, err := d.Game(); err != nil {
								t.Error(err)
							}
						}
					}
				})
			}
		}
	}
}
