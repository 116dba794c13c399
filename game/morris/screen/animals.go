package screen

import (
	"minemill/game/geom"
	"minemill/game/morris/history"
	"minemill/game/morris/session"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/i18n"
	"minemill/morris"
)

// animalWords has the messages for each step of the ladder: its bare name, its name as the
// subject of a sentence and after "against" or "beat", and the line on how it plays.
var animalWords = map[history.Opponent]struct{ name, subject, inside, manner string }{
	history.Duckling: {"morris.duckling.name", "morris.duckling.subject", "morris.duckling.inside", "morris.duckling.manner"},
	history.Easy:     {"morris.mouse.name", "morris.mouse.subject", "morris.mouse.inside", "morris.mouse.manner"},
	history.Hedgehog: {"morris.hedgehog.name", "morris.hedgehog.subject", "morris.hedgehog.inside", "morris.hedgehog.manner"},
	history.Hare:     {"morris.hare.name", "morris.hare.subject", "morris.hare.inside", "morris.hare.manner"},
	history.Cat:      {"morris.cat.name", "morris.cat.subject", "morris.cat.inside", "morris.cat.manner"},
	history.Otter:    {"morris.otter.name", "morris.otter.subject", "morris.otter.inside", "morris.otter.manner"},
	history.Badger:   {"morris.badger.name", "morris.badger.subject", "morris.badger.inside", "morris.badger.manner"},
	history.Medium:   {"morris.fox.name", "morris.fox.subject", "morris.fox.inside", "morris.fox.manner"},
	history.Hard:     {"morris.wolf.name", "morris.wolf.subject", "morris.wolf.inside", "morris.wolf.manner"},
	history.Master:   {"morris.owl.name", "morris.owl.subject", "morris.owl.inside", "morris.owl.manner"},
}

// AnimalName returns the name of a step of the ladder: "Hare".
func (e *Env) AnimalName(o history.Opponent) string { return e.T(animalWords[o].name) }

// AnimalInside returns the name as it stands inside a sentence: "the Hare".
func (e *Env) AnimalInside(o history.Opponent) string { return e.T(animalWords[o].inside) }

// Portrait returns the face of a step of the ladder.
func Portrait(o history.Opponent, mood art.Mood) art.Portrait {
	level, _ := o.Level()
	return art.Portrait{Animal: art.Animal(level.Animal()), Mood: mood}
}

// paintBeatenTick draws the tick on a beaten opponent's face. A rim sets it off from the face.
func paintBeatenTick(p *ui.Painter, at geom.Point, radius, rim float64) {
	p.Circle(at, radius+rim, p.Theme.Card)
	p.Mark("beaten", func() {
		p.Circle(at, radius, p.Theme.Accent)
		p.Tinted(geom.Around(at, 1.2*radius, 1.2*radius), ui.IconTick, p.Theme.OnAccent)
	})
}

// playName returns the words on a button that starts a game against a step of the ladder.
func (e *Env) playName(o history.Opponent) string {
	return e.T("morris.ladder.play", i18n.Args{"animal": e.AnimalInside(o)})
}

// mood returns the look on the computer's face. It follows only from what anyone
// can see on the board, so it gives nothing away.
func mood(game *session.Session) art.Mood {
	switch game.Ending() {
	case session.Won:
		return art.Lost
	case session.Lost:
		return art.Won
	case session.Drawn:
		return art.Calm
	}
	const farBehind = 2 // pieces
	p, player := game.Game().Position(), game.Player()
	_, last, moved := session.LastMove(game.Game())
	_, taking := game.Turn().Pending()
	took := moved && last.Take != morris.NoPoint
	switch {
	case taking, took && !game.PlayersTurn():
		return art.Worried
	case !game.PlayersTurn():
		return art.Thinking
	case took:
		return art.Pleased
	case p.Count(player)-p.Count(player.Other()) >= farBehind:
		return art.Worried
	}
	return art.Calm
}

// face returns the opponent's face of some size, or nil unless the opponent is on the ladder.
func (s *Play) face(size float64) *ui.Widget {
	return ui.If(s.game.Opponent().OnLadder(), ui.Picture(Portrait(s.game.Opponent(), mood(s.game)), size))
}
