package board

import (
	"minemill/game/input"
	"minemill/game/morris/session"
	"minemill/game/platform/sound"
	"minemill/game/ui"
	"minemill/morris"
)

// seats has the gamepad that made each side's last move. While those are two pads, each
// plays only its own side. One pad plays both, and so do the mouse and the keyboard.
type seats [2]seat

type seat struct {
	taken bool
	pad   input.PadID
}

// seated reports whether two gamepads have a side each.
func (c *Controller) seated() bool {
	white, black := c.seats[morris.White], c.seats[morris.Black]
	return white.taken && black.taken && white.pad != black.pad
}

// vacateSeats frees the side of a gamepad that has gone, as the next to be plugged in may get its ID.
func (c *Controller) vacateSeats() {
	for side, s := range c.seats {
		if s.taken && !c.env.PluggedIn(s.pad) {
			c.seats[side] = seat{}
		}
	}
}

// seat gives a side to the gamepad that has just moved for it, if one has.
func (c *Controller) seat(side morris.Side) {
	if c.env.Device != input.Gamepad || c.screen.TwoPlayers == nil || !c.screen.TwoPlayers() || c.seated() {
		return
	}
	c.seats[side] = seat{taken: true, pad: c.env.Pad}
	if c.seated() {
		c.env.Toast(c.env.T("pad.seated"))
	}
}

// outOfTurn keeps the pad of the side that waits from moving the focus or a piece, and reports whether a tried to.
func (c *Controller) outOfTurn(a input.Action) bool {
	if a.Device != input.Gamepad || !c.seated() {
		return false
	}
	v := c.model.View()
	if v.Ending != session.NotOver || a.Pad != c.seats[v.Position.Turn().Other()].pad {
		return false
	}
	_, travels := a.Direction()
	halfDone := v.Selected != 0 || v.Takeable != 0
	if a.Confirms() {
		c.env.Play(sound.Refusal)
		c.env.Notify(ui.Bad, c.env.T("pad.otherTurn"))
	}
	return travels || a.Confirms() || a.GoesBack() && halfDone
}
