package ai

import (
	"strings"
	"testing"
)

func TestTheLadderRisesAndEachStepIsFoundByEitherName(t *testing.T) {
	for _, level := range Levels() {
		for _, name := range []string{level.String(), level.Animal(), strings.ToUpper(level.Animal())} {
			if got, ok := ParseLevel(name); !ok || got != level {
				t.Errorf("%q gives %v", name, got)
			}
		}
		if level > Duckling && level.Rating() <= (level-1).Rating() {
			t.Errorf("%v is rated no higher than %v", level, level-1)
		}
	}
}
