package device

import (
	"math/bits"
	"testing"
	"testing/fstest"

	"minemill/game/input"
)

func TestAPadsFamilyAndTheButtonThatConfirms(t *testing.T) {
	const bottom, right = input.PadA, input.PadB
	for _, c := range []struct {
		sdlID, name string
		family      input.Family
		confirms    input.Key // as Ebitengine reports it
	}{
		{"030000005e0400008e02000014010000", "Xbox 360 Controller", input.Xbox, bottom},
		{"78696e70757401000000000000000000", "XInput Controller", input.Xbox, bottom},
		{"03000000de2800000512000011010000", "Valve Steam Deck", input.Xbox, bottom},
		{"050000004c050000e60c000000810000", "Wireless Controller", input.PlayStation, bottom},
		{"030000006b140000010d000000000000", "Nacon Revolution 3 PS4 Controller", input.PlayStation, bottom},
		{"050000007e0500000920000001800000", "Nintendo Switch Pro Controller", input.Nintendo, right},
		{"030000007e0500001720000011810000", "NSO SNES Controller", input.Nintendo, right},
		{"03000000d620000013a7000011010000", "PowerA Nintendo Switch Controller", input.Nintendo, right},
		{"060000004e696e74656e646f20537700", "Nintendo Switch Combined Joy-Cons", input.Nintendo, right},
		{"05000000ac05000001000000ff076d01", "*", input.Xbox, bottom}, // all that macOS tells of a Nintendo pad
		{"030000007e0500007320000011010000", "NSO GameCube Controller", input.Xbox, bottom},
		{"050000007e0500000620000001000000", "Nintendo Switch Joy-Con (L)", input.Xbox, bottom},
		{"", "", input.Xbox, bottom},
	} {
		m := padDescription{name: c.name, sdlID: c.sdlID, standard: true, axes: 6, buttons: 17}.model(fstest.MapFS{})
		if m.impostor || m.family != c.family || m.button(c.confirms) != input.PadA {
			t.Errorf("%s: got %+v", c.name, m)
		}
	}
}

func TestWhatOnlyPassesForAGamepadIsLeftOut(t *testing.T) {
	if bits.UintSize != 64 {
		t.Skip("the sets of keys are in words of 64 bits")
	}
	linux := fstest.MapFS{
		"event4/device/name": {Data: []byte("Touchpad\n")}, "event4/device/capabilities/key": {Data: []byte("e520 10000 0 0 0 0\n")},
		"event5/device/name": {Data: []byte("USB Joystick \n")}, "event5/device/capabilities/key": {Data: []byte("fff00000000 0 0 0 0\n")},
	}
	const dualSense = "030000004c050000e60c000011810000"
	for name, c := range map[string]struct {
		device   padDescription
		impostor bool
	}{
		"a PS5 pad":                        {padDescription{"PS5 Controller", dualSense, true, 6, 17}, false},
		"its motion sensor":                {padDescription{"PS5 Controller", dualSense, true, 6, 0}, true},
		"its touchpad":                     {padDescription{"PS5 Controller", dualSense, true, 6, 4}, true},
		"a pad with only standard buttons": {padDescription{"Virtual", "", true, 0, 0}, false},
		"a laptop's touchpad":              {padDescription{"Touchpad", "", false, 7, 7}, true},
		"an unknown joystick":              {padDescription{"USB Joystick ", "", false, 4, 16}, false},
		"one that Linux does not list":     {padDescription{"Other", "", false, 4, 16}, false},
	} {
		if got := c.device.model(linux).impostor; got != c.impostor {
			t.Errorf("%s: left out is %v", name, got)
		}
	}
}
