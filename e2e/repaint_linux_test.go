package e2e

import (
	"strings"
	"testing"
	"time"

	"minemill/i18n"
)

// With no compositor, X keeps no picture of what is out of sight.
func TestAWindowThatComesBackIntoSightIsPaintedAgain(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	screen, err := c.desktop.StartReadableDisplay()
	c.must(err)
	c.configure(`reduced_motion = true`)
	w := c.startWindow()
	painted := func() bool { return !screen.IsBlank() }
	w.await("a picture", painted)
	id := strings.TrimSpace(w.xdotool("search", "--name", "^Minemill$"))
	w.xdotool("mousemove", "0", "0", "windowmove", id, "5000", "100")
	w.await("an empty screen", screen.IsBlank)
	time.Sleep(time.Second) // for the last frames of the start, which would paint it anyway
	w.xdotool("windowmove", id, "100", "100")
	w.await("the picture again", painted)
}
