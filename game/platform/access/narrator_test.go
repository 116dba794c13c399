package access

import "testing"

func TestNarratorSaysWhatIsNew(t *testing.T) {
	onBoard := screen{focus: "board"}
	for name, test := range map[string]struct {
		before, after screen
		news          []string
		want          string
	}{
		"nothing when nothing changed": {onBoard, onBoard, nil, ""},
		"a control with its state":     {onBoard, screen{focus: "sound"}, nil, "Sound, off"},
		"only the state when it flips": {screen{focus: "sound"}, screen{focus: "sound", sound: true}, nil, "on"},
		"a slider's new value":         {screen{focus: "size"}, screen{focus: "size", size: 25}, nil, "25%"},
		"the group that is entered":    {onBoard, screen{focus: "dark"}, nil, "Theme. Dark, not chosen"},
		"the board that is entered":    {screen{focus: "sound"}, onBoard, nil, "Minefield. Row 1, column 1, covered"},
		"only the cell within a board": {onBoard, screen{focus: "board", cell: 1}, nil, "Row 1, column 2, covered"},
		"a dialog's question": {
			onBoard, screen{focus: "yes", asking: true}, nil, "New game? This game will be lost. Yes",
		},
		"news after the cell": {
			onBoard, screen{focus: "board", opened: 400}, []string{"400 cells opened"}, "Row 1, column 1, open. 400 cells opened",
		},
		"news that repeats the cell once": {
			onBoard, screen{focus: "board", opened: 1}, []string{"Row 1, column 1, open"}, "Row 1, column 1, open",
		},
		"only news behind another window": {onBoard, screen{focus: "sound", inactive: true}, []string{"d6"}, "d6"},
		"everything on coming back": {
			screen{focus: "sound", inactive: true}, screen{focus: "sound"}, nil, "Minemill. Sound, off",
		},
		"the board when its cell is out of range": {screen{focus: "sound"}, screen{focus: "board", cell: 900}, nil, "Minefield"},
	} {
		t.Run(name, func(t *testing.T) {
			var n narrator
			n.tell(new(test.before.tree()), nil)
			if got := sentence(n.tell(new(test.after.tree()), test.news)); got != test.want {
				t.Errorf("said %q, want %q", got, test.want)
			}
		})
	}
}
