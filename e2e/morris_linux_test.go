package e2e

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"minemill/ai"
	"minemill/i18n"
	"minemill/morris"
)

// opponentName is the message that names the opponent of every test, which is "easy" in the settings.
const opponentName = "morris.mouse.subject"

// match is a game of Morris as White against the computer. The player learns
// the computer's moves as a blind player does, from what is announced.
type match struct {
	*program
	hands hands
	brain *ai.Player
	game  *morris.Game
}

func (p *program) playMorris(h hands) *match {
	return &match{program: p, hands: h, brain: ai.NewPlayer(ai.Medium, 1), game: morris.NewGame(morris.Standard.Start())}
}

func morrisPlaces() (places []image.Point) {
	for _, p := range morris.ReadingOrder() {
		places = append(places, image.Pt(p.File(), -p.Rank()))
	}
	return places
}

func cellOf(p morris.Point) int {
	order := morris.ReadingOrder()
	return slices.Index(order[:], p)
}

func pointsIn(text string) []string {
	return regexp.MustCompile(`\b[a-g][1-7]\b`).FindAllString(text, -1)
}

// turn plays a move, and waits for the computer's.
func (m *match) turn() {
	m.t.Helper()
	move, err := m.brain.Move(m.t.Context(), m.game)
	m.must(err)
	m.must(m.game.Play(move))
	old := len(m.news())
	for _, p := range []morris.Point{move.From, move.To, move.Take} {
		if p != morris.NoPoint {
			m.hear("", func() { m.hands.pick(cellOf(p)) })
		}
	}
	if !m.game.Outcome().Over() {
		m.await("the computer's move", func() bool { return m.followComputer(strings.Join(m.news()[old:], " ")) })
	}
}

// followComputer plays the move that the news gives as the computer's, if any.
func (m *match) followComputer(news string) bool {
	m.t.Helper()
	for sentence := range strings.SplitSeq(news, ".") {
		points := pointsIn(sentence)
		if !strings.Contains(sentence, m.text.Get(opponentName)) || points == nil {
			continue
		}
		for _, move := range m.game.Position().AppendMoves(nil) {
			if slices.Equal(points, pointsIn(strings.ReplaceAll(move.String(), "x", " "))) {
				m.must(m.game.Play(move))
				return true
			}
		}
		m.t.Fatalf("%q is no legal move after %s", sentence, m.moves())
	}
	return false
}

// finish plays to the end, and returns the scoreboard that this should leave.
func (m *match) finish() morrisRecord {
	m.t.Helper()
	for !m.game.Outcome().Over() {
		m.turn()
		if m.game.Len() > 300 {
			m.t.Fatalf("the game does not end: %s", m.moves())
		}
	}
	record, result := morrisRecord{Opponent: "easy", Drawn: 1}, "morris.end.draw"
	switch winner, won := m.game.Outcome().Result.Winner(); {
	case won && winner == morris.White:
		record, result = morrisRecord{Opponent: "easy", Won: 1}, "morris.end.you"
	case won:
		record, result = morrisRecord{Opponent: "easy", Lost: 1}, "morris.end.wins"
	}
	winner := i18n.Args{"player": m.text.Get(opponentName)}
	if news := m.news(); !strings.Contains(news[len(news)-1], m.text.Get(result, winner)) {
		m.t.Errorf("the last news is %q, and not %q", news[len(news)-1], m.text.Get(result, winner))
	}
	return record
}

func (m *match) moves() string {
	var moves []string
	for _, move := range m.game.Moves() {
		moves = append(moves, move.String())
	}
	return strings.Join(moves, " ")
}

// checkBoard compares every point on the screen with the game as it should be.
func (m *match) checkBoard() {
	m.t.Helper()
	position, board := m.game.Position(), m.widget("board")
	for i, p := range morris.ReadingOrder() {
		state := "morris.point.free"
		if position.Pieces(morris.White).Has(p) {
			state = "morris.point.white"
		} else if position.Pieces(morris.Black).Has(p) {
			state = "morris.point.black"
		}
		if name := board.Child(i).Name(); !strings.HasPrefix(name, p.String()) || !strings.Contains(name, m.text.Get(state)) {
			m.t.Errorf("%s is called %q, and is %s", p, name, m.text.Get(state))
		}
	}
}

func morrisRecords(s stored) []morrisRecord { return s.Morris.Records }

func TestMorrisIsPlayedToTheEnd(t *testing.T) {
	t.Parallel()
	for name, device := range devices() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newComputer(t, i18n.English)
			c.configure(`opponent = "easy"`, `reduced_motion = true`)
			g := c.startGuest()
			h := device(g)
			h.press("morris")
			m := g.playMorris(h)
			record := m.finish()
			m.checkBoard()
			awaitStored(g.program, morrisRecords, record)
		})
	}
}
