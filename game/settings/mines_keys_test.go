package settings_test

import (
	"testing"

	"pgregory.net/rapid"

	"minemill/game/input"
	"minemill/game/settings"
	"minemill/internal/proptest"
)

func TestReadySetsMoveTheCommandsWhoseLettersTheyTake(t *testing.T) {
	for want, keys := range map[string]settings.MinesKeys{
		"": settings.DefaultKeys(),
		"up=w left=a down=s right=d same-board=b watch=v read-around=q": settings.WASD(),
		"up=k left=h down=j right=l hint=y lesson=e":                    settings.HJKL(),
		"flag=c chord=f":   settings.DefaultKeys().With(settings.FlagCell, "c"),
		"open= flag=Space": settings.DefaultKeys().With(settings.FlagCell, input.Space),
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
		keys := settings.DefaultKeys()
		for range rapid.IntRange(1, 60).Draw(t, "changes") {
			c, key := settings.MinesCommand(rapid.IntRange(0, int(settings.MinesCommands)-1).Draw(t, "command")), anyKey.Draw(t, "key")
			if !c.Accepts(key) {
				continue
			}
			if keys = keys.With(c, key); keys[c] != key {
				t.Fatalf("%v has %q, not %q", c, keys[c], key)
			}
		}
		for c := range settings.MinesCommands {
			if holder, held := keys.Holder(keys[c]); !c.Accepts(keys[c]) || held && holder != c {
				t.Fatalf("%v has %q in %q", c, keys[c], keys)
			}
		}
		text, _ := keys.MarshalText()
		var read settings.MinesKeys
		if err := read.UnmarshalText(text); err != nil || read != keys {
			t.Fatalf("%q is read as %q, %v", text, read, err)
		}
	})
}

func TestKeysTypedByHand(t *testing.T) {
	var keys settings.MinesKeys
	if err := keys.UnmarshalText([]byte(" Up=W  left=a down=s right=d ")); err != nil || keys != settings.WASD() {
		t.Errorf("got %q, %v", keys, err)
	}
	for _, text := range []string{"up", "jump=j", "flag=", "hint=m", "hint=space", "flag=1", "flag=ab"} {
		if err := keys.UnmarshalText([]byte(text)); err == nil || keys != settings.WASD() {
			t.Errorf("%q gives %q, %v", text, keys, err)
		}
	}
}
