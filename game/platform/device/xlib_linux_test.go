package device

import (
	"os"
	"testing"
)

// Another program may end while its windows are searched, even with the server grabbed.
func TestAWindowThatIsGoneHasNoChildrenAndNoName(t *testing.T) {
	if os.Getenv("DISPLAY") == "" {
		t.Skip("needs a display")
	}
	lib, err := loadXlib()
	if err != nil {
		t.Fatal(err)
	}
	d := lib.connect()
	if d == 0 {
		t.Fatal("no X display")
	}
	defer lib.closeDisplay(d)
	const gone xWindow = 0x1fffffff
	name := xProperty[byte](lib, d, gone, lib.internAtom(d, "WM_CLASS", false), 8)
	if children := lib.children(d, gone); children != nil || name != nil {
		t.Errorf("it has the children %v and the name %q", children, name)
	}
}
