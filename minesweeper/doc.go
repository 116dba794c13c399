// Package minesweeper holds the rules of Minesweeper and its figures.
//
// A [Layout] is where the mines lie. A [Game] is played on one, a [Move] at a
// time. A [Position] is what the player can see of a game, and all that a
// solver is given. A [Replay] is a layout and the timed moves made on it, and
// is how a game is stored. A [Mouse] turns presses and releases into moves.
//
// The package reads no clock and no file: randomness comes in as a seed, and time
// with each move.
package minesweeper
