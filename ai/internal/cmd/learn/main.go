// Learn rebuilds Master's embedded knowledge from the solved tables.
//
//	go run ./ai/internal/cmd/learn [-tables DIR] [-out DIR] [-cache GB] book|network
package main

import (
	"context"
	"encoding"
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"

	"minemill/ai/internal/book"
	"minemill/ai/internal/train"
	"minemill/ai/tablebase"
)

func main() {
	dir := flag.String("tables", tablebase.Dir(), "the `directory` that \"minemill morris solve\" wrote")
	out := flag.String("out", "ai/internal/master", "the `directory` to write to")
	cache := flag.Int64("cache", 12, "the `gigabytes` of the tables to keep in memory; fewer is slower")
	flag.Parse()
	if err := learn(context.Background(), flag.Arg(0), *dir, *out, *cache<<30); err != nil {
		log.Fatal(err)
	}
}

func learn(ctx context.Context, what, dir, out string, cache int64) error {
	tables, err := tablebase.Open(dir)
	if err != nil {
		return err
	}
	defer tables.Close()
	tables.SetCache(cache)
	debug.SetGCPercent(10) // or garbage would double the cache
	var knowledge encoding.BinaryMarshaler
	switch what {
	case "book":
		knowledge, err = draftBook(ctx, tables)
	case "network":
		knowledge, err = train.Train(ctx, tables, train.Plan{Rounds: 160, Fresh: 700_000, Passes: 7}, func(r train.Round) {
			log.Printf("round %d: loss %.4f, right %.2f%%", r.Number, r.Loss, 100*r.Right)
		})
	default:
		err = errors.New("say what to learn: book or network")
	}
	if err != nil {
		return errors.Join(err, tables.Err())
	}
	data, err := knowledge.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, what+".bin"), data, 0o644)
}

func draftBook(ctx context.Context, tables *tablebase.Tables) (*book.Draft, error) {
	draft := new(book.Draft)
	if err := tablebase.Distances(ctx, book.EndingPieces, draft.AddEnding); err != nil {
		return nil, err
	}
	return draft, draft.AddOpenings(tables.Value)
}
