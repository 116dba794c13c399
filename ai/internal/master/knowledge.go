package master

import (
	_ "embed" // for the knowledge files
	"sync"

	"minemill/ai/internal/book"
	"minemill/ai/internal/heuristic"
	"minemill/ai/internal/network"
	"minemill/morris"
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

// Evaluate judges an unfinished position: by the network under the standard
// rules, and by rules of thumb under others.
func (k *Knowledge) Evaluate(p morris.Position) int {
	if p.Rules() != morris.Standard {
		return heuristic.Evaluate(p)
	}
	return k.Network.Evaluate(p)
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
