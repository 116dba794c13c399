package screen

import (
	"cmp"
	"strconv"
	"time"

	"minemill/game/geom"
	"minemill/game/morris/board"
	"minemill/game/morris/history"
	"minemill/game/morris/prefs"
	"minemill/game/morris/session"
	"minemill/game/platform/sound"
	"minemill/game/shell"
	"minemill/game/ui"
	"minemill/game/ui/art"
	"minemill/game/ui/paint"
	"minemill/i18n"
	"minemill/morris"
)

// endings has how each ending looks and sounds.
var endings = map[session.Ending]struct {
	outcome shell.Outcome
	sound   sound.Effect
}{
	session.Won:   {shell.Win, sound.Win},
	session.Lost:  {shell.Loss, sound.Loss},
	session.Drawn: {shell.Draw, sound.Draw},
}

func (s *Play) showsResult() bool { return s.game.Over() && !s.game.LooksBack() }

// result is how the finished game is shown.
func (s *Play) result() shell.Result {
	game := s.game.Game()
	r := shell.Result{
		Outcome: endings[s.game.Ending()].outcome,
		End:     &s.end,
		Actions: []shell.Action{{ID: "undo", Command: s.undoCommand()}, {ID: "review", Command: s.reviewCommand()}},
		Again:   s.rematchCommand(),
	}
	switch {
	case r.Outcome == shell.Win:
		r.Emblem = s.winEmblem
	case s.game.Opponent().OnLadder():
		r.Emblem = s.face
	}
	headline, why := s.verdict()
	r.Headline = headline
	r.Remarks = append([]shell.Remark{{Text: why}}, s.praise()...)
	if game.Len() > 0 {
		moves, _ := game.Record().Turn(game.Len() - 1)
		r.Remarks = append(r.Remarks, shell.Remark{Text: s.N("morris.result.length", moves)})
	}
	switch {
	case s.game.Practice():
		r.Remarks = append(r.Remarks, shell.Remark{Text: s.uncounted()})
	case s.game.EndedElsewhere():
		r.Remarks = append(r.Remarks, shell.Remark{Text: s.T("morris.said.endedElsewhere"), Tone: ui.Bad})
	default:
		r.Remarks = append(r.Remarks, s.ratingRemark()...)
		r.Figures = s.scoreFigures()
	}
	if advice := s.advice(); advice != nil {
		r.Extras = append(r.Extras, advice)
	}
	return r
}

// verdict returns who has won, and why.
func (s *Play) verdict() (headline, why string) {
	outcome := s.game.Game().Outcome()
	headline, why = s.outcome(outcome, s.name)
	if s.beatComputer() {
		headline = s.T("morris.end.you")
	}
	return headline, why
}

func (s *Play) beatComputer() bool {
	return s.game.Opponent() != history.Human && s.game.Ending() == session.Won
}

// firstWin reports whether the game is the first to beat its opponent.
func (s *Play) firstWin() bool {
	return s.beatComputer() && !s.game.Helped() && s.History.Whole() && s.History.FirstToBeat(s.game.Opponent()) == s.game.ID()
}

// uncounted says why a game stays out of the records.
func (s *Play) uncounted() string {
	if s.game.Handicap() != prefs.NoHandicap {
		return s.T("morris.handicap.note")
	}
	return s.T("morris.moves.practice")
}

// winEmblem is the beaten opponent's face, or else the winner's piece, between two stars that spring from it.
func (s *Play) winEmblem(size float64) *ui.Widget {
	star := func(way float64) *ui.Widget {
		return ui.Custom(geom.Size{W: 0.6 * size, H: size}, func(p *ui.Painter, w *ui.Widget) {
			out := p.Progress(s.end.At(), 600*time.Millisecond)
			p.Tinted(w.Rect.Square().Add(geom.Pt(way*(out-1)*w.Rect.W, 0)), art.Star, paint.Fade(paint.White(), out))
		})
	}
	piece := cmp.Or(s.face(size), board.Token(s.game.View().Winner, size))
	if size < shell.ResultStripHeight { // on a strip, the words need the room
		return piece
	}
	return ui.Row(4, star(-1), piece, star(1)).Hug(paint.Center)
}

// praise returns what sets a win against the computer apart.
func (s *Play) praise() []shell.Remark {
	switch streak := s.game.Streak(); {
	case !s.beatComputer() || s.game.Practice() || s.game.EndedElsewhere():
	case s.game.Helped() && s.game.Opponent().OnLadder() && !s.History.Beaten(s.game.Opponent()):
		return []shell.Remark{{Text: s.T("morris.ladder.helped")}}
	case s.game.Helped():
		return []shell.Remark{{Text: s.T("morris.result.helped")}}
	case s.firstWin():
		animal := s.AnimalInside(s.game.Opponent())
		return []shell.Remark{{Text: s.T("morris.ladder.firstWin", i18n.Args{"animal": animal}), Tone: ui.Good}}
	case streak > 1:
		return []shell.Remark{{Text: s.N("morris.result.streak", streak), Tone: ui.Good}}
	}
	return nil
}

// ratingRemark tells what the game did to the player's rating.
func (s *Play) ratingRemark() []shell.Remark {
	change := s.game.RatingChange()
	args := i18n.Args{"before": change.Before.String(), "after": change.After.String()}
	switch opponent := s.game.Opponent(); {
	case opponent == history.Human:
		return nil
	case s.game.Game().Outcome().Reason == morris.Agreed:
		return []shell.Remark{{Text: s.T("morris.ladder.agreedUnrated")}}
	case s.game.Helped() && !opponent.OnLadder():
		return []shell.Remark{{Text: s.T("morris.result.unrated")}}
	case change == history.RatingChange{}:
		return nil
	case change.After > change.Before:
		return []shell.Remark{{Text: s.T("morris.result.ratingUp", args), Tone: ui.Good}}
	case change.After < change.Before:
		return []shell.Remark{{Text: s.T("morris.result.ratingDown", args)}}
	}
	return []shell.Remark{{Text: s.T("morris.result.ratingSame", args)}}
}

// advice offers another step of the ladder, or else the review after a loss.
func (s *Play) advice() *ui.Widget {
	if offer := s.stepOffer(); offer != nil {
		return offer
	}
	review := s.reviewCommand()
	if s.game.Ending() != session.Lost || review.Disabled {
		return nil
	}
	return s.AdviceRow("advice", s.T("morris.result.turned"), s.T("morris.result.find"), review.Do)
}

// scoreFigures returns the scoreboard, once the records have been read.
func (s *Play) scoreFigures() []shell.Figure {
	if !s.History.Whole() {
		return nil
	}
	score, won, lost := session.Score(s.History, s.game.Saved()), s.T("morris.result.won"), s.T("morris.result.lost")
	if s.game.Opponent() == history.Human {
		won, lost = s.name(morris.White), s.name(morris.Black)
	}
	return []shell.Figure{
		{Caption: won, Value: strconv.Itoa(score.Won)},
		{Caption: s.T("morris.result.drawn"), Value: strconv.Itoa(score.Drawn)},
		{Caption: lost, Value: strconv.Itoa(score.Lost)},
	}
}

// score returns the scoreboard that a game counts on, or "" while it is empty.
func (e *Env) score(g history.Game) string {
	score := session.Score(e.History, g)
	if score == (history.Score{}) {
		return ""
	}
	if g.Opponent == history.Human {
		return e.scoreOfTwo(cmp.Or(g.WhiteName, e.colour(morris.White)), cmp.Or(g.BlackName, e.colour(morris.Black)), score)
	}
	return e.T("morris.moves.score", i18n.Args{"won": score.Won, "drawn": score.Drawn, "lost": score.Lost})
}
