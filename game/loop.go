package game

import (
	"context"
	"image"
	"math"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"minemill/game/platform/access"
	"minemill/game/platform/desktop"
	"minemill/game/platform/device"
	"minemill/game/platform/window"
	"minemill/game/shell"
	"minemill/game/store"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// loop is the application as an ebiten.Game.
type loop struct {
	ctx     context.Context
	app     func() *shell.App
	records *store.Store
	reader  *access.Bridge
	waker   *desktop.Waker
	devices *device.Devices // from the first tick, when there is a window

	tick    shell.Tick
	looked  time.Time
	scale   float64 // of the monitor
	theme   systemTheme
	frame   frameState
	screen  window.Screen
	crashed error // in Draw, which cannot return it
}

func newLoop(ctx context.Context, options shell.Options, reader *access.Bridge) *loop {
	l := &loop{ctx: ctx, records: options.Store, reader: reader}
	l.frame.fullScreen.wanted = options.Store.Settings().FullScreen
	l.theme.ask()
	paint.UseSystemFonts(options.Dirs.Cache)
	// The texts are loaded while the window opens.
	l.app = sync.OnceValue(func() *shell.App { return shell.New(options) })
	l.waker = desktop.NewWaker(ctx, func() string { return i18n.Load(language(options)).Get("system.awake") })
	go guard(func() { l.app() }) //nolint:errcheck // Update gets the same panic from the same call.
	return l
}

// close lets go of the pointer first, as saving may take a while and a failure is yet to be shown.
func (l *loop) close() {
	if l.devices != nil {
		l.devices.HoldPointer(image.Rectangle{})
	}
	l.app().Close()
}

// Update runs one tick.
func (l *loop) Update() error {
	if l.crashed != nil {
		return l.crashed
	}
	if err := guard(l.update); err != nil {
		return err
	}
	if l.app().Done() || l.ctx.Err() != nil {
		return ebiten.Termination
	}
	return nil
}

func (l *loop) update() {
	if l.devices == nil {
		l.devices = device.Open(window.Class, l.reader)
		l.tick.CanHoldPointer = l.devices.CanHoldPointer()
	}
	t, unfocused := &l.tick, l.tick.Input.Unfocused
	t.Input = l.devices.Poll()
	if l.devices.Exposed() {
		l.screen.Invalidate()
	}
	t.Input.Unfocused = unfocused
	t.SystemDark = l.theme.isDark()
	look := t.Input.Busy() || t.Input.Now.Sub(l.looked) >= lookInterval
	if look {
		l.lookAtWindow()
	}
	if files := ebiten.DroppedFiles(); files != nil {
		l.app().Drop(files)
	}
	if ebiten.IsWindowBeingClosed() {
		l.askToQuit()
	}
	l.app().Update(*t)
	l.waker.KeepAwake(l.app().PlayingByPad())
	t.PointerHeld = l.devices.HoldPointer(l.app().PointerArea())
	l.frame.update(l.devices, l.records, l.app().Title(), t.Size, look)
}

// askToQuit answers the close button. A question about unsaved games must be seen.
func (l *loop) askToQuit() {
	l.app().Quit()
	if !l.app().Done() && ebiten.IsWindowMinimized() {
		ebiten.RestoreWindow()
	}
}

// lookInterval is how often the window system is asked about the window while
// the player does nothing. Each question is a call to another thread, and asked
// on every tick they would be most of what an idle board costs.
const lookInterval = 100 * time.Millisecond

func (l *loop) lookAtWindow() {
	t, focused := &l.tick, ebiten.IsFocused()
	if focused && t.Input.Unfocused {
		l.theme.ask()
	}
	l.looked = t.Input.Now
	l.scale = ebiten.Monitor().DeviceScaleFactor()
	t.Input.Unfocused = !focused
	t.Minimised = !focused && ebiten.IsWindowMinimized()
	if l.reader.Listening() {
		t.Origin = l.devices.WindowOrigin()
	}
}

// Draw draws what has changed.
func (l *loop) Draw(target *ebiten.Image) {
	if l.crashed != nil {
		return
	}
	l.crashed = guard(func() {
		frame, changed := l.app().Frame()
		if changed {
			l.screen.Show(target, frame, l.app().Screen(), !l.records.Settings().ReducedMotion)
		}
		l.screen.Draw(target)
	})
}

// LayoutF asks for one pixel of the game to each of the screen's.
func (l *loop) LayoutF(width, height float64) (float64, float64) {
	if l.scale == 0 {
		l.scale = ebiten.Monitor().DeviceScaleFactor()
	}
	width, height = max(1, math.Round(width*l.scale)), max(1, math.Round(height*l.scale))
	l.tick.Size = image.Pt(int(width), int(height))
	l.tick.DeviceScale = l.scale
	return width, height
}

// Layout is never called, as there is LayoutF.
func (l *loop) Layout(width, height int) (int, int) { return width, height }

// DrawFinalScreen copies the picture to the window as it is. Filtering and
// blending would change nothing, and cost much with no graphics card.
func (l *loop) DrawFinalScreen(final ebiten.FinalScreen, picture *ebiten.Image, geoM ebiten.GeoM) {
	final.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: geoM, Blend: ebiten.BlendCopy})
}
