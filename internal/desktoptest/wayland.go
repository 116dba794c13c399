//go:build linux

package desktoptest

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
)

// Monitor returns the place of a monitor, counted from 0. Only StartWayland gives a second.
func Monitor(n int) image.Rectangle {
	return image.Rectangle{Max: screenSize}.Add(image.Pt(n*screenSize.X, 0))
}

// StartWayland starts Weston with two monitors, and gives programs its XWayland
// as their display. Weston's headless back end has no keyboard and no pointer, so
// it runs inside another display, whose input reaches programs by way of Wayland.
func (d *Desktop) StartWayland() error {
	for _, program := range []string{"Xwayland", "xdotool"} {
		if _, err := Find(program); err != nil {
			return err
		}
	}
	if _, err := d.startDisplay(Monitor(1).Max); err != nil {
		return err
	}
	config, err := d.WriteFile("weston.ini", "[shell]\npanel-position=none\nstartup-animation=none\nclose-animation=none\n")
	if err != nil {
		return err
	}
	p, err := d.launch("weston", "--config="+config, "--backend=x11-backend.so", "--use-pixman", "--xwayland", "--idle-time=0",
		"--output-count=2", fmt.Sprint("--width=", screenSize.X), fmt.Sprint("--height=", screenSize.Y))
	if err != nil {
		return err
	}
	listening := regexp.MustCompile(`xserver listening on display (:\d+)\n`)
	if err := p.await("Weston", func() bool { return listening.MatchString(p.Log()) }); err != nil {
		return err
	}
	d.env["DISPLAY"] = listening.FindStringSubmatch(p.Log())[1]

	// Each monitor is a window of the outer display, which has no manager to place them.
	for n, match := range regexp.MustCompile(`window id (\d+)`).FindAllStringSubmatch(p.Log(), -1) {
		if _, err := d.Xdotool("windowmove", match[1], strconv.Itoa(Monitor(n).Min.X), "0", "windowfocus", match[1]); err != nil {
			return err
		}
	}
	return nil
}
