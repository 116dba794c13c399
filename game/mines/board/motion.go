package board

import (
	"math"
	"time"

	"minemill/game/geom"
	"minemill/game/ui/paint"
	"minemill/minesweeper"
)

// An opening reaches a cell rippleStep later for each cell of distance, up to
// rippleReach of them, and the cover then takes rippleFade to go.
const (
	rippleStep  = 11 * time.Millisecond
	rippleReach = 14
	rippleFade  = 90 * time.Millisecond
)

const (
	leastRipple   = 10 // cells of an opening that spreads; a smaller one is there at once
	mostScattered = 24 // cells of one opening that throw grass
	plantTime     = 220 * time.Millisecond
	slideTime     = 300 * time.Millisecond
	waveTime      = 1600 * time.Millisecond
	waveWidth     = 4 // cells
)

// motion is the last move, as the board answers it. It is only ever painted, so it
// holds up no input. The zero value is at rest.
type motion struct {
	from      minesweeper.Cell
	start     time.Time
	ripple    map[minesweeper.Cell]bool
	scattered []minesweeper.Cell
	planted   bool
	won       bool
}

// motionOf returns the answer to a move that has just been made on a game.
func motionOf(game *minesweeper.Game, move minesweeper.Move, opened []minesweeper.Cell, now time.Time) motion {
	m := motion{from: move.Cell, start: now, won: game.Status() == minesweeper.Won}
	m.planted = game.Face(move.Cell) == minesweeper.Flagged
	for i := 0; i < len(opened); i += 1 + len(opened)/mostScattered {
		m.scattered = append(m.scattered, opened[i])
	}
	if len(opened) >= leastRipple {
		m.ripple = make(map[minesweeper.Cell]bool, len(opened))
		for _, c := range opened {
			m.ripple[c] = true
		}
	}
	return m
}

// reaches returns when an opening comes to a cell.
func (m motion) reaches(c minesweeper.Cell) time.Time {
	return m.start.Add(time.Duration(min(c.Distance(m.from), rippleReach)) * rippleStep)
}

// waveFront returns how many cells the wave of a win has come, or 0 if there is none.
func (d *painter) waveFront() float64 {
	if !d.motion.won {
		return 0
	}
	done := d.Progress(d.motion.start, waveTime)
	if done == 1 {
		return 0
	}
	size, from := d.board.state.Game.Size(), d.motion.from
	farthest := math.Hypot(float64(max(from.Row, size.Height-from.Row)), float64(max(from.Col, size.Width-from.Col)))
	evenly := 1 - math.Cbrt(1-done)
	return evenly * (farthest + waveWidth)
}

// swell returns how high the wave stands at a cell, from 0 to 1.
func (d *painter) swell(c minesweeper.Cell) float64 {
	if d.wave == 0 {
		return 0
	}
	behind := d.wave - math.Hypot(float64(c.Row-d.motion.from.Row), float64(c.Col-d.motion.from.Col))
	if behind <= 0 || behind >= waveWidth {
		return 0
	}
	return math.Sin(math.Pi * behind / waveWidth)
}

// sunlit returns the colour of a cell's ground as the wave passes it.
func (d *painter) sunlit(c minesweeper.Cell, ground paint.Color) paint.Color {
	if swell := d.swell(c); swell > 0 {
		return paint.Mix(ground, paint.Hex(0xffd54a), 0.5*swell)
	}
	return ground
}

// lifted returns where a cell's content is: above its place on the wave, or as a flag comes down.
func (d *painter) lifted(c minesweeper.Cell, r geom.Rect) geom.Rect {
	r.Y -= 0.2 * r.H * d.swell(c)
	if d.motion.planted && c == d.motion.from {
		r.Y -= 0.4 * r.H * (1 - d.Progress(d.motion.start, plantTime))
	}
	return r
}

// uncover paints the covers that an opening has not yet lifted.
func (d *painter) uncover() {
	if d.Now.Sub(d.motion.start) >= rippleReach*rippleStep+rippleFade {
		return
	}
	d.Batch(func() {
		d.eachCell(func(c minesweeper.Cell, _ minesweeper.Face, r geom.Rect) {
			if d.motion.ripple[c] {
				d.Tinted(r, d.raised, paint.Fade(d.coveredAt(c), 1-d.Progress(d.motion.reaches(c), rippleFade)))
			}
		})
	})
}

// scatter paints the grass that flies from the cells just opened.
func (d *painter) scatter() {
	if d.field == nil {
		return
	}
	for _, c := range d.motion.scattered {
		d.Scatter(d.cellRect(c), d.motion.reaches(c), 7*c.Row+c.Col)
	}
}
