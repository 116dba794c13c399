package lesson_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"minemill/game/learn/lesson"
	"minemill/i18n"
)

// checkText wants a text in English, Danish and Norwegian or, if it is optional, in none. All
// must name the same points and numbers.
func checkText(t *testing.T, text lesson.Text, optional bool) {
	t.Helper()
	if optional && text == nil {
		return
	}
	facts := func(l i18n.Language) []string {
		words := strings.NewReplacer("50/50", "", "Alfonso X", "10").Replace(text[l])
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\b[a-g]?\d+`).FindAllString(words, -1))))
	}
	if text[i18n.English] == "" || text[i18n.Danish] == "" || text[i18n.Norwegian] == "" {
		t.Errorf("%q lacks a language", text)
	}
	for l := range text {
		if !slices.Contains(i18n.Languages(), l) {
			t.Errorf("%q is in the unknown language %s", text[l], l)
		} else if !slices.Equal(facts(l), facts(i18n.English)) {
			t.Errorf("%q names %v, and in English %v", text[l], facts(l), facts(i18n.English))
		}
	}
}

func eachLesson(t *testing.T, game lesson.Game, check func(*testing.T, *lesson.Lesson)) {
	for _, l := range lesson.Course(game) {
		t.Run(l.ID, func(t *testing.T) { check(t, l) })
	}
}
