package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minemill/i18n"
	"minemill/minesweeper"
	"minemill/minesweeper/format"
)

// sweep is a game of Minesweeper, played by someone who knows the mines. It
// keeps a game of its own, to know what each move must bring.
type sweep struct {
	*program
	hands hands
	size  minesweeper.Size
	mines []minesweeper.Cell
	model *minesweeper.Game
}

// sweep readies a new Beginner game on the screen.
func (p *program) sweep(h hands) *sweep { return p.sweepOn(h, minesweeper.Beginner()) }

func (p *program) sweepOn(h hands, size minesweeper.Size) *sweep {
	p.t.Helper()
	layout := p.command("mines", "generate", "--seed", seed, "--size", size.String())
	file, err := format.Read([]byte(layout))
	p.must(err)
	s := &sweep{program: p, hands: h, size: size, model: minesweeper.NewGameOn(file.Layout)}
	for row, line := range strings.Fields(layout)[1:] {
		for column, letter := range line {
			if letter == '*' {
				s.mines = append(s.mines, minesweeper.Cell{Row: row, Col: column})
			}
		}
	}
	return s
}

// play makes a move, and waits to be told what came of it.
func (s *sweep) play(action minesweeper.Action, c minesweeper.Cell) {
	s.t.Helper()
	outcome := s.model.Play(minesweeper.Move{Action: action, Cell: c})
	board, i := s.widget("board"), s.size.Index(c)
	act := func() {
		switch action {
		case minesweeper.Open:
			s.hands.pick(i)
		case minesweeper.Flag:
			s.hands.flag(i)
		case minesweeper.Chord:
			s.hands.chord(i)
		}
	}
	switch opened := len(outcome.Opened); {
	case s.model.Status() == minesweeper.Lost:
		s.hear(s.text.Get("mines.lostAloud"), act)
	case s.model.Status() == minesweeper.Won:
		opening, _, _ := strings.Cut(s.text.Get("mines.wonAloud", i18n.Args{"seconds": "|"}), "|")
		s.hear(opening, act)
	case action == minesweeper.Flag:
		s.hear(s.text.Count("board.minesLeft", s.model.MinesLeft()), act)
	case opened > 1 || action == minesweeper.Chord:
		s.hear(s.text.Count("board.opened", opened), act)
	default:
		act()
	}
	name := s.nameOf(c)
	s.await(name, func() bool { return board.Child(i).Name() == name })
}

// nameOf returns what a reader should call a cell.
func (s *sweep) nameOf(c minesweeper.Cell) string {
	face := s.model.Face(c)
	state := fmt.Sprint(int(face))
	if id, ok := map[minesweeper.Face]string{
		0: "board.empty", minesweeper.Covered: "board.covered",
		minesweeper.Flagged: "board.flagged", minesweeper.Exploded: "board.exploded",
	}[face]; ok {
		state = s.text.Get(id)
	}
	return s.text.Get("board.place", i18n.Args{"row": c.Row + 1, "column": c.Col + 1}) + ": " + state
}

func (s *sweep) begin() {
	s.t.Helper()
	s.play(minesweeper.Open, s.size.Middle())
}

// chordOnce flags the mines round the first number that has a safe cell left
// beside it, and chords there.
func (s *sweep) chordOnce() {
	s.t.Helper()
	for c := range s.size.Cells() {
		covered, _ := s.model.ChordCells(c)
		if !s.model.Face(c).IsOpen() || !slices.ContainsFunc(covered, s.isSafe) {
			continue
		}
		for _, neighbour := range covered {
			if !s.isSafe(neighbour) {
				s.play(minesweeper.Flag, neighbour)
			}
		}
		s.play(minesweeper.Chord, c)
		return
	}
	s.t.Fatal("this seed's board has nothing to chord")
}

func (s *sweep) isSafe(c minesweeper.Cell) bool { return !slices.Contains(s.mines, c) }

// finish opens the safe cells, back and forth along the rows.
func (s *sweep) finish() {
	s.t.Helper()
	for c := range s.size.Cells() {
		if c.Row%2 == 1 {
			c.Col = s.size.Width - 1 - c.Col
		}
		if s.isSafe(c) && s.model.Face(c) == minesweeper.Covered {
			s.play(minesweeper.Open, c)
		}
	}
}

func (s *sweep) win() {
	s.t.Helper()
	s.begin()
	s.chordOnce()
	s.finish()
}

func (s *sweep) lose() {
	s.t.Helper()
	s.begin()
	s.play(minesweeper.Open, s.mines[0])
}

// checkBoard compares every cell on the screen with the game as it should be.
func (s *sweep) checkBoard() {
	s.t.Helper()
	for i, cell := range s.widget("board").Children() {
		if got, want := cell.Name(), s.nameOf(s.size.Cell(i)); got != want {
			s.t.Errorf("got %q, want %q", got, want)
		}
	}
}

func minesRecords(s stored) []minesRecord { return s.Mines.Records }

func TestMinesweeperIsWonAndLost(t *testing.T) {
	t.Parallel()
	for name, device := range devices() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := newComputer(t, i18n.English).startGuest()
			h := device(g)
			h.press("mines")
			g.sweep(h).win()
			awaitStored(g.program, minesRecords, minesRecord{"9x9x10", 1, 1})

			g.hear(g.text.Get("common.newGame"), func() { h.press("new") })
			g.sweep(h).lose()
			awaitStored(g.program, minesRecords, minesRecord{"9x9x10", 2, 1})

			h.press("back")
			g.widget("mines") // The game has a menu too.
			h.press("more")
			h.press("item/2")
			g.awaitExit()
		})
	}
}

func TestLargeOpeningMakesOneAnnouncement(t *testing.T) {
	t.Parallel()
	c := newComputer(t, i18n.English)
	size := minesweeper.Size{Width: 30, Height: 20, Mines: 25}
	c.configure(fmt.Sprintf("mines_size = %q", size))
	g := c.startGuest("--game", "mines")
	h := keyboard(g).(stepping)
	s := g.sweepOn(h, size)
	h.goTo(size.Index(size.Middle()))

	before := len(g.reader.Events())
	s.begin()
	g.moveFocus(func() { h.arrow(left) }) // All events of the opening come before this one's.
	var news, cells int
	for _, event := range g.reader.Events()[before:] {
		if event.Type == "StateChanged:showing" {
			news++
		} else if strings.HasPrefix(widgetID(event.Source), "board/") && event.Type != "StateChanged:focused" {
			cells++
		}
	}
	if opened := size.Area() - size.Mines - s.model.SafeLeft(); opened < 400 || news != 1 || cells != 1 {
		t.Errorf("%d cells opened, with %d announcements and %d events about cells; want 400 or more, 1 and 1", opened, news, cells)
	}
	s.checkBoard()
}

func TestPausedBoardIsHiddenFromTheReader(t *testing.T) {
	t.Parallel()
	g := newComputer(t, i18n.English).startGuest("--game", "mines")
	s := g.sweep(gamepad(g))
	s.begin()
	cell := g.focus()
	g.moveFocus(func() { g.button(padStart) })
	if n := len(g.widget("board").Children()); n != 0 || g.focus().Name() != g.text.Get("board.paused") {
		t.Errorf("the focus is on %q, and the board has %d cells", g.focus().Name(), n)
	}
	if name := cell.Name(); name != "" {
		t.Errorf("a cell from before the pause still answers: %q", name)
	}
	g.moveFocus(func() { g.button(padStart) })
	s.checkBoard()
}
