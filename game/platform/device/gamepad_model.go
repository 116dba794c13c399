package device

import (
	"io/fs"
	"math/bits"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"minemill/game/input"
)

// padDescription is what Ebitengine tells of a device that it takes for a gamepad.
type padDescription struct {
	name, sdlID   string
	standard      bool // Ebitengine knows where its buttons are
	axes, buttons int
}

// padModel is how a device is to be read.
type padModel struct {
	impostor bool // it is no gamepad
	standard bool
	family   input.Family
}

// leastButtons is fewer than any gamepad has, with its D-pad. On Linux a pad's motion sensor and its
// touchpad are devices of their own, which have the pad's ID and so are given its layout.
const leastButtons = 8

// Makers, as an SDL ID has their USB numbers.
const (
	sony     = "4c05"
	nintendo = "7e05"
)

var (
	playStationName = regexp.MustCompile(`(?i)\bPS[1-5]\b|playstation|dual ?shock|dualsense`)
	nintendoName    = regexp.MustCompile(`(?i)nintendo|\bswitch\b|joy-con`)
	// These do not have Nintendo's four letters in a diamond.
	otherNintendoName = regexp.MustCompile(`(?i)gamecube|n64|genesis|wii remote|joy-con \([LR]\)`)
)

// model works out what the device is. linuxInputs is /sys/class/input, which other systems lack.
func (d padDescription) model(linuxInputs fs.FS) padModel {
	if !d.standard {
		return padModel{impostor: lacksJoystickKeys(linuxInputs, d.name)}
	}
	m := padModel{standard: true, impostor: d.axes > 0 && d.buttons < leastButtons}
	switch maker := d.maker(); {
	case maker == sony, playStationName.MatchString(d.name):
		m.family = input.PlayStation
	case otherNintendoName.MatchString(d.name):
	case maker == nintendo, nintendoName.MatchString(d.name):
		m.family = input.Nintendo
	}
	return m
}

// maker returns the USB number of the pad's maker, or "" if its ID holds a name in place of that.
func (d padDescription) maker() string {
	if len(d.sdlID) < 16 || d.sdlID[12:16] != "0000" {
		return ""
	}
	return d.sdlID[8:12]
}

// mirrorImages has the button that a Nintendo pad has at the place of an Xbox pad's: A is on the
// right, and X on top. Ebitengine's layout goes by places, on every system.
var mirrorImages = map[input.Key]input.Key{input.PadA: input.PadB, input.PadB: input.PadA, input.PadX: input.PadY, input.PadY: input.PadX}

// button returns the button that the pad has at the place of an Xbox pad's.
func (m padModel) button(place input.Key) input.Key {
	if image, ok := mirrorImages[place]; ok && m.family == input.Nintendo {
		return image
	}
	return place
}

// lacksJoystickKeys reports whether Linux knows devices of a name, and none has the buttons of a
// joystick or a gamepad. Ebitengine takes all that has an axis for one, as a laptop's touchpad has.
func lacksJoystickKeys(inputs fs.FS, name string) (lacks bool) {
	files, _ := fs.Glob(inputs, "event*/device/name") // The pattern is sound.
	for _, file := range files {
		if found, err := fs.ReadFile(inputs, file); err != nil || strings.TrimSpace(string(found)) != strings.TrimSpace(name) {
			continue
		}
		keys, err := fs.ReadFile(inputs, path.Join(path.Dir(file), "capabilities/key"))
		if err != nil || hasJoystickKey(string(keys)) {
			return false
		}
		lacks = true
	}
	return lacks
}

// hasJoystickKey reads a set of keys as Linux prints it: a bit each, in hexadecimal words, the highest first.
func hasJoystickKey(set string) bool {
	const first, end = 0x120, 0x140 // BTN_JOYSTICK and BTN_DIGI, with BTN_GAMEPAD between them
	words := strings.Fields(set)
	slices.Reverse(words)
	for key := first; key < end && key/bits.UintSize < len(words); key++ {
		if word, err := strconv.ParseUint(words[key/bits.UintSize], 16, 64); err == nil && word>>(key%bits.UintSize)&1 == 1 {
			return true
		}
	}
	return false
}
