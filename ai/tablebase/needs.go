package tablebase

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// What a run with all the pieces takes. docs/dev/figures.md says how that is known.
const (
	fullDisk = 2_300_000_000
	fullCPU  = 35 * time.Minute
	// overhead is the memory for all but the planes.
	overhead = 150 << 20
)

// Needs is what the directory holds, and what solving the rest takes. Sizes are in bytes.
type Needs struct {
	Progress
	Used  int64 // of disk, now
	Plain bool  // some tables are not compressed, and none is used until solving has converted them

	Disk    int64 // for all the tables
	Missing int64 // for those that are not there yet
	Memory  int64
	Time    time.Duration // roughly, on a computer with nothing else to do
	dir     string
}

// Needs returns what [Solver.Solve] will take.
func (s *Solver) Needs() Needs {
	n := Needs{Memory: int64(8*len(s.buffers))*int64(s.bufferWords()) + overhead, dir: s.dir}
	n.Of = len(s.spaces)
	var missingWords int
	var done float64
	for _, sp := range s.spaces {
		compressed, compressedErr := os.Stat(compressedPath(s.dir, sp))
		if compressedErr == nil {
			n.Used += compressed.Size()
		}
		plain, plainErr := os.Stat(plainPath(s.dir, sp))
		if plainErr == nil {
			n.Used += plain.Size()
			n.Plain = true
		}
		if compressedErr == nil || plainErr == nil {
			n.Tables++
			done += s.effort(sp)
		} else {
			missingWords += s.stored(sp).words()
		}
	}
	n.Share = done / s.totalEffort(s.spaces)

	// A part of the game is taken to cost its share of the whole.
	whole := spaces(AllPieces)
	diskPerWord := fullDisk / float64(s.totalWords(whole))
	n.Disk = int64(diskPerWord * float64(s.totalWords(s.spaces)))
	n.Missing = int64(diskPerWord * float64(missingWords))
	// More cores than four are not counted on, as memory then sets the pace.
	cpu := float64(fullCPU) * (s.totalEffort(s.spaces) - done) / s.totalEffort(whole)
	n.Time = time.Duration(cpu / float64(min(runtime.GOMAXPROCS(0), 4)))
	return n
}

func (s *Solver) totalWords(list []space) (words int) {
	for _, sp := range list {
		words += s.stored(sp).words()
	}
	return words
}

// ShortageError reports that there is too little disk or memory for solving.
type ShortageError struct {
	Dir        string // whose disk is short, or "" if memory is
	Need, Free int64
}

func (e *ShortageError) Error() string {
	if e.Dir == "" {
		return fmt.Sprintf("solving needs %s of memory, and %s is free", Gigabytes(e.Need), Gigabytes(e.Free))
	}
	return fmt.Sprintf("%s: the tables need %s more of disk, and %s is free", e.Dir, Gigabytes(e.Need), Gigabytes(e.Free))
}

// Check returns a [ShortageError] or nil. What the system will not tell is taken
// to be enough.
func (n Needs) Check() error {
	// The directory may not exist yet, but its disk does.
	dir := n.dir
	free, ok := freeDisk(dir)
	for !ok && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
		free, ok = freeDisk(dir)
	}
	if ok && free < n.Missing {
		return &ShortageError{n.dir, n.Missing, free}
	}
	if free, ok := freeMemory(); ok && free < n.Memory {
		return &ShortageError{"", n.Memory, free}
	}
	return nil
}

// Gigabytes writes a number of bytes as "1.5 GB".
func Gigabytes(bytes int64) string { return fmt.Sprintf("%.1f GB", float64(bytes)/1e9) }
