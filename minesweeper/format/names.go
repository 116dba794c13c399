// Package format reads and writes Minesweeper boards and replays.
package format

import "minemill/minesweeper"

func RAWVF(r minesweeper.Replay) ([]byte, error) { return r.RAWVF() }
func MBF(l *minesweeper.Layout) []byte           { return l.MBF() }

type File = minesweeper.File
type FileError = minesweeper.FileError
type FileFault = minesweeper.FileFault

const CutOff = minesweeper.CutOff
const BadHead = minesweeper.BadHead
const BadRow = minesweeper.BadRow
const BadLetter = minesweeper.BadLetter
const ExtraRow = minesweeper.ExtraRow
const SecondBoard = minesweeper.SecondBoard
const WrongMineCount = minesweeper.WrongMineCount
const MisplacedMine = minesweeper.MisplacedMine
const BadEvent = minesweeper.BadEvent
const LongLine = minesweeper.LongLine
const Damaged = minesweeper.Damaged
const UnknownVersion = minesweeper.UnknownVersion
const UnknownMode = minesweeper.UnknownMode
const NoMines = minesweeper.NoMines

var ErrUnknownForm = minesweeper.ErrUnknownForm
var Read = minesweeper.Read
var Positions = minesweeper.Positions
