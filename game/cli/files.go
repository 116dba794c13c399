package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"minemill/internal/textfile"
)

// readFile returns the bytes of a FILE argument, where "-" is standard input.
func readFile(cmd *cobra.Command, name string) ([]byte, error) {
	in := cmd.InOrStdin()
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, inFile(name, err)
		}
		defer file.Close()
		in = file
	}
	data, err := textfile.ReadAll(in)
	if err != nil {
		return nil, inFile(name, err)
	}
	return data, nil
}

// inFile puts the name of a FILE argument before an error, once.
func inFile(name string, err error) error {
	if name == "-" {
		name = "standard input"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
