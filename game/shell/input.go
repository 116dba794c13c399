package shell

import (
	"time"

	"minemill/game/input"
	"minemill/game/settings"
)

func (a *App) setTick(t Tick) { a.tick, a.env.Now = t, t.Input.Now }

// takeInput acts on all that the player has done since the last tick.
func (a *App) takeInput() {
	for _, action := range a.input.Decode(a.tick.Input, a.inputOptions()) {
		a.env.Now = action.Time
		// A mouse moves up to a thousand times a second, so a run of moves
		// shares one build of the widgets.
		if action.Kind != input.Move {
			a.refresh()
		}
		// Shift changes a key only where something has a use for that.
		if plain, shifted := action.WithoutShift(); !a.act(action) && shifted {
			a.act(plain)
		}
		a.stale = true
		if action.Kind != input.Move {
			a.refresh()
		}
	}
	a.env.Now = a.tick.Input.Now
	a.refresh()
}

func (a *App) inputOptions() input.Options {
	o := input.Options{Scale: a.scale, LongPress: time.Duration(a.applied.LongPressMs) * time.Millisecond}
	switch a.applied.HoldToFlag {
	case settings.HoldOn:
		o.Hold = input.HoldOn
	case settings.HoldOff:
		o.Hold = input.HoldOff
	}
	return o
}
