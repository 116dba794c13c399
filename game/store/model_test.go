package store_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minemill/game/morris/history"
	"minemill/game/store"
	"minemill/game/storetest"
	"minemill/morris"
)

// The model of a store is, for each game by its moves, the words that have been
// noted in it: true while a word stands, and false once the player has deleted it.
type (
	modelNotes map[string]bool
	modelStore map[string]modelNotes
)

func (m modelStore) meet(moves string, notes modelNotes) {
	if m[moves] == nil {
		m[moves] = modelNotes{}
	}
	for word, stands := range notes {
		if stood, known := m[moves][word]; !known || stood {
			m[moves][word] = stands
		}
	}
}

// A modelFile is a file that can be imported again and again.
type modelFile struct {
	text  string
	games modelStore
}

// A computer has two windows on one store.
type computer struct {
	windows [2]*window
	model   modelStore
}

type world struct {
	*testing.T
	rng       *rand.Rand
	computers [2]*computer
	files     []modelFile
	words     int
}

func TestRandomUseAgreesWithAPlainModel(t *testing.T) {
	t.Parallel()
	for seed := range rounds(4, 100) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { useAtRandom(t, uint64(seed)) })
	}
}

func useAtRandom(t *testing.T, seed uint64) {
	w := &world{T: t, rng: rand.New(rand.NewPCG(4, seed))}
	for i := range w.computers {
		first := storetest.New(t)
		w.computers[i] = &computer{[2]*window{first, open(t, first.Dirs)}, modelStore{}}
	}
	for step := range 120 {
		c := w.computers[w.rng.IntN(2)]
		did := w.act(c, w.rng.IntN(2))
		if fault := c.compare(t); fault != "" {
			t.Fatalf("step %d, %s: %s", step, did, fault)
		}
	}
}

func (w *world) act(c *computer, which int) string {
	s := c.windows[which]
	switch choice := w.rng.IntN(20); {
	case choice < 2 || len(c.model) == 0:
		game := storetest.Resigned(storetest.Morris(history.Hard, w.newMoves()), morris.BlackWins)
		s.Morris.End(game)
		c.model.meet(game.Moves.String(), nil)
		return "playing"
	case choice < 4:
		moves, word := w.newMoves(), w.newWord()
		for _, text := range []string{moves + " *", moves + " {" + word + "} 1-0"} {
			file := modelFile{"[White \"Anna\"]\n[Date \"2020.01.02\"]\n" + text, modelStore{moves: {}}}
			if strings.Contains(text, word) {
				file.games[moves][word] = true
			}
			w.files = append(w.files, file)
		}
		return "writing files"
	case choice < 10:
		w.annotate(c)
		return "annotating"
	case choice < 12:
		exported := modelStore{}
		for moves, notes := range c.model {
			exported[moves] = maps.Clone(notes)
		}
		w.files = append(w.files, modelFile{s.Export(w.T), exported})
		return "exporting"
	case choice < 13:
		w.saveAsPGN(c, s)
		return "saving"
	case choice < 18 && len(w.files) > 0:
		file := w.files[w.rng.IntN(len(w.files))]
		s.ImportText(w.T, file.text)
		for moves, notes := range file.games {
			c.model.meet(moves, notes)
		}
		return "importing " + file.text
	case choice == 18:
		game := w.anyGame(s)
		s.Morris.Delete(game.ID)
		delete(c.model, game.Moves.String())
		return "deleting"
	}
	c.windows[which] = s.Reopen(w.T)
	return "restarting"
}

func (w *world) newWord() string {
	w.words++
	return fmt.Sprintf("word%d.", w.words)
}

// newMoves returns eight moves, which are as good as never those of another game.
func (w *world) newMoves() string {
	var moves history.MoveList
	for p := morris.Standard.Start(); len(moves) < 8; p = p.After(moves[len(moves)-1]) {
		legal := p.AppendMoves(nil)
		moves = append(moves, legal[w.rng.IntN(len(legal))])
	}
	return moves.String()
}

func (w *world) anyGame(s *window) history.Game {
	records := s.Morris.Records()
	game, err := s.Morris.Finished(w.Context(), records[w.rng.IntN(len(records))].ID)
	ok(w, err)
	return game
}

// annotate has both windows edit one game, neither seeing what the other does.
func (w *world) annotate(c *computer) {
	game := w.anyGame(c.windows[0])
	notes := c.model[game.Moves.String()]
	for _, s := range c.windows {
		before := game.Tree()
		after := before.Clone()
		n := after.Find(game.Moves[:1+w.rng.IntN(len(game.Moves))])
		switch w.rng.IntN(3) {
		case 0:
			legal := n.Position().AppendMoves(nil)
			side, err := n.Play(legal[w.rng.IntN(len(legal))])
			ok(w, err)
			ok(w, side.Promote())
			n = side
		case 1:
			n.Delete()
		}
		for _, word := range wordsIn(n.Comment) {
			notes[word] = false
		}
		n.Comment = w.newWord()
		notes[n.Comment] = true
		s.Morris.KeepNotes(game.Edited(before, after))
	}
}

// saveAsPGN makes a file of one game, which has its notes but no memory of those deleted.
func (w *world) saveAsPGN(c *computer, s *window) {
	game := w.anyGame(s)
	var text bytes.Buffer
	ok(w, s.Morris.WritePGN(w.Context(), &text, []*history.Record{{Facts: game.Facts}}))
	standing := maps.Clone(c.model[game.Moves.String()])
	maps.DeleteFunc(standing, func(_ string, stands bool) bool { return !stands })
	w.files = append(w.files, modelFile{text.String(), modelStore{game.Moves.String(): standing}})
}

func wordsIn(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \n{}()", r) })
	words = slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, "word") })
	slices.Sort(words)
	return words
}

// compare returns how either window differs from the model.
func (c *computer) compare(t *testing.T) string {
	for _, s := range c.windows {
		ok(t, s.Flush(t.Context()))
	}
	for _, s := range c.windows {
		ok(t, s.Look(t.Context()))
		if got := len(s.Morris.Records()); got != len(c.model) {
			return fmt.Sprintf("%d games, not %d", got, len(c.model))
		}
	}
	var fault string
	ok(t, c.windows[0].Entries(t.Context(), func(e store.Entry) error {
		game, err := c.windows[1].Morris.Finished(t.Context(), e.ID)
		tree := game.Tree()
		notes, known := c.model[history.MoveList(tree.Record().Moves).String()]
		want := slices.DeleteFunc(slices.Sorted(maps.Keys(notes)), func(word string) bool { return !notes[word] })
		if !known || !slices.Equal(tree.Record().Moves, game.Moves) || !slices.Equal(wordsIn(tree.PGN()), want) {
			fault = fmt.Sprintf("want %v in\n%s", want, tree.PGN())
		}
		return err
	}))
	return fault
}
