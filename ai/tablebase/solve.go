package tablebase

import (
	"context"
	"os"
	"runtime"
)

// Solver writes the tables into a directory.
type Solver struct {
	*rules
	dir    string
	spaces []space
	// buffers is all the memory that planes ever take.
	buffers [4][]uint64
}

// NewSolver returns a solver for the positions with at most so many pieces,
// board and hands together.
func NewSolver(dir string, pieces int) *Solver {
	return &Solver{rules: &rules{geometry: newGeometry()}, dir: dir, spaces: spaces(pieces)}
}

// Progress is how far a solver has come.
type Progress struct {
	Tables, Of int     // finished, and in all
	Share      float64 // of the work, by a rough estimate
}

// Solve writes every table that the directory lacks or holds damaged, so it
// resumes whatever was interrupted, and compresses those that are plain. It calls
// report often, on its own goroutine.
func (s *Solver) Solve(ctx context.Context, report func(Progress)) error {
	if err := os.MkdirAll(s.dir, 0o755); err != nil {
		return err
	}
	held, err := lock(s.dir)
	if err != nil {
		return err
	}
	defer held.Close()
	defer s.release()
	s.rules = newRules(s.geometry) // They take a while, and Needs does without.
	done, all := 0.0, s.totalEffort(s.spaces)
	for i, sp := range s.spaces {
		tell := func() { report(Progress{i, len(s.spaces), done / all}) }
		tell()
		if err := s.complete(ctx, sp, tell); err != nil {
			return err
		}
		done += s.effort(sp)
	}
	report(Progress{len(s.spaces), len(s.spaces), 1})
	return nil
}

// complete leaves a table whole and compressed on disk.
func (s *Solver) complete(ctx context.Context, sp space, tell func()) error {
	// Left to itself, the collector lets the garbage grow as large as the buffers.
	defer runtime.GC()
	if err := s.convertPlain(ctx, sp); err != nil {
		return err
	}
	whole, err := s.isWhole(ctx, sp)
	switch {
	case whole || err != nil:
		return err
	case sp.stage == moving:
		return s.solveMoving(ctx, sp.material, tell)
	}
	return s.solvePlacing(ctx, sp)
}

// release gives the buffers' memory back.
func (s *Solver) release() {
	clear(s.buffers[:])
	runtime.GC()
}

// effort guesses at a table's cost: a placing-phase one takes a few sweeps, a
// moving-phase one dozens.
func (s *Solver) effort(sp space) float64 {
	words := float64(s.stored(sp).words())
	if sp.stage == moving {
		return 8 * words
	}
	return words
}

func (s *Solver) totalEffort(list []space) (sum float64) {
	for _, sp := range list {
		sum += s.effort(sp)
	}
	return sum
}

// bufferWords is the size of the largest plane.
func (s *Solver) bufferWords() (most int) {
	for _, sp := range s.spaces {
		if sp.stage == moving {
			most = max(most, s.newShape(sp.material, false).words())
		}
	}
	return most + maxRows
}

func (s *Solver) buffer(n int) []uint64 {
	if s.buffers[n] == nil {
		s.buffers[n] = make([]uint64, s.bufferWords())
	}
	return s.buffers[n]
}

// takings returns, in buffer n, the plane of the positions of sp in which closing
// a mill gets the mover what it wants. It uses buffers 2 and 3 on the way.
func (s *Solver) takings(ctx context.Context, sp space, n int) (*plane, error) {
	var next *plane
	var err error
	to := sp.afterTaking()
	nothingToTake := to.material[to.mover] < 0
	switch {
	case nothingToTake:
		next, err = s.load(ctx, sp.after(), s.buffer(3))
	case to.count(to.mover) >= fewest:
		next, err = s.load(ctx, to, s.buffer(2))
		next = s.afterMill(ctx, sp, next, s.buffer(3))
	}
	if err != nil {
		return nil, err
	}
	p := s.newPlane(sp.material, s.buffer(n))
	s.run(ctx, p, sweep{passes: s.moves(ctx, sp, inMills, next, s.buffer(2)), merge: assign(nil)})
	return p, nil
}

func (s *Solver) solvePlacing(ctx context.Context, sp space) error {
	p, err := s.takings(ctx, sp, 0)
	if err != nil {
		return err
	}
	next, err := s.load(ctx, sp.after(), s.buffer(2))
	if err != nil {
		return err
	}
	s.run(ctx, p, sweep{passes: s.moves(ctx, sp, loose, next, nil), merge: assign(p)})
	return s.save(ctx, sp, p)
}

// solveMoving solves a material for both sides to move. The attacker's wins
// begin as its winning takings and only grow, the defender's holds only shrink,
// and what still holds when neither changes can be held for ever.
func (s *Solver) solveMoving(ctx context.Context, m material, tell func()) error {
	attack, defence := space{moving, attacker, m}, space{moving, defender, m}
	wins, err := s.takings(ctx, attack, 0)
	if err != nil {
		return err
	}
	escapes, err := s.takings(ctx, defence, 1)
	if err != nil {
		return err
	}
	holds := s.newPlane(m, s.buffer(2))
	var newWins, newHolds *plane // none at first, when every tile is due
	for grown := true; grown; newWins, newHolds = wins, holds {
		s.run(ctx, holds, sweep{s.moves(ctx, defence, loose, wins, s.buffer(3)), assign(escapes), newWins})
		grown = s.run(ctx, wins, sweep{s.moves(ctx, attack, loose, holds, s.buffer(3)), assign(wins), newHolds})
		tell()
	}
	if err := s.save(ctx, attack, wins); err != nil {
		return err
	}
	return s.save(ctx, defence, holds)
}
