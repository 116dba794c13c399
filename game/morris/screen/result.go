package screen

import (
	"cmp"
	"slices"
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
	if r.Outcome == shell.Win {
		r.Emblem = s.winnersPiece
	}
	headline, why := s.verdict()
	r.Headline, r.Remarks = headline, append([]shell.Remark{{Text: why}}, s.praise()...)
	if game.Len() > 0 {
		moves, _ := game.Record().Turn(game.Len() - 1)
		r.Remarks = append(r.Remarks, shell.Remark{Text: s.N("morris.result.length", moves)})
	}
	switch {
	case s.game.Practice():
		r.Remarks = append(r.Remarks, shell.Remark{Text: s.T("morris.moves.practice")})
	case s.game.EndedElsewhere():
		r.Remarks = append(r.Remarks, shell.Remark{Text: s.T("morris.said.endedElsewhere"), Tone: ui.Bad})
	default:
		r.Remarks, r.Figures = append(r.Remarks, s.ratingRemark()...), s.scoreFigures()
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

// firstWin reports whether the game is the player's first win at its level, and unaided.
func (s *Play) firstWin() bool {
	counts := s.beatComputer() && !s.game.Practice() && !s.game.EndedElsewhere() && !s.game.Helped()
	return counts && slices.Contains(levels(), s.game.Opponent()) && session.Score(s.History, s.game.Saved()).Won == 1
}

// winnersPiece is the emblem of a win: the winner's piece between two stars that spring from it.
func (s *Play) winnersPiece(size float64) *ui.Widget {
	star := func(way float64) *ui.Widget {
		return ui.Custom(geom.Size{W: 0.6 * size, H: size}, func(p *ui.Painter, w *ui.Widget) {
			out := p.Progress(s.end.At(), 600*time.Millisecond)
			p.Tinted(w.Rect.Square().Add(geom.Pt(way*(out-1)*w.Rect.W, 0)), art.Star, paint.Fade(paint.White(), out))
		})
	}
	piece := board.Token(s.game.View().Winner, size)
	if size < shell.ResultStripHeight { // on a strip, the words need the room
		return piece
	}
	return ui.Row(4, star(-1), piece, star(1)).Hug(paint.Center)
}

// praise returns what sets a win against the computer apart.
func (s *Play) praise() []shell.Remark {
	switch streak := s.game.Streak(); {
	case !s.beatComputer() || s.game.Practice() || s.game.EndedElsewhere():
	case s.game.Helped():
		return []shell.Remark{{Text: s.T("morris.result.helped")}}
	case s.firstWin():
		level := opponentName(s.Env, s.game.Opponent())
		return []shell.Remark{{Text: s.T("morris.result.firstWin", i18n.Args{"level": level}), Tone: ui.Good}}
	case streak > 1:
		return []shell.Remark{{Text: s.N("morris.result.streak", streak), Tone: ui.Good}}
	}
	return nil
}

// ratingRemark tells a player who plays by the scale what the game did to their rating.
func (s *Play) ratingRemark() []shell.Remark {
	change := s.game.RatingChange()
	args := i18n.Args{"before": change.Before.String(), "after": change.After.String()}
	switch opponent := s.game.Opponent(); {
	case opponent != history.MyLevel && opponent != history.Rated:
		return nil
	case change == session.RatingChange{}:
		return []shell.Remark{{Text: s.T("morris.result.unrated")}}
	case change.After > change.Before:
		return []shell.Remark{{Text: s.T("morris.result.ratingUp", args), Tone: ui.Good}}
	case change.After < change.Before:
		return []shell.Remark{{Text: s.T("morris.result.ratingDown", args)}}
	}
	return []shell.Remark{{Text: s.T("morris.result.ratingSame", args)}}
}

// advice offers the next level after an unaided win, and the review after a loss.
func (s *Play) advice() *ui.Widget {
	next := slices.Index(levels(), s.game.Opponent()) + 1
	switch review := s.reviewCommand(); {
	case s.game.Ending() == session.Lost && !review.Disabled:
		return s.AdviceRow("advice", s.T("morris.result.turned"), s.T("morris.result.find"), review.Do)
	case !s.beatComputer() || s.game.Helped() || s.game.Practice() || next == 0 || next == len(levels()):
		return nil
	}
	level := levels()[next]
	start := func() {
		s.changePrefs(func(chosen *prefs.Settings) { chosen.Opponent, chosen.Level = level, level })
		s.start()
	}
	advice := s.T("morris.result.stronger", i18n.Args{"level": opponentName(s.Env, level)})
	return s.AdviceRow("advice", advice, s.T("morris.result.play"), s.Closing(func() { s.discard(start) }))
}

func (s *Play) scoreFigures() []shell.Figure {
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
	args := i18n.Args{"won": score.Won, "drawn": score.Drawn, "lost": score.Lost}
	if g.Opponent != history.Human {
		return e.T("morris.moves.score", args)
	}
	return e.T("morris.moves.scoreOfTwo", args, i18n.Args{
		"white": cmp.Or(g.WhiteName, e.colour(morris.White)), "black": cmp.Or(g.BlackName, e.colour(morris.Black)),
	})
}
