package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"minemill/game/store"
	"minemill/morris"
	"minemill/morris/pgn"
)

// FromFile returns the game that a file holds. One that does not say when it was
// played ended at undated.
func FromFile(tree *pgn.Tree, undated time.Time) Game {
	played := tree.Record()
	ended, dated := tree.When(time.Local)
	if !dated {
		ended = undated
	}
	facts := Facts{
		ID: fileID(tree), Opponent: Imported, WhiteName: tagOf(tree, "White"), BlackName: tagOf(tree, "Black"),
		Title: cmp.Or(tagOf(tree, "Event"), tree.Title()), Study: tree.IsStudy(),
	}
	return Game{
		Facts: facts, Start: played.Start, Moves: played.Moves, Outcome: tree.Outcome(), Ended: store.Time(ended),
		storedNotes: storedNotes{PGN: tree.PGN()},
	}
}

// NewStudy returns a study that begins on the analysis board, with a tree that nobody played.
func NewStudy(tree *pgn.Tree, now time.Time) Game {
	g := FromFile(tree, now)
	g.ID, g.Study = store.NewID(), true
	return g
}

func tagOf(tree *pgn.Tree, name string) string { return strings.Trim(tree.Tag(name), "? ") }

// fileID is the id that every release gives a file's game, so it must never change.
func fileID(tree *pgn.Tree) store.ID {
	played := tree.Record()
	facts := []string{played.Start.Rules().String(), played.Start.String(), MoveList(played.Moves).String()}
	for _, name := range []string{"White", "Black", "Event", "Round", "Date", "Time"} {
		facts = append(facts, tagOf(tree, name))
	}
	return store.ContentID(fmt.Appendf(nil, "%q", facts))
}

// asFile returns the stored PGN as a tree.
func (g Game) asFile() *pgn.Tree {
	tree, err := pgn.ReadTree([]byte(g.PGN))
	if err != nil {
		return pgn.TreeOf(morris.Record{Start: g.Start, Moves: g.Moves})
	}
	return tree
}

// isAsInItsFile reports whether the game has the moves that it got its id from.
func (g Game) isAsInItsFile() bool {
	// PGN has these two tags, also where the file had not.
	for _, lacking := range [][]string{{}, {"Round"}, {"Date"}, {"Round", "Date"}} {
		file := g.asFile()
		file.Tags = slices.DeleteFunc(file.Tags, func(tag morris.Tag) bool { return slices.ContainsFunc(lacking, tag.Is) })
		if fileID(file) == g.ID {
			return true
		}
	}
	return false
}

// A key is the moves, a space, and then playedHere or the players, event and date.
const playedHere = "here"

func (g Game) key() string {
	if g.Opponent != Imported {
		return g.movesKey() + playedHere
	}
	return g.fileKey(g.asFile())
}

func (g Game) movesKey() string {
	return shortHash(g.Start.Rules().String(), g.Start.String(), g.Moves.String()) + " "
}

func (g Game) fileKey(tree *pgn.Tree) string {
	date := strings.Trim(tagOf(tree, "Date"), ".?") + tagOf(tree, "Time")
	if when, known := tree.When(time.UTC); known {
		date = when.Format(time.DateTime)
	}
	return g.movesKey() + shortHash(g.WhiteName, g.BlackName, tagOf(tree, "Event"), strings.Trim(tagOf(tree, "Round"), "-"), date)
}

func shortHash(facts ...string) string {
	return string(store.ContentID([]byte(strings.Join(facts, "\x00")))[:16])
}

// copies finds the stored copies of a game, by the rules under "What is kept" in the manual.
func copies(met store.Entry, find store.Finder) (store.Entry, []store.Entry, error) {
	movesKey, origin, _ := strings.Cut(met.Key, " ")
	sameID, err := find.ByID(met.ID)
	if err != nil || origin == playedHere && len(sameID) > 0 {
		return met, sameID, err
	}
	if origin == playedHere {
		files, err := find.ByKey(movesKey + " ")
		return met, copiesAmong(files, met), err
	}
	own, err := find.ByKey(movesKey + " " + playedHere)
	if err != nil {
		return met, nil, err
	}
	sameKey, err := find.ByKey(met.Key)
	if err != nil {
		return met, nil, err
	}
	// A copy with no result may fit two games, which must stay two.
	if found := copiesAmong(slices.Concat(own, sameID, sameKey), met); len(found) > 0 {
		return met, found[:1], nil
	}
	if len(sameID) == 0 {
		return met, nil, nil
	}
	// Another game has the id: the two differ only in their titles, names or results.
	g, _, err := readEntry(met)
	if err != nil {
		return met, nil, err
	}
	g.ID = store.ContentID(fmt.Append(nil, g.ID, cmp.Or(g.Title, pgn.CorrectionsIn(g.PGN).Event), g.Outcome.Result))
	return copies(g.entryWithKey(met.Key), find)
}

// copiesAmong returns the entries that are the same game as met, any that equals it first.
func copiesAmong(candidates []store.Entry, met store.Entry) (found []store.Entry) {
	if len(candidates) == 0 {
		return nil
	}
	if i := slices.IndexFunc(candidates, func(e store.Entry) bool { return slices.Equal(e.Game, met.Game) }); i >= 0 {
		return candidates[i : i+1]
	}
	game, _, err := readEntry(met)
	if err != nil {
		return nil
	}
	for _, e := range candidates {
		kept, _, err := readEntry(e)
		switch {
		case err != nil || !sameGame(kept, game):
		case kept.Title == game.Title && kept.Outcome.Result == game.Outcome.Result:
			found = slices.Insert(found, 0, e)
		default:
			found = append(found, e)
		}
	}
	return found
}

// agree reports whether two values are equal, or one of them is not known.
func agree[T comparable](a, b T) bool {
	var unknown T
	return a == b || a == unknown || b == unknown
}

// sameGame compares two games that have the same id, or the same moves.
func sameGame(a, b Game) bool {
	switch {
	case a.Opponent != Imported && b.Opponent != Imported:
		return a.ID == b.ID
	case a.Opponent != Imported:
		return b.isFileOf(a)
	case b.Opponent != Imported:
		return a.isFileOf(b)
	case !agree(a.title(), b.title()):
		return false
	case a.Study && b.Study:
		// Two studies may come to the same line, and still be two.
		if a.isAsInItsFile() || b.isAsInItsFile() {
			return !a.NamedApartFrom(b)
		}
		return a.ID == b.ID
	}
	return a.Study || b.Study || agree(a.Outcome.Result, b.Outcome.Result)
}

// NamedApartFrom reports whether the player has given two studies names, and neither
// has ever had that of the other.
func (g Game) NamedApartFrom(other Game) bool {
	name, otherName := pgn.CorrectionsIn(g.PGN).Event, pgn.CorrectionsIn(other.PGN).Event
	named := g.Study && other.Study && name != "" && otherName != ""
	return named && !g.notes().HadEvent(otherName) && !other.notes().HadEvent(name)
}

// title is Title, which earlier releases did not store.
func (g Game) title() string {
	if g.Title != "" {
		return g.Title
	}
	tree := g.asFile()
	return cmp.Or(tagOf(tree, "Event"), tree.Title())
}

// isFileOf reports whether an imported game is a copy of one played here with the same moves.
func (g Game) isFileOf(own Game) bool {
	const twoDays = 48 * time.Hour
	file := g.asFile()
	_, dated := file.When(time.Local)
	savedHere := tagOf(file, "Site") == site
	sameNames := agree(g.WhiteName, own.WhiteName) && agree(g.BlackName, own.BlackName)
	if own.WhiteName == "" && own.BlackName == "" {
		sameNames = savedHere || g.WhiteName == "" && g.BlackName == ""
	}
	sameDate := g.Ended.Sub(own.Ended).Abs() <= twoDays || savedHere && !dated
	return sameNames && sameDate && agree(g.Outcome.Result, own.Outcome.Result) && (!g.Study || g.isAsInItsFile())
}

func mergeEntries(kept, met store.Entry) store.Entry {
	a, _, errKept := readEntry(kept)
	b, _, errMet := readEntry(met)
	if errKept != nil || errMet != nil {
		return kept // one is from a later release
	}
	merged := merge(a, b)
	if slices.Equal(merged.encode(), a.encode()) && merged.Record() == a.Record() {
		return kept
	}
	return merged.entry()
}

// merge returns the game of the copy that knows more of it, with the notes of both.
func merge(kept, met Game) Game {
	lead, other := kept, met
	if met.outranks(kept) {
		lead, other = met, kept
	}
	if lead.Opponent == Imported {
		lead.Title = cmp.Or(lead.Title, other.Title)
		lead.Ended = earlierEnd(lead, other)
		// A window may have the stored game open, so that keeps its id. A study that has
		// been edited keeps its id too, by which its first file is known.
		if !met.Study || met.isAsInItsFile() {
			lead.ID = kept.ID
		}
	} else if other.Opponent == Imported {
		other = other.withoutOwnTags()
	}
	if lead.Study {
		return lead.withNotesOf(other)
	}
	// The played moves are no news, though a file's notes hold them as a line.
	notes := lead.notes().Merge(pgn.NotesOf(pgn.TreeOf(morris.Record{Start: lead.Start, Moves: lead.Moves})))
	merged := notes.Merge(other.notes())
	if merged.Equal(notes) {
		return lead
	}
	return lead.withNotes(merged)
}

func (g Game) outranks(other Game) bool {
	if g.rank() != other.rank() {
		return g.rank() > other.rank()
	}
	// Release 1.1.0 let notes rewrite an imported game's moves, which its file puts right.
	return g.Opponent == Imported && !g.Study && !slices.Equal(g.Moves, other.Moves) && g.isAsInItsFile()
}

func (g Game) rank() int {
	switch {
	case g.Opponent != Imported:
		return 4
	case g.Study:
		return 0
	case !g.Outcome.Over():
		return 1
	case g.Outcome.Reason == 0:
		return 2
	}
	return 3
}

// earlierEnd returns the date of two imported copies. An earlier release may have
// failed to read the one in the tags, and each undated copy has that of its file.
func earlierEnd(a, b Game) time.Time {
	if a.Ended.Equal(b.Ended) {
		return a.Ended
	}
	if when, dated := a.asFile().When(time.Local); dated {
		return store.Time(when)
	}
	return slices.MinFunc([]time.Time{a.Ended, b.Ended}, time.Time.Compare)
}
