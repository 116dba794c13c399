package shell

import (
	"slices"
	"time"

	"minemill/game/input"
	"minemill/game/platform/sound"
	"minemill/game/ui"
)

// padMemory is how long a gamepad is in use after its last button.
const padMemory = 10 * time.Minute

// padUse has when each gamepad that is plugged in was last used.
type padUse map[input.PadID]time.Time

// PluggedIn reports whether a gamepad is there.
func (e *Env) PluggedIn(id input.PadID) bool {
	return slices.ContainsFunc(e.pads, func(pad input.Pad) bool { return pad.ID == id })
}

// PlayingByPad reports whether a gamepad is in use, which the system does not count as use of the computer.
func (a *App) PlayingByPad() bool { return !a.tick.Input.Unfocused && a.padInUse(a.env.Pad) }

func (a *App) padInUse(id input.PadID) bool {
	return a.env.Device == input.Gamepad && a.env.Now.Sub(a.padUse[id]) < padMemory
}

// usePad follows an action of a gamepad's.
func (a *App) usePad(id input.PadID) {
	a.env.Pad = id
	a.padUse[id] = a.env.Now
	a.padUsed = true
	a.followPadFamily()
}

// followPadFamily has prompts show the signs of the gamepad last used, or else of the first that is there.
func (a *App) followPadFamily() {
	pads := a.env.pads
	if len(pads) == 0 {
		return
	}
	i := max(0, slices.IndexFunc(pads, func(pad input.Pad) bool { return pad.ID == a.env.Pad }))
	if pads[i].Family != a.env.legend.Family {
		a.env.legend.Family = pads[i].Family
		a.stale = true
	}
}

// losePad tells of a gamepad that has gone while in use, and pauses the game if it can be paused.
func (a *App) losePad(id input.PadID) {
	e := &a.env
	inUse := a.padInUse(id) || e.Device == input.Gamepad && id == e.Pad
	delete(a.padUse, id)
	if !inUse {
		return
	}
	if game, ok := a.front().scene.(Pausable); !ok || !game.CanPause() {
		a.Notify(ui.Bad, e.T("pad.gone"))
		return
	}
	a.OpenDialog(Dialog{Title: e.T("pad.pausedTitle"), Text: ui.Join(e.T("pad.gone"), e.T("pad.pausedText")), View: func() *ui.Widget {
		return ui.Button("resume", e.T("common.keepPlaying"), e.CloseDialog).Prompt(input.Enter, input.PadA).Primary()
	}})
}

// rumbles has how a gamepad shakes with each sound that it shakes with.
var rumbles = map[sound.Effect]input.Rumble{
	sound.Explosion: {Length: 350 * time.Millisecond, Heavy: 0.9, Light: 0.5},
	sound.Mill:      {Length: 120 * time.Millisecond, Heavy: 0.3, Light: 0.6},
	sound.Win:       {Length: 250 * time.Millisecond, Heavy: 0.2, Light: 0.7},
	sound.Best:      {Length: 400 * time.Millisecond, Heavy: 0.3, Light: 0.8},
}

// rumble shakes the gamepad in use, whether or not the sound is heard.
func (a *App) rumble(effect sound.Effect) {
	if r, ok := rumbles[effect]; ok && a.Settings().Rumble && a.PlayingByPad() && a.options.Rumble != nil {
		a.options.Rumble(a.env.Pad, r)
	}
}
