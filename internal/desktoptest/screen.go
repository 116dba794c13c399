//go:build linux

package desktoptest

import (
	"encoding/binary"
	"errors"
	"image"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/sys/unix"
)

// Screen is the memory of a display, in the form of an XWD file.
type Screen struct {
	pixels []byte
	stride int
	middle image.Point
}

const bytesPerPixel = 4

// StartReadableDisplay is StartDisplay for those who watch the screen.
func (d *Desktop) StartReadableDisplay() (*Screen, error) {
	p, err := d.startDisplay(screenSize, "-shmem")
	if err != nil {
		return nil, err
	}
	match := regexp.MustCompile(`shmid (\d+)`).FindStringSubmatch(p.Log())
	if match == nil {
		return nil, errors.New("the X server did not share its screen")
	}
	id, err := strconv.Atoi(match[1])
	if err != nil {
		return nil, err
	}
	xwd, err := unix.SysvShmAttach(id, 0, unix.SHM_RDONLY)
	if err != nil {
		return nil, err
	}
	field := func(i int) int { return int(binary.BigEndian.Uint32(xwd[4*i:])) }
	const bytesPerColour = 12
	const abovePointer = 50 // which starts in the very middle
	header, width, height, line, colours := field(0), field(4), field(5), field(12), field(19)
	screen := &Screen{pixels: xwd[header+colours*bytesPerColour:], stride: line, middle: image.Pt(width/2, height/2-abovePointer)}
	_, err = unix.SysvShmCtl(id, unix.IPC_RMID, nil) // It goes with its last user.
	return screen, err
}

// Colour returns the colour of a pixel, as 0xRRGGBB.
func (s *Screen) Colour(at image.Point) uint32 {
	return binary.LittleEndian.Uint32(s.pixels[at.Y*s.stride+at.X*bytesPerPixel:]) & 0xffffff
}

// IsBlank reports whether the middle of the screen is black.
func (s *Screen) IsBlank() bool { return s.Colour(s.middle) == 0 }

// AwaitPicture waits, to the millisecond, for p to draw in the middle of the
// screen. It reports whether it did.
func (s *Screen) AwaitPicture(p *Process) bool {
	for deadline := time.Now().Add(Patience); s.IsBlank(); time.Sleep(time.Millisecond) {
		if p.Ended() || time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// CPU returns the processor time that the program has used so far.
func (p *Process) CPU() time.Duration {
	const scheduled = 2 // CPUCLOCK_SCHED, as clock_getcpuclockid gives it
	var t unix.Timespec
	if unix.ClockGettime(int32(^p.ID()<<3|scheduled), &t) != nil {
		return 0
	}
	return time.Duration(t.Nano())
}

// ToggleFullScreen has the window manager change the active window, as its own key or menu would.
func (d *Desktop) ToggleFullScreen() error {
	active, err := d.Output("xdotool", "getactivewindow")
	if err != nil {
		return err
	}
	window, err := strconv.Atoi(strings.TrimSpace(active))
	if err != nil {
		return err
	}
	x, err := xgb.NewConnDisplay(d.env["DISPLAY"])
	if err != nil {
		return err
	}
	defer x.Close()
	var atoms []xproto.Atom
	for _, name := range []string{"_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN"} {
		reply, err := xproto.InternAtom(x, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		atoms = append(atoms, reply.Atom)
	}
	const toggle, fromUser, toManager = 2, 2, xproto.EventMaskSubstructureNotify | xproto.EventMaskSubstructureRedirect
	request := xproto.ClientMessageEvent{
		Format: 32, Window: xproto.Window(window), Type: atoms[0],
		Data: xproto.ClientMessageDataUnionData32New([]uint32{toggle, uint32(atoms[1]), 0, fromUser, 0}),
	}
	return xproto.SendEventChecked(x, false, xproto.Setup(x).DefaultScreen(x).Root, toManager, string(request.Bytes())).Check()
}
