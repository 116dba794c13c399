package main

import (
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"

	"minemill/morris"
)

// readLines returns the lines of a file, or of standard input for "-".
func readLines(file string) []string {
	in := os.Stdin
	if file != "-" {
		var err error
		in, err = os.Open(file)
		check(err)
	}
	data, err := io.ReadAll(in)
	check(err)
	return slices.Collect(strings.Lines(string(data)))
}

// suite reads lines of a position, its value and the moves that keep it.
func (b *bench) suite(file string) {
	lines := readLines(file)
	type result struct{ placing, kept bool }
	var all, placing, moving tally
	for _, r := range each(b, len(lines), func(b *bench, n int) result {
		fields := strings.Split(strings.TrimSpace(lines[n]), "\t")
		if len(fields) != 3 {
			log.Fatalf("%s: line %d does not have three fields", file, n+1)
		}
		p, err := morris.Standard.ParsePosition(fields[0])
		check(err)
		m := b.master()(morris.NewGame(p))
		kept := slices.Contains(strings.Fields(fields[2]), m.String())
		if !kept {
			log.Printf("%v\t%s\t%s\tplayed %v", p, fields[1], fields[2], m)
		}
		return result{p.Phase(p.Turn()) == morris.Placing, kept}
	}) {
		if all.add(r.kept); r.placing {
			placing.add(r.kept)
		} else {
			moving.add(r.kept)
		}
	}
	fmt.Printf("kept the value in %v: placing %v, moving %v\n", all, placing, moving)
}

// fresh prints one hard position from each of some careless games, placing and
// moving by turns.
func (b *bench) fresh() {
	for made := 0; made < b.count; {
		var found []morris.Position
		for _, p := range b.carelessGame([]int{18, 90}[made%2]) {
			if (p.Phase(p.Turn()) == morris.Placing) == (made%2 == 0) {
				found = append(found, p)
			}
		}
		b.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
		if i := slices.IndexFunc(found, b.isHard); i >= 0 {
			p := found[i]
			fmt.Printf("%v\t%s\t%s\n", p, []string{"draw", "win"}[b.value(p)], strings.Trim(fmt.Sprint(b.keeping(p)), "[]"))
			made++
		}
	}
}

// isHard reports whether p is not lost, at most a third of its moves keep its
// value, and counting pieces four moves ahead does not single those out.
func (b *bench) isHard(p morris.Position) bool {
	moves, keeping := p.AppendMoves(nil), b.keeping(p)
	if 3*len(keeping) > len(moves) {
		return false
	}
	best := map[bool]int{false: math.MinInt, true: math.MinInt}
	for _, m := range moves {
		keeps := slices.Contains(keeping, m)
		best[keeps] = max(best[keeps], -lookAhead(p.After(m), 3, -2000, 2000, 0))
	}
	return best[false] >= best[true]
}

// carelessGame returns the unfinished positions of a game between two players
// who look four moves ahead, with noise.
func (b *bench) carelessGame(length int) (positions []morris.Position) {
	for p := morris.Standard.Start(); len(positions) < length && !p.Outcome().Over(); {
		noise := 4.0
		if len(positions) < 4 {
			noise = 8
		}
		next, best := p, math.Inf(-1)
		for _, m := range p.AppendMoves(nil) {
			if score := noise*b.rng.Float64() - float64(lookAhead(p.After(m), 3, -2000, 2000, 1)); score > best {
				next, best = p.After(m), score
			}
		}
		positions, p = append(positions, p), next
	}
	return positions
}

// lookAhead counts eight for a piece, and so much for each slide that is open.
func lookAhead(p morris.Position, depth, alpha, beta, perSlide int) int {
	us, them := p.Turn(), p.Turn().Other()
	if p.Count(us) < 3 {
		return -1000
	}
	if depth == 0 {
		return 8*(p.Count(us)-p.Count(them)) + perSlide*(slides(p, us)-slides(p, them))
	}
	var room [morris.MaxMoves]morris.Move
	best := -1000
	for _, m := range p.AppendMoves(room[:0]) {
		if best = max(best, -lookAhead(p.After(m), depth-1, -beta, -max(alpha, best), perSlide)); best >= beta {
			break
		}
	}
	return best
}

func slides(p morris.Position, side morris.Side) (n int) {
	for piece := range p.Pieces(side).All() {
		n += (p.Rules().Neighbours(piece.Set()) & p.Free()).Count()
	}
	return n
}
