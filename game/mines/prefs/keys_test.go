package prefs_test

import (
	"testing"

	"pgregory.net/rapid"

	"minemill/game/input"
	"minemill/game/mines/prefs"
	"minemill/internal/proptest"
)

func TestReadySetsMoveTheCommandsWhoseLettersTheyTake(t *testing.T) {
	for want, keys := range map[string]prefs.Keys{
		"": prefs.DefaultKeys(),
		"up=w left=a down=s right=d same-board=b watch=v read-around=q": prefs.WASD(),
		"up=k left=h down=j right=l hint=y lesson=e":                    prefs.HJKL(),
		"flag=c chord=f":   prefs.DefaultKeys().With(prefs.FlagCell, "c"),
		"open= flag=Space": prefs.DefaultKeys().With(prefs.FlagCell, input.Space),
	} {
		if got, _ := keys.MarshalText(); string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnyRebindingLeavesEachCommandItsOwnKeyAndIsReadBack(t *testing.T) {
	anyKey := rapid.OneOf(
		rapid.Map(rapid.RuneFrom([]rune("abcdefghijklmnopqrstuvwxyzæø")), func(r rune) input.Key { return input.Key(r) }),
		rapid.SampledFrom([]input.Key{"", input.Space}))
	proptest.Check(t, func(t *rapid.T) {
		keys := prefs.DefaultKeys()
		for range rapid.IntRange(1, 60).Draw(t, "changes") {
			c, key := prefs.Command(rapid.IntRange(0, int(prefs.Commands)-1).Draw(t, "command")), anyKey.Draw(t, "key")
			if !c.Accepts(key) {
				continue
			}
			keys = keys.With(c, key)
			if keys[c] != key {
				t.Fatalf("%v has %q, not %q", c, keys[c], key)
			}
		}
		for c := range prefs.Commands {
			if holder, held := keys.Holder(keys[c]); !c.Accepts(keys[c]) || held && holder != c {
				t.Fatalf("%v has %q in %q", c, keys[c], keys)
			}
		}
		text, _ := keys.MarshalText()
		var read prefs.Keys
		if err := read.UnmarshalText(text); err != nil || read != keys {
			t.Fatalf("%q is read as %q, %v", text, read, err)
		}
	})
}

func TestKeysTypedByHand(t *testing.T) {
	var keys prefs.Keys
	if err := keys.UnmarshalText([]byte(" Up=W  left=a down=s right=d ")); err != nil || keys != prefs.WASD() {
		t.Errorf("got %q, %v", keys, err)
	}
	for _, text := range []string{"up", "jump=j", "flag=", "hint=m", "hint=space", "flag=1", "flag=ab"} {
		if err := keys.UnmarshalText([]byte(text)); err == nil || keys != prefs.WASD() {
			t.Errorf("%q gives %q, %v", text, keys, err)
		}
	}
}
