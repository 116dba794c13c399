package lesson_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	mineslearn "minemill/game/mines/learn"
	morrislearn "minemill/game/morris/learn"
	"minemill/game/shell/lesson"
	"minemill/i18n"
	"minemill/morris"
)

func TestEveryLessonIsShortWholeAndInEveryLanguage(t *testing.T) {
	sentenceEnd := regexp.MustCompile(`[.!?]( |$)`)
	for _, game := range []string{"mines", "morris"} {
		ids := map[string]bool{}
		for _, l := range lessonsOf(game) {
			t.Run(l.ID, func(t *testing.T) {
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
					if i == 0 && !setsUp(step) {
						t.Errorf("step %d lacks a board", i+1)
					}
				}
				if ids[l.ID] {
					t.Error("another lesson has its ID")
				}
				ids[l.ID] = true
			})
		}
	}
}

func knownGoal(step step) bool {
	mines := []mineslearn.Goal{
		mineslearn.Start, mineslearn.Open, mineslearn.Flag, mineslearn.Unflag, mineslearn.Chord,
		mineslearn.Guess, mineslearn.Settle, mineslearn.FindSafe, mineslearn.Clear, mineslearn.FlagMode,
	}
	mill := []morrislearn.Goal{
		morrislearn.Play, morrislearn.Close, morrislearn.Block, morrislearn.Disarm,
		morrislearn.Crossing, morrislearn.Threaten, morrislearn.Win, morrislearn.Hold,
	}
	return step.Mines != nil && slices.Contains(mines, step.Mines.Do) || step.Morris != nil && slices.Contains(mill, step.Morris.Do)
}

func setsUp(step step) bool {
	return step.Mines != nil && step.Mines.Board != nil || step.Morris != nil && step.Morris.SetsUp()
}

func TestEveryMistakeHasItsLesson(t *testing.T) {
	for mistake, want := range map[lesson.Mistake]string{
		mineslearn.OneNumber:    "mines/obvious",
		mineslearn.WrongChord:   "mines/chording",
		mineslearn.OneTwoOne:    "mines/one-two-one",
		mineslearn.OneTwoTwoOne: "mines/one-two-two-one",
		mineslearn.TwoNumbers:   "mines/subtraction",
		mineslearn.MinesLeft:    "mines/counting",
		mineslearn.Guessing:     "mines/guessing",
		morrislearn.MissedMill:  "morris/mills",
		morrislearn.GreedyMill:  "morris/greed",
		morrislearn.LostRoom:    "morris/crossings",
		morrislearn.WrongFlight: "morris/flying",
		morrislearn.RunningMill: "morris/open-and-close",
		morrislearn.ShutIn:      "morris/shutting-in",
	} {
		var got string
		if l := lesson.Covering(mineslearn.Library().Lessons, mistake); l != nil {
			got = l.ID
		} else if l := lesson.Covering(morrislearn.Library().Lessons, mistake); l != nil {
			got = l.ID
		}
		if got != want {
			t.Errorf("%s is covered by %v, want %s", mistake, got, want)
		}
	}
}

func checkPages[S any](t *testing.T, pages []lesson.Page[S], check func(S)) {
	for _, page := range pages {
		checkText(t, page.Title, false)
		for _, section := range page.Sections {
			check(section)
		}
	}
}

func TestLessonPagesAreInEveryLanguageAndTheirDiagramsTrue(t *testing.T) {
	checkSection := func(section lesson.Section, hasDiagram bool) {
		checkText(t, section.Heading, false)
		checkText(t, section.Text, false)
		checkText(t, section.Caption, !hasDiagram)
	}
	checkPages(t, mineslearn.Library().Pages, func(s mineslearn.Section) { checkSection(s.Section, s.Diagram != nil) })
	checkPages(t, morrislearn.Library().Pages, func(s morrislearn.Section) {
		rules := []morris.Rules{morris.Standard, morris.Lasker, morris.Twelve}
		for _, variant := range s.Variants {
			rules = append(rules, variant.Rules)
		}
		for _, rules := range rules {
			s := s.Under(rules)
			checkSection(s.Section, s.Diagram != nil)
			if s.Diagram == nil {
				continue
			}
			if _, err := s.Diagram.Game(); err != nil {
				t.Errorf("%s: %v", s.Heading[i18n.English], err)
			}
		}
	})
}

// checkText wants a text in every language or, if it is optional, in none. All
// must name the same points and numbers.
func checkText(t *testing.T, text lesson.Text, optional bool) {
	t.Helper()
	if optional && text == nil {
		return
	}
	facts := func(l i18n.Language) []string {
		words := strings.NewReplacer("50/50", "", "50:50", "", " X ", " 10 ", " X. ", " 10 ").Replace(text[l])
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\b[a-g]?\d+`).FindAllString(words, -1))))
	}
	for _, l := range i18n.Languages() {
		if text[l] == "" {
			t.Errorf("%q lacks %s", text[i18n.English], l)
		}
	}
	for l := range text {
		if !slices.Contains(i18n.Languages(), l) {
			t.Errorf("%q is in the unknown language %s", text[l], l)
		} else if !slices.Equal(facts(l), facts(i18n.English)) {
			t.Errorf("%q names %v, and in English %v", text[l], facts(l), facts(i18n.English))
		}
	}
}
