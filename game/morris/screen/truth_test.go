package screen

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"minemill/ai"
	"minemill/game/morris/analysis"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/game/shell"
	"minemill/i18n"
	"minemill/morris"
)

// This file holds the teacher's English sentences against the board. It reads the words
// themselves, and judges them by the rules alone.

var learnersGames = flag.Int("learners", 2, "how many games between learners the teacher's sentences are checked in")

const (
	longestLearnersGame = 80
	hintEvery           = 5 // moves
)

func TestEverySentenceOfTheTeacherIsTrueOfItsBoard(t *testing.T) {
	games := *learnersGames
	if testing.Short() {
		games = 1
	}
	c := checker{t: t, env: &Env{Env: &shell.Env{Text: i18n.Load(i18n.English)}}, finder: reason.NewFinder(nil), counts: map[string]int{}}
	for seed := range uint64(games) {
		c.analyst = ai.NewAnalyst(nil)
		c.analyst.Pace = ai.Pace{Time: time.Second, Speed: 20_000}
		record := learnersGame(t, seed)
		c.review(record)
		for i := int(seed) % hintEvery; i < len(record.Moves); i += hintEvery {
			c.hint(morris.Record{Start: record.Start, Moves: record.Moves[:i]}.Game())
		}
	}
	t.Logf("%d games: %v", games, c.counts)
	if c.counts["hints"] == 0 || c.counts["mistakes"] == 0 {
		t.Error("there was nothing to check")
	}
}

func learnersGame(t *testing.T, seed uint64) morris.Record {
	random := rand.New(rand.NewPCG(seed, 1))
	var players [2]*ai.Player
	for side := range players {
		players[side] = ai.NewRatedPlayer(ai.Rating(600+random.IntN(601)), random.Uint64())
	}
	game := morris.NewGame(morris.Standard.Start())
	for !game.Outcome().Over() && game.Len() < longestLearnersGame {
		m, err := players[game.Position().Turn()].Move(t.Context(), game)
		if err != nil || game.Play(m) != nil {
			t.Fatalf("no move in %s: %v", game.Position(), err)
		}
	}
	return game.Record()
}

type checker struct {
	t       *testing.T
	env     *Env
	analyst *ai.Analyst
	finder  reason.Finder
	counts  map[string]int
}

func (c checker) review(record morris.Record) {
	var reply morris.Move
	for v := range c.analyst.Review(c.t.Context(), record) {
		game := morris.Record{Start: record.Start, Moves: record.Moves[:v.Index]}.Game()
		p := game.Position()
		c.counts["moves"]++
		if v.Lost {
			c.counts["moves in lost positions"]++
		}
		if v.Grade == ai.OK {
			if v.Lost && plainlyBad(p, v.Move) {
				c.t.Errorf("%s: %s is unmarked", p, v.Move)
			}
			c.check(c.env.unmarked(v, p.Turn()), scene{game: game, move: v.Move, standing: v.Before})
			reply = v.Move
			continue
		}
		c.counts["mistakes"]++
		verdict := analysis.Verdict{Verdict: v, Why: c.finder.OfMistake(c.t.Context(), p, v, reply)}
		s := scene{game: game, move: v.Better, wrong: v.Move, lines: []reason.Line{verdict.Why.Refutation}, standing: v.After}
		c.check(c.env.mistake(game, verdict, false), s)
		if number, _ := record.Turn(v.Index); verdict.Oversight(p) != analysis.Unseen {
			c.check(c.env.oversight(number, p, verdict), s)
		}
		reply = v.Better
	}
}

func (c checker) hint(game *morris.Game) {
	p := game.Position()
	best, err := c.analyst.Analyse(c.t.Context(), game)
	if err != nil {
		c.t.Fatal(err)
	}
	c.counts["hints"]++
	if best.For(p.Turn()) < 0 && plainlyBad(p, best.Move) {
		c.t.Errorf("%s: the hint is %s", p, best.Move)
	}
	why := c.finder.OfMove(c.t.Context(), p, best.Move)
	text := c.env.hint(session.Hint{Found: true, Analysis: best, Why: why}, p.Turn())
	s := scene{game: game, move: best.Move, lines: []reason.Line{why.Line}, standing: best.Standing}
	for _, passed := range why.Passed {
		s.lines = append(s.lines, passed.Line)
	}
	c.check(text, s)

	after, threats := p.After(best.Move), millPoints(passing(p))
	if len(p.AppendMoves(nil)) == 1 || after.Outcome().Over() || best.Move.Take != morris.NoPoint || threats.Has(best.Move.To) {
		return
	}
	if millPoints(p) != 0 && !strings.Contains(text, "Why not close") ||
		threats&millPoints(after) != 0 && !strings.Contains(text, " block ") {
		c.t.Errorf("%s: %q is silent on a mill", p, text)
	}
}

// scene is what some sentences speak of.
type scene struct {
	game     *morris.Game
	move     morris.Move // the one that is recommended, or else judged
	wrong    morris.Move // the one that is refuted, as far as it is known
	lines    []reason.Line
	standing ai.Standing
	asked    morris.Point // in the last "Why not"
}

var sentenceEnd = regexp.MustCompile(`[^.?]+[.?]`)

func (c checker) check(text string, s scene) {
	c.t.Logf("%s | %s | %s", s.game.Position(), s.wrong, text)
	for _, sentence := range sentenceEnd.FindAllString(text, -1) {
		c.counts["sentences"]++
		holds, understood := s.judge(strings.TrimSpace(sentence))
		if !understood {
			c.counts["sentences of judgement"]++
		}
		if !holds {
			c.t.Errorf("%s: %q is false in %q", s.game.Position(), sentence, text)
		}
	}
}

// judgements are the sentences that rest on the engine's values, which a board cannot show.
var judgements = regexp.MustCompile(`^(No mistake|Blunder: this loses|Mistake: this gives up the advantage|It wins with|It wins in|` +
	`Other moves seem|It is the strongest|The game looks lost|You can[,:]|\w+ was already losing)`)

var pointName = regexp.MustCompile(`\b[a-g][1-7]\b`)

// judge returns whether a sentence is true, and whether that is for the board to say.
func (s *scene) judge(sentence string) (holds, ofTheBoard bool) {
	if judgements.MatchString(sentence) {
		return true, false
	}
	var points []morris.Point
	for _, name := range pointName.FindAllString(sentence, -1) {
		p, _ := morris.ParsePoint(name)
		points = append(points, p)
	}
	switch {
	case strings.HasPrefix(sentence, "It "), strings.HasPrefix(sentence, "No other"), strings.HasPrefix(sentence, "The opponent"):
		return s.judgeMotive(sentence, points), true
	case strings.HasPrefix(sentence, "At move"):
		return s.judgeOversight(sentence, points[0]), true
	case strings.Contains(sentence, " answers "), strings.Contains(sentence, " then closes "):
		return slices.ContainsFunc(s.lines, func(l reason.Line) bool { return s.judgeLine(sentence, points, l) }), true
	}
	return s.judgeOther(sentence, points), true
}

func (s *scene) judgeOther(sentence string, points []morris.Point) bool {
	p := s.game.Position()
	moves, after := p.AppendMoves(nil), p.After(s.move)
	says := func(words string) bool { return strings.Contains(sentence, words) }
	switch {
	case says("Hint: "), says("The better move was"):
		return slices.Equal(points, pointsIn(s.move)) && p.Check(s.move) == nil && s.move != s.wrong
	case says("Why not close"):
		s.asked = points[len(points)-1]
		return slices.ContainsFunc(moves, func(m morris.Move) bool {
			return m.Take != morris.NoPoint && slices.Equal(points, pointsIn(m)[:len(pointsIn(m))-1])
		})
	case says("Why not block"):
		s.asked = points[0]
		return millPoints(after).Has(s.asked)
	case says("Why not"):
		s.wrong = s.lines[0].Moves[0]
		return slices.Equal(points, pointsIn(s.wrong)) && s.wrong != s.move
	case says("whatever you play"):
		return every(moves, func(m morris.Move) bool { return millPoints(p.After(m)) != 0 })
	case says("can get there"):
		return millPoints(after).Has(points[0]) && every(moves, func(m morris.Move) bool { return m.To != points[0] })
	case says("you take one back"):
		return every(after.AppendMoves(nil), func(m morris.Move) bool {
			return m.Take == morris.NoPoint || millPoints(after.After(m)) != 0
		})
	case says("this gives a piece away"):
		return plainlyBad(p, s.wrong)
	case says("this loses at once"):
		return count(p, s.wrong, 2) == -won
	case says("draw by repetition"):
		return repeatsAfter(s.game, s.wrong)
	}
	return false
}

func (s *scene) judgeMotive(sentence string, points []morris.Point) bool {
	p := s.game.Position()
	us, them, after := p.Turn(), p.Turn().Other(), p.After(s.move)
	says := func(words string) bool { return strings.Contains(sentence, words) }
	others := slices.DeleteFunc(p.AppendMoves(nil), func(m morris.Move) bool { return m == s.move })
	switch {
	case says("and wins"):
		return after.Outcome().Over() && says("shuts") == (after.Count(them) > 2)
	case says("closes a mill"):
		return s.move.Take != morris.NoPoint
	case says("blocks a mill"):
		return millPoints(passing(p)).Has(s.move.To)
	case says("threatens"):
		return !slices.ContainsFunc(points, func(at morris.Point) bool { return !millPoints(passing(after)).Has(at) })
	case says("opens a mill"):
		return p.Rules().InMills(p.Pieces(us)).Has(s.move.From) && millPoints(passing(after)).Has(s.move.From)
	case says("nowhere to move"):
		return !slices.ContainsFunc(points, func(at morris.Point) bool { return !after.Pieces(them).Has(at) || room(after, at.Set()) > 0 })
	case says("four neighbours"):
		return p.Rules().Neighbours(s.move.To.Set()).Count() == 4
	case says("as much room"):
		return every(others, func(m morris.Move) bool {
			return room(p.After(m), p.After(m).Pieces(us)) < room(after, after.Pieces(us))
		})
	case says("as little room"):
		return every(others, func(m morris.Move) bool {
			return room(p.After(m), p.After(m).Pieces(them)) > room(after, after.Pieces(them))
		})
	case says("threatened two mills"):
		return millPoints(passing(passing(p).After(morris.Move{From: morris.NoPoint, To: s.move.To, Take: morris.NoPoint}))).Count() > 1
	case says("only legal move"):
		return len(others) == 0
	case says("gives no piece away"):
		return count(p, s.move, 2) >= p.Count(us)-p.Count(them)
	case says("can wait"):
		return every(after.AppendMoves(nil), func(m morris.Move) bool { return millPoints(after.After(m)).Has(s.asked) })
	}
	return false
}

func (s *scene) judgeOversight(sentence string, at morris.Point) bool {
	p := s.game.Position()
	after := p.After(s.wrong)
	says := func(words string) bool { return strings.Contains(sentence, words) }
	winsOn := func(p morris.Position) bool {
		return slices.ContainsFunc(p.AppendMoves(nil), func(m morris.Move) bool { return m.To == at && count(p, m, 1) == won })
	}
	switch {
	case !says("At move " + strconv.Itoa(s.game.Len()/2+1) + ", " + p.Turn().String()):
		return false
	case says("close a mill"):
		return millPoints(after).Has(at)
	case says("win by"):
		return winsOn(after)
	case says("go on to win"):
		l, them := s.lines[0], after.Turn()
		end := l.Position(len(l.Moves))
		gains := end.Count(them)-end.Count(p.Turn()) > p.Count(them)-p.Count(p.Turn())
		return l.Moves[1].To == at && (says("a piece") && gains || end.Turn() != them && len(end.AppendMoves(nil)) == 0)
	case says("could have won"):
		return winsOn(p)
	case says("could have closed"):
		return millPoints(p).Has(at) && s.wrong.Take == morris.NoPoint
	}
	return says("two mills") && s.move.To == at && millPoints(passing(p.After(s.move))).Count() > 1
}

// judgeLine plays the line that Show why would, and looks for what the sentence promises.
func (s *scene) judgeLine(sentence string, points []morris.Point, l reason.Line) bool {
	p := s.game.Position()
	them, game := p.Turn().Other(), morris.NewGame(p)
	for _, m := range l.Moves {
		if game.Play(m) != nil {
			return false
		}
	}
	says := func(words string) bool { return strings.Contains(sentence, words) }
	if len(l.Moves) < 2 || !strings.HasPrefix(sentence, them.String()) || s.wrong != (morris.Move{}) && s.wrong != l.Moves[0] {
		return false
	}
	reply, end := l.Moves[1], game.Position()
	if says("then closes") {
		return slices.Equal(points, []morris.Point{reply.To, reply.Take})
	}
	switch {
	case !slices.Equal(points, pointsIn(reply)):
		return false
	case says("win a piece"):
		return end.Count(them)-end.Count(p.Turn()) > p.Count(them)-p.Count(p.Turn())
	case says("running mill"):
		next := passing(end)
		return slices.ContainsFunc(next.AppendMoves(nil), func(m morris.Move) bool {
			return m.Take != morris.NoPoint && p.Rules().InMills(end.Pieces(them)).Has(m.From)
		})
	case says("shutting"):
		return end.Turn() != them && end.Count(p.Turn()) > 2 && len(end.AppendMoves(nil)) == 0
	case says("and wins."):
		return end.Count(p.Turn()) < 3
	case says("by repetition"):
		return repeatsAfter(s.game, l.Moves[:2]...)
	}
	known, _ := ai.Known(p.After(l.Moves[0]).After(reply))
	return says("out of danger") && known.For(them) >= 0 || says("in the long run") && (!known.Exact || known.For(them) > 0)
}

func repeatsAfter(game *morris.Game, moves ...morris.Move) bool {
	record := game.Record()
	record.Moves = append(record.Moves, moves...)
	return record.Outcome().Reason == morris.Repeated
}

func pointsIn(m morris.Move) []morris.Point {
	return slices.DeleteFunc([]morris.Point{m.From, m.To, m.Take}, func(p morris.Point) bool { return p == morris.NoPoint })
}

func every(moves []morris.Move, holds func(morris.Move) bool) bool {
	return !slices.ContainsFunc(moves, func(m morris.Move) bool { return !holds(m) })
}

// passing returns p with the other side to move.
func passing(p morris.Position) morris.Position {
	passed, err := p.Rules().NewPosition(
		p.Pieces(morris.White), p.Pieces(morris.Black), p.Hand(morris.White), p.Hand(morris.Black), p.Turn().Other())
	if err != nil {
		panic(fmt.Sprint(p, err))
	}
	return passed
}

// millPoints returns where the side to move can close a mill.
func millPoints(p morris.Position) (points morris.Points) {
	for _, m := range p.AppendMoves(nil) {
		if p.Closes(m) != 0 {
			points |= m.To.Set()
		}
	}
	return points
}

// room counts the free neighbours of each of some pieces.
func room(p morris.Position, pieces morris.Points) (slides int) {
	for piece := range pieces.All() {
		slides += (p.Rules().Neighbours(piece.Set()) & p.Free()).Count()
	}
	return slides
}

const won = 99

// count returns the mover's lead in pieces after so many moves of best play, m being the first.
func count(p morris.Position, m morris.Move, depth int) int {
	after := p.After(m)
	replies := after.AppendMoves(nil)
	switch {
	case len(replies) == 0:
		return won
	case depth == 1:
		return after.Count(p.Turn()) - after.Count(p.Turn().Other())
	}
	least := won
	for _, reply := range replies {
		least = min(least, -count(after, reply, depth-1))
	}
	return least
}

// plainlyBad reports whether a move needlessly loses at once, or gives a piece away.
func plainlyBad(p morris.Position, m morris.Move) bool {
	lead, moves := p.Count(p.Turn())-p.Count(p.Turn().Other()), p.AppendMoves(nil)
	switch soon := count(p, m, 2); {
	case soon == -won:
		return !every(moves, func(other morris.Move) bool { return count(p, other, 2) == -won })
	case soon >= lead:
		return false
	}
	later := count(p, m, 4)
	return slices.ContainsFunc(moves, func(other morris.Move) bool { return count(p, other, 2) >= lead && count(p, other, 4) >= later })
}
