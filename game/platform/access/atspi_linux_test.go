package access

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"minemill/internal/desktoptest"
)

// session is a bridge and a reader on a bus of their own.
type session struct {
	t      *testing.T
	bridge *Bridge
	reader *desktoptest.Reader
	app    desktoptest.Element
}

func newSession(t *testing.T, first screen) *session {
	d := desktoptest.ForTest(t)
	desktoptest.Must(t, d.StartAccessibility())
	s := &session{t: t, reader: readerOn(t, d), bridge: openOn(t, d)}
	s.bridge.Publish(first.tree())
	s.app = awaitApplication(t, s.reader)
	return s
}

func (s *session) element(id string) desktoptest.Element {
	s.t.Helper()
	e, ok := s.app.ByID(id)
	if !ok {
		s.t.Fatalf("no element %q", id)
	}
	return e
}

// show publishes a screen with news, and returns the events that this causes,
// short of those about children.
func (s *session) show(next screen, news ...string) (events []string) {
	s.t.Helper()
	seen := len(s.reader.Events())
	end := fmt.Sprint("end ", seen)
	s.bridge.post(step{tree: new(next.tree()), news: append(news, end)})
	await(s.t, "the last event", func() bool {
		events = nil
		for _, e := range s.reader.Events()[seen:] {
			switch name := e.Source.Name(); {
			case name == end || e.Text == end:
				return true
			case !strings.HasPrefix(e.Type, "ChildrenChanged"):
				events = append(events, fmt.Sprintf("%s=%d %s", strings.TrimPrefix(e.Type, "StateChanged:"), e.Detail, name))
			}
		}
		return false
	})
	return events
}

func TestEventsTellEachChangeOnce(t *testing.T) {
	s := newSession(t, screen{})
	onBoard := screen{focus: "board"}
	const renamed = "PropertyChange:accessible-name=0 "
	for _, test := range []struct {
		name          string
		before, after screen
		news, want    []string
	}{
		{"nothing", onBoard, onBoard, nil, nil},
		{"a step", onBoard, screen{focus: "board", cell: 1}, nil,
			[]string{"focused=0 Row 1, column 1, covered", "focused=1 Row 1, column 2, covered"}},
		{"400 cells open", onBoard, screen{focus: "board", opened: 400}, []string{"400 cells opened"},
			[]string{renamed + "Row 1, column 1, open", renamed + "Move 400", "showing=1 400 cells opened"}},
		{"news that repeats the focus", onBoard, screen{focus: "sound"}, []string{"Sound"},
			[]string{"focused=0 Row 1, column 1, covered", "focused=1 Sound"}},
		{"a change to what the focus left comes last", screen{focus: "sound"}, screen{focus: "dark", sound: true, dark: true}, nil,
			[]string{"checked=1 Dark", "focused=0 Sound", "focused=1 Dark", "checked=1 Sound"}},
		{"a radio button chosen without Space", screen{focus: "dark"}, screen{focus: "dark", dark: true}, nil,
			[]string{"checked=1 Dark", "showing=1 chosen"}},
		{"a list item renamed", screen{focus: "move"}, screen{focus: "move", opened: 1}, nil,
			[]string{renamed + "Move 1", "showing=1 Move 1"}},
		{"a slider", screen{focus: "size"}, screen{focus: "size", size: 25}, nil,
			[]string{"PropertyChange:accessible-value=0 Size"}},
		{"a letter typed over a selection", screen{focus: "name", name: Entry{"på ø", 4, 3}},
			screen{focus: "name", name: Entry{"på xy", 5, 5}}, nil,
			[]string{"TextChanged:delete=3 Name", "TextChanged:insert=3 Name", "TextCaretMoved=5 Name", "TextSelectionChanged=0 Name"}},
		{"a dialog", screen{focus: "sound"}, screen{focus: "yes", asking: true}, nil,
			[]string{"focused=0 Sound", "focused=1 Yes"}},
		{"leaving the window", screen{focus: "sound"}, screen{focus: "size", inactive: true}, nil,
			[]string{"active=0 Minemill", "Deactivate=0 Minemill", "focused=0 Sound"}},
		{"coming back", screen{focus: "sound", inactive: true}, screen{focus: "sound"}, nil,
			[]string{"active=1 Minemill", "Activate=0 Minemill", "focused=1 Sound"}},
	} {
		s.show(test.before)
		if got := s.show(test.after, test.news...); !slices.Equal(got, test.want) {
			t.Errorf("%s:\n got %q\nwant %q", test.name, got, test.want)
		}
	}
}

func TestNewerReadersGetTheAnnouncementEvent(t *testing.T) {
	s := newSession(t, screen{})
	desktoptest.Must(t, s.reader.Register("object:announcement"))
	await(t, "one Announcement and no notification", func() bool {
		return slices.Equal(s.show(screen{}, "Mill"), []string{"Announcement=0 Minemill"})
	})
}

func TestTreeCanBeRead(t *testing.T) {
	s := newSession(t, screen{focus: "board", cell: 31, opened: 32, sound: true, size: 150})
	board := s.element("board")
	cell := board.Follow("Table.GetAccessibleAt", int32(1), int32(1))
	under := board.Parent().Follow("Component.GetAccessibleAtPoint", int32(55), int32(165), uint32(onScreen))
	got := fmt.Sprintln(
		board.Role(), desktoptest.Property[int32](board, "Table.NRows"), len(board.Children()), board.Is(desktoptest.Focused), "|",
		cell.Role(), cell.Name(), cell.ID(), cell.Is(desktoptest.Focused), cell.Is(desktoptest.Transient),
		cell.ScreenBounds(), under == cell, "|",
		s.element("sound").Role(), s.element("sound").Is(desktoptest.Checked), s.element("undo").Is(desktoptest.Enabled), "|",
		desktoptest.Property[float64](s.element("size"), "Value.CurrentValue"),
		desktoptest.Property[string](s.element("size"), "Value.Text"))
	want := fmt.Sprintln(
		"table 30 900 false | push button Row 2, column 2, open board/31 true true", image.Rect(50, 160, 60, 170),
		"true | check box true false | 150 150%")
	if got != want {
		t.Errorf("\n got %swant %s", got, want)
	}
}

func TestTextThatTakesTheFocusIsNotReadWithItsDialog(t *testing.T) {
	s := newSession(t, screen{asking: true})
	related := func(id string) int {
		return len(desktoptest.Ask[[]relation](s.element(id), "Accessible.GetRelationSet"))
	}
	if parts := len(s.element("tip").Children()); related("why") != 0 || related("tip") != 1 || parts != 0 {
		t.Errorf("the question has %d relations, and the tip %d and %d parts; want 0, 1 and 0", related("why"), related("tip"), parts)
	}
}

func TestReaderCanAct(t *testing.T) {
	s := newSession(t, screen{})
	sound, cell := s.element("sound"), s.element("board").Child(7)
	s.element("undo").Activate()
	sound.Activate()
	cell.Call("Component.GrabFocus")
	cell.Activate()
	desktoptest.Must(t, s.element("size").Object().SetProperty(atspi+"Value.CurrentValue", dbus.MakeVariant(900.0)))
	s.show(screen{asking: true})
	if sound.Activate() || cell.Activate() {
		t.Error("what has left the tree can still be activated")
	}

	var got []Request
	for len(s.bridge.Requests()) > 0 {
		got = append(got, <-s.bridge.Requests())
	}
	want := []Request{
		{Kind: RequestActivate, ID: "sound", Cell: noCell}, {Kind: RequestFocus, ID: "board", Cell: 7},
		{Kind: RequestActivate, ID: "board", Cell: 7}, {Kind: RequestSetValue, ID: "size", Cell: noCell, Value: 200},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWrongQuestionsGetNoObject(t *testing.T) {
	s := newSession(t, screen{})
	board, sound := s.element("board"), s.element("sound")
	for name, e := range map[string]desktoptest.Element{
		"before the first cell": board.Child(-1),
		"after the last cell":   board.Child(900),
		"beside the table":      board.Follow("Table.GetAccessibleAt", int32(0), int32(30)),
		"a switch as a table":   sound.Follow("Table.GetAccessibleAt", int32(0), int32(0)),
		"outside the window":    board.Follow("Component.GetAccessibleAtPoint", int32(-5), int32(-5), uint32(inWindow)),
	} {
		if path := e.Object().Path(); path != nullPath {
			t.Errorf("%s: got %s", name, path)
		}
	}
	beyond := s.reader.Conn.Object(board.Object().Destination(), board.Object().Path()+"/900")
	if beyond.Call(atspi+"Accessible.GetRole", 0).Err == nil {
		t.Error("cell 900 of 900 answers")
	}
}

func TestTextIsMadeFitForTheBusAndTheEar(t *testing.T) {
	s := newSession(t, screen{})
	if got, want := s.show(screen{}, "a\x00b\xff · c"), []string{"showing=1 a b\uFFFD, c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeysGoToTheReaderAsX11HasThem(t *testing.T) {
	for key, want := range map[Key]deviceEvent{
		{Name: "ArrowLeft", Down: true}:                   {Symbol: 0xFF51, Code: 113},
		{Name: "Tab", Shift: true}:                        {Released: 1, Symbol: 0xFF09, Code: 23, Modifiers: maskShift},
		{Name: "F", Down: true, Control: true}:            {Symbol: 'f', Code: 41, Modifiers: maskControl},
		{Name: "Digit0", Down: true}:                      {Symbol: '0', Code: 19},
		{Name: "Semicolon", Char: 'æ', Down: true}:        {Symbol: 0xE6, Code: 47, Text: "æ", IsText: true},
		{Name: "Numpad8", Down: true}:                     {Symbol: 0xFF97, Code: 80},
		{Name: "Numpad8", Char: '8', Down: true}:          {Symbol: 0xFFB8, Code: 80, Modifiers: maskNumLock},
		{Name: "E", Char: '€', Down: true, Alt: true}:     {Symbol: 0x10020AC, Code: 26, Modifiers: maskAlt, Text: "€", IsText: true},
		{Name: "Space", Char: ' ', Down: true, Alt: true}: {Symbol: ' ', Code: 65, Modifiers: maskAlt},
	} {
		if got, ok := deviceEventOf(key); !ok || got != want {
			t.Errorf("%+v: got %+v, want %+v", key, got, want)
		}
	}
}

func TestKeysReachAListeningReader(t *testing.T) {
	s := newSession(t, screen{})
	s.show(screen{})
	codes := make(chan int32, 2)
	desktoptest.Must(t, s.reader.ListenForKeys(func(key desktoptest.Key) { codes <- key.Code }))

	s.bridge.Key(Key{Name: "Enter", Down: true})
	s.bridge.Hush()
	s.show(screen{}) // Keys are passed on before what follows them.
	if len(codes) != 2 || <-codes != 36 {
		t.Error("the reader did not get Enter and a hush")
	}
}

func TestAFieldCanBeReadAndWritten(t *testing.T) {
	s := newSession(t, screen{name: Entry{"på øen.pgn", 6, 3}})
	field := s.element("name")
	got := fmt.Sprintln(field.Role(),
		desktoptest.Property[int32](field, "Text.CharacterCount"), desktoptest.Property[int32](field, "Text.CaretOffset"))
	if want := "entry 10 6\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	const letter, word, line, wordStart = uint32(0), uint32(1), uint32(3), uint32(1)
	for _, test := range []struct {
		method string
		args   []any
		want   string
	}{
		{"GetText", []any{int32(0), int32(-1)}, "[på øen.pgn]"},
		{"GetText", []any{int32(20), int32(2)}, "[]"},
		{"GetSelection", []any{int32(0)}, "[3 6]"},
		{"GetStringAtOffset", []any{int32(1), letter}, "[å 1 2]"},
		{"GetStringAtOffset", []any{int32(10), letter}, "[ 10 10]"},
		{"GetStringAtOffset", []any{int32(4), word}, "[øen. 3 7]"},
		{"GetStringAtOffset", []any{int32(10), line}, "[på øen.pgn 0 10]"},
		{"GetTextAtOffset", []any{int32(-4), wordStart}, "[på  0 3]"},
	} {
		if got := fmt.Sprint(field.Call("Text."+test.method, test.args...).Body); got != test.want {
			t.Errorf("%s%v: got %s, want %s", test.method, test.args, got, test.want)
		}
	}

	field.Call("EditableText.SetTextContents", "ny")
	field.Call("EditableText.InsertText", int32(3), "den ", int32(4))
	field.Call("EditableText.DeleteText", int32(2), int32(6))
	for _, want := range []Request{{To: 10, Text: "ny"}, {From: 3, To: 3, Text: "den "}, {From: 2, To: 6}} {
		want.Kind, want.ID, want.Cell = RequestReplaceText, "name", noCell
		if got := <-s.bridge.Requests(); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAHugeFieldIsReadALineAtATime(t *testing.T) {
	text := strings.Repeat("møllehjul ", 100_000) + "slut"
	s := newSession(t, screen{focus: "name", name: Entry{text, 0, 1_000_004}})
	field := s.element("name")
	for _, test := range []struct {
		offset int32
		unit   textUnit
		want   string
	}{
		{500_013, unitWord, "[møllehjul  500010 500020]"},
		{500_013, unitLine, "[" + strings.Repeat("møllehjul ", 100) + " 500000 501000]"},
		{1_000_004, unitLine, "[slut 1000000 1000004]"},
	} {
		if got := fmt.Sprint(field.Call("Text.GetStringAtOffset", test.offset, uint32(test.unit)).Body); got != test.want {
			t.Errorf("at %d: got %.60q, want %.60q", test.offset, got, test.want)
		}
	}
	if got := desktoptest.Ask[string](field, "Text.GetText", int32(0), int32(-1)); got != text {
		t.Errorf("asked for all, the reader gets %d bytes of %d", len(got), len(text))
	}
	s.show(screen{focus: "name"}, text)
	for _, event := range s.reader.Events() {
		if len(event.Text) > 2*LongestText {
			t.Errorf("%s carries %d bytes", event.Type, len(event.Text))
		}
	}
}

func TestAHushReachesOrcaThroughItsService(t *testing.T) {
	for _, release := range []struct{ name, path, iface string }{
		{"org.gnome.Orca.Service", "/org/gnome/Orca/Service/SpeechAndVerbosityManager", "org.gnome.Orca.Module"},
		{"org.gnome.Orca1.Service", "/org/gnome/Orca1/Service/SpeechManager", "org.gnome.Orca1.SpeechManager"},
	} {
		s := newSession(t, screen{})
		s.show(screen{})
		orca, err := dbus.Connect(os.Getenv("DBUS_SESSION_BUS_ADDRESS"))
		desktoptest.Must(t, err)
		defer orca.Close()
		commands := make(chan string, 3)
		execute := func(command string, _ bool) (bool, *dbus.Error) { //nolint:unparam // D-Bus asks for this form.
			commands <- command
			return true, nil
		}
		desktoptest.Must(t, orca.ExportMethodTable(methods{
			"ExecuteCommand":  execute,
			"InterruptSpeech": func(notify bool) (bool, *dbus.Error) { return execute("InterruptSpeech", notify) },
		}, dbus.ObjectPath(release.path), release.iface))
		_, err = orca.RequestName(release.name, 0)
		desktoptest.Must(t, err)

		s.bridge.Hush()
		s.show(screen{}) // A hush is passed on before what follows it.
		if len(commands) != 1 || <-commands != "InterruptSpeech" {
			t.Errorf("%s was not interrupted once", release.name)
		}
	}
}
