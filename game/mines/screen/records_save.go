package screen

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"minemill/game/mines/history"
	"minemill/game/shell"
	"minemill/minesweeper/format"
)

// saveReplays saves each game that is listed as an EVF file, in a folder.
func (p *recordsPage) saveReplays() {
	e := p.env
	stored, games, signer := e.History, p.list.Games, e.signer()
	e.ShowSaveMany(e.T("records.saveReplaysTitle"), len(games), func(ctx context.Context) iter.Seq2[shell.NamedContent, error] {
		return func(yield func(shell.NamedContent, error) bool) {
			for _, record := range games {
				data, err := replayFile(ctx, stored, record, signer)
				if !yield(shell.NamedContent{Name: replayName(record), Data: data}, err) {
					return
				}
			}
		}
	})
}

func replayFile(ctx context.Context, stored *history.History, record *history.Record, signer signer) ([]byte, error) {
	game, err := stored.Finished(ctx, record.ID)
	if err != nil {
		return nil, err
	}
	return format.EVF(signer.signed(game.Recording()), format.EVFOptions{PointerHeld: game.PointerHeld})
}

// replayName is the same each time that a game is saved, and as good as never another game's.
func replayName(r *history.Record) string {
	isPlain := func(c rune) bool { return 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' }
	tag := strings.Join(strings.FieldsFunc(string(r.ID), func(c rune) bool { return !isPlain(c) }), "")
	return fmt.Sprintf("%s_%s_%s_%.2fs_%.6s.evf", r.Ended.Local().Format("2006-01-02_150405"), r.Size, r.Result, r.Time().Seconds(), tag)
}
