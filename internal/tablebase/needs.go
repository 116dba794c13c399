package tablebase

import (
	"fmt"
	"os"
	"path/filepath"
)

// Needs is what solving takes, in bytes.
type Needs struct {
	Disk    int64 // for all the tables
	Missing int64 // for those that are not there yet
	Memory  int64
	dir     string
}

// overhead is the memory for all but the planes.
const overhead = 150 << 20

// Needs returns what [Solver.Solve] will take.
func (s *Solver) Needs() Needs {
	n := Needs{Memory: int64(8*len(s.buffers))*int64(s.bufferWords()) + overhead, dir: s.dir}
	for _, sp := range s.spaces {
		size := s.newShape(sp.material, true).fileSize()
		n.Disk += size
		if info, err := os.Stat(s.path(sp)); err != nil || info.Size() != size {
			n.Missing += size
		}
	}
	return n
}

// Check reports a lack of disk or memory. What the system will not tell is
// taken to be enough.
func (n Needs) Check() error {
	// The directory may not exist yet, but its disk does.
	dir := n.dir
	for _, err := os.Stat(dir); err != nil && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	if free, ok := freeDisk(dir); ok && free < n.Missing {
		return fmt.Errorf("%s: the tables need %s more of disk, and %s is free", n.dir, Gigabytes(n.Missing), Gigabytes(free))
	}
	if free, ok := freeMemory(); ok && free < n.Memory {
		return fmt.Errorf("solving needs %s of memory, and %s is free", Gigabytes(n.Memory), Gigabytes(free))
	}
	return nil
}

// Gigabytes writes a number of bytes as "1.5 GB".
func Gigabytes(bytes int64) string { return fmt.Sprintf("%.1f GB", float64(bytes)/1e9) }
