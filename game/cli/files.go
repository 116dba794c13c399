package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"minemill/internal/textfile"
)

// ReadFile returns the bytes of a FILE argument, where "-" is standard input.
func ReadFile(cmd *cobra.Command, name string) ([]byte, error) {
	in := cmd.InOrStdin()
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, InFile(name, err)
		}
		defer file.Close()
		in = file
	}
	data, err := textfile.ReadAll(in)
	if err != nil {
		return nil, InFile(name, err)
	}
	return data, nil
}

// modified returns when a FILE argument was last changed, or the zero time.
func modified(name string) time.Time {
	if info, err := os.Stat(name); err == nil && name != "-" {
		return info.ModTime()
	}
	return time.Time{}
}

// InFile puts the name of a FILE argument before an error, once.
func InFile(name string, err error) error {
	if name == "-" {
		name = "standard input"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
