package atomicfile

import (
	"fmt"
	"os"
	"time"
)

// AsideName returns a name that nothing has, for setting a damaged file aside.
func AsideName(path string) string {
	base := path + ".damaged-" + time.Now().Format("20060102-150405")
	for aside, n := base, 2; ; aside, n = fmt.Sprintf("%s-%d", base, n), n+1 {
		if _, err := os.Lstat(aside); err != nil {
			return aside
		}
	}
}
