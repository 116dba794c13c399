package master

import (
	_ "embed" // for the knowledge files
	"sync"

	"minemill/ai/internal/book"
	"minemill/ai/internal/network"
)

// The program in ai/internal/cmd/learn writes these files.
var (
	//go:embed network.bin
	networkFile []byte
	//go:embed book.bin
	bookFile []byte
)

// Knowledge is what Master knows before it searches.
type Knowledge struct {
	Network *network.Network
	Book    *book.Book
}

// Embedded returns the knowledge in the program, which it loads on first use.
func Embedded() Knowledge { return embedded() }

var embedded = sync.OnceValue(func() Knowledge {
	weights := new(network.Weights)
	if err := weights.UnmarshalBinary(networkFile); err != nil {
		panic(err)
	}
	a, err := book.Read(bookFile)
	if err != nil {
		panic(err)
	}
	return Knowledge{network.New(weights), a}
})
