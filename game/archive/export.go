package archive

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"minemill/game/play"
	"minemill/game/store"
)

// exportVersion is that of the export's form. It rises only when an earlier
// release would misread an export.
const exportVersion = 3

// Export writes all that is stored as JSON, with any games that wait in memory: the
// overview indented, and then a line for each entry, so that they need never all
// be in memory.
func Export(ctx context.Context, s *store.Store, games []Game, w io.Writer) error {
	// Damage must be found before the first byte is out.
	if err := s.Verify(ctx); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	writeKey := func(key string, value json.RawMessage) {
		var indented bytes.Buffer
		_ = json.Indent(&indented, value, "  ", "  ") // the value is the program's own JSON
		fmt.Fprintf(out, "  %q: %s,\n", key, &indented)
	}
	progress := play.NewProgress(s)
	fmt.Fprintln(out, "{")
	writeKey("minemill", store.JSON(exportVersion))
	for _, game := range games {
		writeKey(game.Name, game.Overview(s))
	}
	writeKey("lessons", store.JSON(progress.Lessons()))
	writeKey("puzzles", store.JSON(progress.Puzzles()))
	writeKey("settings", store.JSON(s.Settings()))
	if err := writeEntries(ctx, s, out); err != nil {
		return err
	}
	fmt.Fprint(out, "\n  ]\n}\n")
	return out.Flush()
}

func writeEntries(ctx context.Context, s *store.Store, out *bufio.Writer) error {
	var unknown [][]byte
	fmt.Fprint(out, `  "earned": [`)
	comma := ""
	err := s.Entries(ctx, func(e store.Entry) error {
		if !s.Tables().Knows(e) {
			unknown = append(unknown, e.ExportLine())
			return nil
		}
		_, err := fmt.Fprintf(out, "%s\n    %s", comma, e.ExportLine())
		comma = ","
		return err
	})
	if len(unknown) > 0 {
		fmt.Fprintf(out, "\n  ],\n  \"unknown\": [\n    %s", bytes.Join(unknown, []byte(",\n    ")))
	}
	return err
}
