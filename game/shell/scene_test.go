package shell_test

import (
	"fmt"
	"slices"
	"testing"

	"minemill/game/apptest"
	"minemill/game/geom"
	"minemill/game/ui"
)

// probe is a screen that notes what it is told.
type probe struct {
	name string
	log  *[]string
}

func (p probe) Title() string             { return p.name }
func (p probe) View(geom.Size) *ui.Widget { return ui.Body(p.name) }
func (probe) Commands() []ui.Command      { return nil }
func (p probe) Close()                    { *p.log = append(*p.log, p.name+" closed") }

func (p probe) SetInSight(inSight bool) {
	*p.log = append(*p.log, fmt.Sprint(p.name, " in sight: ", inSight))
}

func TestAScreenIsToldWhenItIsCoveredUncoveredAndClosed(t *testing.T) {
	var log []string
	d := apptest.Start(t, apptest.Setup{})
	for _, step := range []struct {
		name string
		do   func()
		want []string
	}{
		{"the first opens", func() { d.Go(probe{"a", &log}) }, nil},
		{"a dialog opens", d.ShowControls, []string{"a in sight: false"}},
		{"the dialog closes", d.CloseDialog, []string{"a in sight: true"}},
		{"another opens", func() { d.Go(probe{"b", &log}) }, []string{"a in sight: false"}},
		{"Back", d.Back, []string{"b closed", "a in sight: true"}},
		{"a third opens", func() { d.Go(probe{"c", &log}) }, []string{"a in sight: false"}},
		{"GoHome", d.GoHome, []string{"c closed", "a closed"}},
		{"Back at Home", d.Back, nil},
	} {
		log = nil
		step.do()
		d.Tick()
		if !slices.Equal(log, step.want) {
			t.Errorf("%s: got %q, want %q", step.name, log, step.want)
		}
	}
}

func TestOpeningAScreenClosesTheDialogs(t *testing.T) {
	d := apptest.Start(t, apptest.Setup{})
	d.Key("?")
	d.ShowSettings()
	d.Tick()
	if inDialog(d) {
		t.Error("the dialog stands over the new screen")
	}
}
