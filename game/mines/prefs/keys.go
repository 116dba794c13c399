package prefs

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"minemill/game/input"
)

// Command is something in Minesweeper whose key the player can choose.
type Command int

// The commands. Those down to OpenCell need no key, as the arrows and Enter
// always do them.
const (
	MoveUp Command = iota
	MoveLeft
	MoveDown
	MoveRight
	OpenCell
	FlagCell
	ChordCell
	ToggleFlagMode
	AskHint
	ToggleOdds
	Pause
	SameBoard
	UndoClick
	WatchReplay
	OpenLesson
	NextStep
	PreviousStep
	NextNumber
	ReadAround
	ReadRow
	ReadCount

	// Commands is how many there are.
	Commands
)

// commands has each command's name in the settings file, its key at first, and
// the letter that it moves to when another command takes its own.
var commands = [Commands]struct {
	name       string
	key, spare input.Key
}{
	MoveUp:         {name: "up"},
	MoveLeft:       {name: "left"},
	MoveDown:       {name: "down"},
	MoveRight:      {name: "right"},
	OpenCell:       {name: "open", key: input.Space},
	FlagCell:       {name: "flag", key: "f"},
	ChordCell:      {name: "chord", key: "c"},
	ToggleFlagMode: {name: "flag-mode", key: "g"},
	AskHint:        {name: "hint", key: "h", spare: "y"},
	ToggleOdds:     {name: "odds", key: "o"},
	Pause:          {name: "pause", key: "p"},
	SameBoard:      {name: "same-board", key: "s", spare: "b"},
	UndoClick:      {name: "undo", key: "u"},
	WatchReplay:    {name: "watch", key: "w", spare: "v"},
	OpenLesson:     {name: "lesson", key: "l", spare: "e"},
	NextStep:       {name: "next-step", key: "x"},
	PreviousStep:   {name: "previous-step", key: "z"},
	NextNumber:     {name: "next-number", key: "n"},
	ReadAround:     {name: "read-around", key: "a", spare: "q"},
	ReadRow:        {name: "read-row", key: "r"},
	ReadCount:      {name: "read-count", key: "t"},
}

// String returns the command's name in the settings file.
func (c Command) String() string { return commands[c].name }

// Accepts reports whether a key can be the command's: any letter but M and I,
// which open the menu and repeat a lesson's task. Space presses whatever button
// has the focus, so it can only do what is done on a cell.
func (c Command) Accepts(key input.Key) bool {
	switch key {
	case "":
		return c <= OpenCell
	case input.Space:
		return c == OpenCell || c == FlagCell || c == ChordCell
	}
	r, typed := key.Char()
	return typed && unicode.IsLetter(r) && !unicode.IsUpper(r) && r != 'm' && r != 'i'
}

// Keys is the key of each command. No two have the same.
type Keys [Commands]input.Key

// DefaultKeys returns the keys of a new player, who moves with the arrows alone.
func DefaultKeys() (keys Keys) {
	for c, command := range commands {
		keys[c] = command.key
	}
	return keys
}

// WASD returns the ready set that also moves with W, A, S and D.
func WASD() Keys { return movingWith("w", "a", "s", "d") }

// HJKL returns the ready set that also moves with H, J, K and L.
func HJKL() Keys { return movingWith("k", "h", "j", "l") }

func movingWith(up, left, down, right input.Key) Keys {
	return DefaultKeys().With(MoveUp, up).With(MoveLeft, left).With(MoveDown, down).With(MoveRight, right)
}

// Holder returns the command that has a key.
func (k Keys) Holder(key input.Key) (Command, bool) {
	i := slices.Index(k[:], key)
	return Command(i), i >= 0 && key != ""
}

// With gives a command a key that it accepts. A command that had the key is left
// with none if it needs none, and otherwise moves to a free letter.
func (k Keys) With(c Command, key input.Key) Keys {
	other, taken := k.Holder(key)
	freed := k[c]
	k[c] = key
	if taken && other != c {
		k[other] = k.replacement(other, freed)
	}
	return k
}

func (k Keys) replacement(c Command, freed input.Key) input.Key {
	candidates := []input.Key{"", commands[c].key, freed, commands[c].spare}
	for letter := 'a'; letter <= 'z'; letter++ {
		candidates = append(candidates, input.Key(letter))
	}
	// There are more letters than commands.
	return candidates[slices.IndexFunc(candidates, func(key input.Key) bool {
		_, taken := k.Holder(key)
		return c.Accepts(key) && !taken
	})]
}

// MarshalText lists the keys that differ from DefaultKeys, as in "up=w watch=v".
func (k Keys) MarshalText() ([]byte, error) {
	var pairs []string
	for c, command := range commands {
		if k[c] != command.key {
			pairs = append(pairs, command.name+"="+string(k[c]))
		}
	}
	return []byte(strings.Join(pairs, " ")), nil
}

// UnmarshalText reads what MarshalText writes, in either case of letters.
func (k *Keys) UnmarshalText(text []byte) error {
	keys := DefaultKeys()
	for pair := range strings.FieldsSeq(strings.ToLower(string(text))) {
		name, letter, paired := strings.Cut(pair, "=")
		key := input.Key(letter)
		if strings.EqualFold(letter, string(input.Space)) {
			key = input.Space
		}
		c := Command(0)
		for c < Commands && c.String() != name {
			c++
		}
		if !paired || c == Commands || !c.Accepts(key) {
			return fmt.Errorf("%q is not a command with a key that it can have", pair)
		}
		keys = keys.With(c, key)
	}
	*k = keys
	return nil
}
