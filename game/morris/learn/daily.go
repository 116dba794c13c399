package learn

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"minemill/game/play"
	"minemill/morris"
)

// firstDaily is the Monday on which the list of daily puzzles begins.
const firstDaily play.Date = "2026-12-28"

// dailyLines returns the list, with a line for each day.
var dailyLines = sync.OnceValue(func() []string {
	text, err := files.ReadFile("data/daily.txt")
	if err != nil {
		panic(err) // the file is part of the program
	}
	lines := strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" || line[0] == '#' })
})

// Daily returns the puzzle of a date, which is the same in every release. The list of them
// repeats, before and after its time, and is seen in another mirror each time round.
func Daily(date play.Date) Task {
	lines := dailyLines()
	cycle := len(lines) * mirrors
	day := (date.DaysSince(firstDaily)%cycle + cycle) % cycle
	task, err := readDaily(lines[day%len(lines)])
	if err != nil {
		panic(err) // every line is tested
	}
	return mirror(day / len(lines)).task(task)
}

// readDaily reads a position, a goal with its number of moves, and the right first moves.
func readDaily(line string) (Task, error) {
	fields := strings.Split(line, "; ")
	if len(fields) != 3 {
		return Task{}, fmt.Errorf("%q has not three fields", line)
	}
	position, err := morris.Standard.ParsePosition(fields[0])
	if err != nil {
		return Task{}, err
	}
	task := Task{Diagram: diagramOf(position)}
	if _, err := fmt.Sscan(fields[1], &task.Do, &task.Within); err != nil {
		return Task{}, err
	}
	err = task.Moves.UnmarshalText([]byte(fields[2]))
	return task, err
}

// A mirror is one of the ways to lay the board on itself. The two low bits count quarter turns,
// the next swaps left and right, and the last swaps the inner square and the outer. Zero changes nothing.
type mirror int

const mirrors = 16

func (m mirror) point(p morris.Point) morris.Point {
	if p == morris.NoPoint {
		return p
	}
	x, y := p.File()-3, p.Rank()-3
	if m&8 != 0 {
		square := max(x, -x, y, -y)
		x, y = x/square*(4-square), y/square*(4-square)
	}
	if m&4 != 0 {
		x = -x
	}
	for range m & 3 {
		x, y = y, -x
	}
	return morris.PointAt(x+3, y+3)
}

func (m mirror) points(points Points) (mirrored Points) {
	for p := range points.All() {
		mirrored.Points |= m.point(p).Set()
	}
	return mirrored
}

// task mirrors a task's pieces, and its moves in place.
func (m mirror) task(t Task) Task {
	t.White = m.points(t.White)
	t.Black = m.points(t.Black)
	for i, move := range t.Moves {
		t.Moves[i] = morris.Move{From: m.point(move.From), To: m.point(move.To), Take: m.point(move.Take)}
	}
	return t
}
