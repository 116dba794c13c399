// Package pgn reads and writes Morris records with their notes.
package pgn

import "minemill/morris"

func TreeOf(r morris.Record) *Tree { return r.Tree() }

type Tree = morris.Tree
type Node = morris.Node
type Mark = morris.Mark
type RecordError = morris.RecordError
type RecordFault = morris.RecordFault

const GoodMove = morris.GoodMove
const Mistake = morris.Mistake
const BrilliantMove = morris.BrilliantMove
const Blunder = morris.Blunder
const InterestingMove = morris.InterestingMove
const DoubtfulMove = morris.DoubtfulMove
const Unreadable = morris.Unreadable
const IllegalMove = morris.IllegalMove
const BadStart = morris.BadStart
const OtherVariant = morris.OtherVariant
const Misnumbered = morris.Misnumbered
const Unclosed = morris.Unclosed
const SecondGame = morris.SecondGame
const TooLong = morris.TooLong
const TooDeep = morris.TooDeep
const UnfinishedMove = morris.UnfinishedMove
const BadSideLine = morris.BadSideLine
const MaxTreeMoves = morris.MaxTreeMoves
const MaxNesting = morris.MaxNesting
const MaxRecordMoves = morris.MaxRecordMoves

var ErrNotRecord = morris.ErrNotRecord
var ErrTreeFull = morris.ErrTreeFull
var ErrTooDeep = morris.ErrTooDeep
var ReadTrees = morris.ReadTrees
var ReadTree = morris.ReadTree
var ReadRecord = morris.ReadRecord
