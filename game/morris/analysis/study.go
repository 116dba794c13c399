// Package analysis is the study of a Morris game: its lines, the value of every
// move, the verdicts, and mistakes to try again. It knows nothing of widgets or
// languages.
package analysis

import (
	"slices"

	"minemill/ai"
	"minemill/game/morris/reason"
	"minemill/game/morris/session"
	"minemill/morris"
	"minemill/morris/pgn"
)

// Study is a game with its side lines, and the place in it that the board shows.
// Values and verdicts come in from the background.
type Study struct {
	tree *pgn.Tree
	at   *pgn.Node
	game *morris.Game // up to at
	turn session.Turn

	mainLine []*pgn.Node // by ply
	rows     []Row
	homework bool
	seen     []morris.Move                       // in homework, the line that the player has been through
	onEdit   func(from *pgn.Node, kind editKind) // follows each change to the tree, made at a position

	analyst  *ai.Analyst
	finder   reason.Finder
	values   valueSearch
	review   review
	verdicts map[*pgn.Node]Verdict
}

// editKind tells an edit that says something from one that only tries moves.
type editKind int

const (
	lineEdit editKind = iota
	noteEdit
)

// New starts on a tree, at the end of its main line. tables may be nil.
func New(tree *pgn.Tree, tables ai.Tables) *Study {
	s := &Study{tree: tree, analyst: ai.NewAnalyst(tables), verdicts: map[*pgn.Node]Verdict{}, onEdit: func(*pgn.Node, editKind) {}}
	s.finder = reason.NewFinder(tables)
	s.layOut()
	s.startReview()
	s.GoTo(tree.Root().End())
	return s
}

// Update takes in what the background has found, and reports whether there was any.
func (s *Study) Update() bool {
	verdicts, values := s.takeVerdicts(), s.takeValues()
	return verdicts || values
}

// Close stops all work in the background.
func (s *Study) Close() {
	s.review.work.Cancel()
	s.values.work.Cancel()
	s.values.refuting.Cancel()
}

// Tree returns the game, which the caller must not change.
func (s *Study) Tree() *pgn.Tree { return s.tree }

// MainLine returns the first position and those of the main line, by ply.
func (s *Study) MainLine() []*pgn.Node { return s.mainLine }

// At returns the position that is shown.
func (s *Study) At() *pgn.Node { return s.at }

// OnMainLine reports whether a position is on the main line.
func (s *Study) OnMainLine(n *pgn.Node) bool {
	return n.Ply() < len(s.mainLine) && s.mainLine[n.Ply()] == n
}

// Branch returns the last position of the main line on the way to the one shown.
func (s *Study) Branch() *pgn.Node {
	n := s.at
	for !s.OnMainLine(n) {
		n = n.Parent()
	}
	return n
}

// GoTo shows a position of the tree.
func (s *Study) GoTo(n *pgn.Node) {
	if n != s.at {
		s.at = n
		s.game = GameAt(n)
		s.turn = session.NewTurn(n.Position())
		s.seekValues()
		s.see(n)
	}
}

// GameAt returns the game up to a position. A record may go on past a draw by the
// rules, and there the game starts afresh.
func GameAt(n *pgn.Node) *morris.Game {
	if game := n.Record().Game(); game.Len() == n.Ply() {
		return game
	}
	return morris.NewGame(n.Position())
}

// Game returns the game up to the position shown, which the caller must not change.
func (s *Study) Game() *morris.Game { return s.game }

// View returns what the board shows.
func (s *Study) View() session.View { return s.view().InGameFrom(s.tree.Root().Position()) }

func (s *Study) view() session.View {
	v := session.ViewAt(s.at.Position())
	if before := s.at.Parent(); before != nil {
		v = session.ViewAfter(before.Position(), s.at.Move())
	}
	if s.game.Outcome().Over() {
		return v
	}
	v = v.During(s.turn)
	if s.homework {
		return v
	}
	for _, value := range s.Values() {
		v.Values = append(v.Values, session.Value{Move: value.Move, Result: value.For(v.Player), Exact: value.Exact})
	}
	return v
}

// Pick acts on a point as a click does. A whole move enters the tree.
func (s *Study) Pick(p morris.Point) session.Step { return s.step(p, s.turn.Pick) }

// Put acts on a point as the end of a drag does.
func (s *Study) Put(p morris.Point) session.Step { return s.step(p, s.turn.Put) }

func (s *Study) step(p morris.Point, act func(morris.Point) session.Step) session.Step {
	if s.game.Outcome().Over() {
		return session.Step{Kind: session.Refused, Point: p, Refusal: session.Ended}
	}
	step := act(p)
	if step.Kind == session.Moved {
		return s.Play(step.Move)
	}
	return step
}

// Play adds some legal moves to the tree, where it lacks them, and shows the
// position after the first.
func (s *Study) Play(moves ...morris.Move) session.Step {
	before, known := s.at, true
	var first *pgn.Node
	for n, i := before, 0; i < len(moves); i++ {
		known = known && child(n, moves[i]) != nil
		next, err := n.Play(moves[i])
		if err != nil {
			break
		}
		n = next
		if i == 0 {
			first = next
		}
	}
	if first == nil {
		return session.Step{Kind: session.Refused, Point: moves[0].To, Refusal: session.RecordFull}
	}
	s.judgeByValues(before)
	s.GoTo(first)
	if !known {
		s.layOut()
		s.onEdit(before, lineEdit)
	}
	return session.Step{Kind: session.Moved, Point: moves[0].To, Move: moves[0]}
}

func children(n *pgn.Node) []*pgn.Node {
	if n.Next() == nil {
		return n.SideLines()
	}
	return append([]*pgn.Node{n.Next()}, n.SideLines()...)
}

func child(n *pgn.Node, m morris.Move) *pgn.Node {
	for _, next := range children(n) {
		if next.Move() == m {
			return next
		}
	}
	return nil
}

// TakeBack takes a part of a move off the board.
func (s *Study) TakeBack() session.Step {
	if s.turn.Deselect() {
		return session.Step{Kind: session.Deselected}
	}
	if _, taking := s.turn.Pending(); taking {
		s.turn = session.NewTurn(s.at.Position())
		return session.Step{Kind: session.TakenBack}
	}
	return session.Step{}
}

// Comment replaces what is said of the move shown.
func (s *Study) Comment(text string) {
	if text != s.at.Comment {
		s.at.Comment = text
		s.layOut()
		s.onEdit(s.at, noteEdit)
	}
}

// SetMark gives the move shown a mark such as "!" or "??" in place of the one that it
// has. Zero is no mark.
func (s *Study) SetMark(mark pgn.Mark) {
	if old, _ := OwnMark(s.at); old == mark || s.at.Parent() == nil {
		return
	}
	s.at.Marks = slices.DeleteFunc(s.at.Marks, pgn.Mark.HasSign)
	if mark != 0 {
		s.at.Marks = slices.Insert(s.at.Marks, 0, mark)
	}
	s.onEdit(s.at, noteEdit)
}

// Correct changes the players, the event or a study's name, and the date.
func (s *Study) Correct(heading pgn.Heading) {
	before := s.tree.Heading()
	s.tree.Correct(heading)
	if s.tree.Heading() != before {
		s.onEdit(s.at, noteEdit)
	}
}

// CanPromote reports whether the line shown can move up.
func (s *Study) CanPromote() bool { return s.at.CanPromote() && !s.homework }

// Promote lets the side line that is shown change places with the line that it
// branches from. The error is [pgn.ErrTooDeep].
func (s *Study) Promote() error {
	if !s.CanPromote() {
		return nil
	}
	if err := s.at.Promote(); err != nil {
		return err
	}
	s.reshaped()
	s.onEdit(s.at, lineEdit)
	return nil
}

// CanDelete reports whether the move shown may go.
func (s *Study) CanDelete() bool { return s.at.CanDelete() && !s.homework }

// Delete removes the move shown and all that follows it.
func (s *Study) Delete() {
	if s.CanDelete() {
		deleted := s.at
		deleted.Delete()
		s.GoTo(deleted.Parent())
		s.reshaped()
		s.onEdit(deleted, lineEdit)
	}
}

// reshaped follows an edit that may have given the game another main line.
func (s *Study) reshaped() {
	end := s.mainLine[len(s.mainLine)-1]
	s.layOut()
	if !s.OnMainLine(end) {
		s.startReview()
	}
}

// replaceTree shows another tree of the same game, as near as it comes to a position.
// What has been found out about the positions that both trees have is kept.
func (s *Study) replaceTree(tree *pgn.Tree, at []morris.Move) {
	twins := twinsIn(tree, s.tree)
	shown, turn := twins[s.at], s.turn
	end := twins[s.mainLine[len(s.mainLine)-1]]
	s.tree = tree
	s.verdicts = rekeyed(s.verdicts, twins)
	s.values.found = rekeyed(s.values.found, twins)
	s.values.complete = rekeyed(s.values.complete, twins)
	s.layOut()
	if end != nil && s.OnMainLine(end) {
		s.review.line = s.mainLine[1 : len(s.review.line)+1]
		s.review.decisive = twins[s.review.decisive]
	} else {
		s.startReview()
	}
	s.GoTo(tree.Find(at))
	if s.at == shown {
		s.turn = turn
	}
}

// twinsIn finds the positions of an original in another tree with the same start.
func twinsIn(tree, original *pgn.Tree) map[*pgn.Node]*pgn.Node {
	twins := map[*pgn.Node]*pgn.Node{}
	var pair func(n, twin *pgn.Node)
	pair = func(n, twin *pgn.Node) {
		twins[n] = twin
		for _, next := range children(n) {
			if nextTwin := child(twin, next.Move()); nextTwin != nil {
				pair(next, nextTwin)
			}
		}
	}
	pair(original.Root(), tree.Root())
	return twins
}

func rekeyed[V any](byNode map[*pgn.Node]V, twins map[*pgn.Node]*pgn.Node) map[*pgn.Node]V {
	byTwin := map[*pgn.Node]V{}
	for n, value := range byNode {
		if twin, ok := twins[n]; ok {
			byTwin[twin] = value
		}
	}
	return byTwin
}

func (s *Study) layOut() {
	s.mainLine = []*pgn.Node{s.tree.Root()}
	for n := range s.tree.Root().Line() {
		s.mainLine = append(s.mainLine, n)
	}
	s.listRows()
}
