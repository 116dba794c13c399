package pgn

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"minemill/morris"
)

// storedNote is a note in JSON, where notes form one flat list with each line's
// move before the notes under it.
type storedNote struct {
	Ply  int    `json:"ply,omitzero"` // the moves that lead to its position
	Kind string `json:"kind"`
	// Text may hold several moves of a line, if they have the same state.
	Text string `json:"text"`
	noteState
}

var noteKindNames = []string{tagNote: "tag", markNote: "mark", commentNote: "comment", lineNote: "line"}

// deepestNote is far past the end of any game, and bounds the recursion over stored notes.
const deepestNote = 10 * MaxRecordMoves

// MarshalJSON writes equal notes as equal bytes.
func (n Notes) MarshalJSON() ([]byte, error) {
	return json.Marshal(appendStored([]storedNote{}, n.notes, 0))
}

func appendStored(stored []storedNote, notes []note, ply int) []storedNote {
	for _, n := range notes {
		texts := []string{n.text}
		for len(n.under) == 1 && n.under[0].kind == lineNote && n.under[0].noteState == n.noteState {
			n = n.under[0]
			texts = append(texts, n.text)
		}
		stored = append(stored, storedNote{ply, noteKindNames[n.kind], strings.Join(texts, " "), n.noteState})
		stored = appendStored(stored, n.under, ply+len(texts))
	}
	return stored
}

// UnmarshalJSON reads what [Notes.MarshalJSON] writes, and refuses other notes.
func (n *Notes) UnmarshalJSON(data []byte) error {
	var stored []storedNote
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	path := notePath{nil}
	for i, s := range stored {
		if !path.addStored(s) {
			return fmt.Errorf("note %d of a Morris game is damaged", i+1)
		}
	}
	path.returnTo(0)
	n.notes = path[0]
	return nil
}

// notePath holds the notes read so far for each position of the line being read.
type notePath [][]note

// addStored adds a note, and reports whether it is sound.
func (p *notePath) addStored(s storedNote) bool {
	kind := slices.Index(noteKindNames, s.Kind)
	if kind < 0 || s.Ply < 0 || s.Ply >= len(*p) {
		return false
	}
	p.returnTo(s.Ply)
	if noteKind(kind) != lineNote {
		return p.add(note{noteKey: noteKey{noteKind(kind), s.Text}, noteState: s.noteState})
	}
	for move := range strings.SplitSeq(s.Text, " ") {
		if len(*p) > deepestNote || !p.add(note{noteKey: noteKey{lineNote, move}, noteState: s.noteState}) {
			return false
		}
		*p = append(*p, nil)
	}
	return true
}

func (p *notePath) add(n note) bool {
	ply := len(*p) - 1
	notes := (*p)[ply]
	if !n.isSound(ply) || len(notes) > 0 && compareKeys(notes[len(notes)-1], n) >= 0 {
		return false
	}
	(*p)[ply] = append(notes, n)
	return true
}

// returnTo puts the notes of all positions past a ply under their moves.
func (p *notePath) returnTo(ply int) {
	for last := len(*p) - 1; last > ply; last-- {
		above := (*p)[last-1]
		above[len(above)-1].setUnder((*p)[last])
	}
	*p = (*p)[:ply+1]
}

// isSound reports whether the text is as [NotesOf] would give it.
func (k noteKey) isSound(ply int) bool {
	switch k.kind {
	case tagNote:
		return ply == 0 && isTagName(k.tag().Name) && isKnown(k.tag().Value)
	case markNote:
		mark, ok := parseMark(k.text)
		return ok && mark.numbered() == k.text
	case commentNote:
		return slices.Equal(splitComments(k.text), []string{k.text})
	}
	move, err := morris.ParseMove(k.text)
	return err == nil && move.String() == k.text
}
