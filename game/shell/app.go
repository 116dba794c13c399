package shell

import (
	"image"
	"slices"
	"strings"

	"minemill/game/chance"
	"minemill/game/input"
	"minemill/game/platform/access"
	"minemill/game/platform/sound"
	"minemill/game/play/job"
	"minemill/game/settings"
	"minemill/game/store"
	"minemill/game/ui"
	"minemill/game/ui/paint"
	"minemill/i18n"
)

// Options are the world outside the application, and the command line's wishes.
type Options struct {
	Games        []Game
	Store        *store.Store
	Dirs         store.Dirs
	Folders      Folders
	ScreenReader ScreenReader
	Clipboard    Clipboard
	Play         func(effect sound.Effect, volume int)
	Rumble       func(input.PadID, input.Rumble)
	Mac          bool // the keyboard has a Command key

	SystemLanguage i18n.Language
	Language       i18n.Language // overrides the setting until the player picks one
	Seeds          chance.Seeds
	Start          Opener       // opens a game or a file over Home, or is nil
	Refused        *RefusedFile // to tell of at the start, or nil
}

// ScreenReader is the way to the screen reader, which an access.Bridge is.
type ScreenReader interface {
	Listening() bool
	Publish(access.Tree)
	Announce(text string)
	Requests() <-chan access.Request
	SetSpeakAloud(on bool)
	VoiceMissing() bool
	Hush()
}

// Tick is the state of the window and the devices at one moment.
type Tick struct {
	Input       input.Batch
	Size        image.Point // in screen pixels
	DeviceScale float64
	Origin      image.Point // of the window on the screen
	Minimised   bool
	SystemDark  bool

	CanHoldPointer bool
	PointerHeld    bool // in the last PointerArea
}

// App is the scene manager. It takes one Tick at a time from the window, and gives
// back frames to draw and trees for the screen reader.
type App struct {
	options Options
	env     Env
	input   input.Decoder
	tick    Tick
	scale   float64
	applied settings.Settings
	inWords *strings.Replacer // names the signs in what is spoken

	stack    []*layer // the screens, Home first
	dialogs  []*layer
	opened   int // layers so far, which numbers them
	wanted   []string
	revision uint64
	messages messages
	files    *fileDialogs
	quit     bool
	keyUsed  bool // on the keyboard, since the start
	padUse   padUse
	padUsed  bool // since the start
	mute     bool // Speak aloud is on, and the system has no voice

	stale       bool // the widgets must be built again
	unpainted   bool
	unpublished bool
	listening   bool
	canvas      paint.Canvas
	fonts       uint64 // the paint.FontRevision that the widgets were measured with
}

// New returns an application that shows its first screen as soon as the store is ready.
func New(options Options) *App {
	a := &App{options: options, padUse: padUse{}, unpainted: true}
	a.env = Env{Shell: a, Jobs: new(job.Group), Seeds: options.Seeds, legend: input.Legend{Mac: options.Mac}}
	a.files = newFileDialogs(&a.env, options)
	a.applySettings()
	for _, game := range options.Games {
		game.Start(&a.env, options.Store, options.Dirs.Cache)
	}
	paint.LoadFonts()
	return a
}

// Update moves the application on by one tick.
func (a *App) Update(t Tick) {
	before := a.tick
	a.setTick(t)
	a.env.CanHoldPointer = t.CanHoldPointer
	a.env.PointerHeld = t.PointerHeld
	a.stale = a.stale || t.Size != before.Size
	a.unpublished = a.unpublished || t.Origin != before.Origin || t.Input.Unfocused != before.Input.Unfocused
	a.applySettings()
	if !a.started() {
		return
	}
	a.watchStore()
	a.refresh()
	a.takeInput()
	a.releasePointerWithFocus()
	a.serveScreenReader()
	if s, ok := a.top().scene.(Updater); ok && s.Update() {
		a.stale = true
	}
	a.updateBackground()
	a.watchTrophies()
	a.expireToast()
	a.refresh()
	a.tellScreenReader()
}

// releasePointerWithFocus also goes by an interruption, which is all that is heard of
// the system's window switcher while it has the keyboard.
func (a *App) releasePointerWithFocus() {
	interrupted := slices.ContainsFunc(a.tick.Input.Events, func(e input.Event) bool { return e.Kind == input.Interrupted })
	if holder, ok := a.Top().(PointerHolder); ok && (a.tick.Input.Unfocused || interrupted) {
		holder.ReleasePointer()
	}
}

// PointerArea returns the screen pixels of the window that the mouse pointer must stay
// in, or an empty rectangle if it is free.
func (a *App) PointerArea() image.Rectangle {
	if len(a.stack) == 0 || a.quit {
		return image.Rectangle{}
	}
	holder, ok := a.front().scene.(PointerHolder)
	if !ok {
		return image.Rectangle{}
	}
	return holder.PointerArea(a.Widgets()).Pixels(a.scale).Intersect(image.Rectangle{Max: a.tick.Size})
}

// updateBackground takes in the answers of work that is no screen's own.
func (a *App) updateBackground() {
	if a.env.Jobs.Poll() {
		a.stale = true
	}
	for _, game := range a.options.Games {
		if updater, ok := game.(Updater); ok && updater.Update() {
			a.stale = true
		}
	}
}

// started opens the first screens once the store is ready, and reports whether
// they are open.
func (a *App) started() bool {
	if len(a.stack) > 0 {
		return true
	}
	select {
	case <-a.options.Store.Ready():
	default:
		return false
	}
	a.push(newHome(a))
	switch {
	case a.options.Start != nil:
		a.refresh()
		a.options.Start(a)
	case a.options.Refused == nil && a.options.Store.ListError() == nil:
		announceLessons(&a.env)
	}
	if a.options.Refused != nil {
		a.refresh()
		a.refuse(*a.options.Refused)
	}
	return true
}

// Settings returns the player's settings.
func (a *App) Settings() settings.Settings { return a.options.Store.Settings() }

// Change edits the settings, which take effect at once.
func (a *App) Change(edit func(*settings.Settings)) {
	chosen := a.Settings()
	edit(&chosen)
	a.options.Store.SetSettings(chosen)
}

// applySettings brings the language, the theme and the size into line with the settings.
func (a *App) applySettings() {
	chosen := a.options.Store.Settings()
	language := a.options.SystemLanguage
	if a.options.Language != "" {
		language = a.options.Language
	} else if chosen.Language != "" {
		language = i18n.Language(chosen.Language)
	}
	if a.env.Text == nil || a.env.Text.Language() != language {
		a.env.Text = i18n.Load(language)
		a.inWords = a.env.speechReplacer()
		a.stale = true
	}
	if look := a.look(chosen.Theme); a.env.Theme == nil || a.env.Theme.Look != look {
		a.env.Theme = ui.NewTheme(look)
		a.stale = true
	}
	if scale := scaleFor(a.tick, chosen, a.padUsed); scale != a.scale {
		a.scale = scale
		a.stale = true
	}
	if chosen.SpeakAloud != a.applied.SpeakAloud {
		a.options.ScreenReader.SetSpeakAloud(chosen.SpeakAloud)
	}
	a.applied = chosen
}

func (a *App) look(theme settings.Theme) ui.Look {
	switch {
	case theme == settings.HighContrastTheme:
		return ui.HighContrast
	case theme == settings.DarkTheme, theme == settings.SystemTheme && a.tick.SystemDark:
		return ui.Dark
	}
	return ui.Light
}

// Title returns the window's title.
func (a *App) Title() string {
	const name = "Minemill"
	if len(a.stack) < 2 {
		return name
	}
	return a.top().scene.Title() + " – " + name
}

// Done reports whether the player has asked to quit.
func (a *App) Done() bool { return a.quit }

// Close closes every screen, which saves their games, and waits for a file that is
// being saved. The store is the caller's to close.
func (a *App) Close() {
	for len(a.stack) > 0 {
		a.pop()
	}
	a.env.Jobs.Close()
	for _, game := range a.options.Games {
		if closer, ok := game.(Closer); ok {
			closer.Close()
		}
	}
}
