package desktop

import (
	"testing"

	"minemill/internal/desktoptest"
)

func TestTheDesktopsScreenSaverIsInhibitedAndReleased(t *testing.T) {
	d := desktoptest.ForTest(t)
	_, err := d.StartSessionBus()
	desktoptest.Must(t, err)
	d.Enter(t)
	if _, err := inhibitScreenSaver(t.Context(), "Playing"); err == nil {
		t.Error("with no screen saver on the bus, there is no error")
	}

	saver, err := d.StartScreenSaver()
	desktoptest.Must(t, err)
	release, err := inhibitScreenSaver(t.Context(), "Playing")
	desktoptest.Must(t, err)
	if got := saver.Inhibitor(); got != "Minemill: Playing" {
		t.Errorf("inhibited by %q", got)
	}
	release()
	if got := saver.Inhibitor(); got != "" {
		t.Errorf("still inhibited by %q", got)
	}
}
