// Package art names the SVG pictures in assets/art, and draws them at any size.
package art

import (
	"bytes"
	"fmt"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"minemill/assets"
	"minemill/game/ui/paint"
)

// Picture is the name of a file in assets/art. It is a paint.Art that keeps its
// shape, in the middle of its room.
type Picture string

// Pictures in their own colours.
const (
	Windmill      Picture = "windmill"
	WindmillNight Picture = "windmill-night"
	Tree          Picture = "tree"
	Flowers       Picture = "flowers"
	Sun           Picture = "sun"
	Moon          Picture = "moon"

	Flag      Picture = "flag"
	WrongFlag Picture = "wrong-flag"
	Mine      Picture = "mine"
	Exploded  Picture = "exploded"

	FaceCalm   Picture = "face-calm"
	FaceTense  Picture = "face-tense"
	FaceWon    Picture = "face-won"
	FaceLost   Picture = "face-lost"
	FaceAsleep Picture = "face-asleep"

	Star      Picture = "star"
	StarEmpty Picture = "star-empty"
	Flame     Picture = "flame"

	WhitePiece      Picture = "white-piece"
	BlackPiece      Picture = "black-piece"
	BlackPieceEdged Picture = "black-piece-edged" // for a dark ground
)

// Pictures in white, to be tinted.
const (
	Turf      Picture = "turf" // a covered cell
	Tuft      Picture = "tuft"
	Blade     Picture = "blade"
	Clock     Picture = "clock"
	Cloud     Picture = "cloud"
	ConfettiA Picture = "confetti-a"
	ConfettiB Picture = "confetti-b"
	ConfettiC Picture = "confetti-c"
)

// Texture is the name of a file in assets/art that is stretched to fill its
// room. Its left edge matches its right, and it has no strokes.
type Texture string

// The textures.
const (
	Ridge   Texture = "ridge" // white, to be tinted
	Grain   Texture = "grain"
	Speckle Texture = "speckle"
)

// Draw makes a Picture a paint.Art.
func (p Picture) Draw(s *paint.Sheet) {
	svg, room := load(string(p)), s.Image().Rect
	width, height := float64(room.Dx()), float64(room.Dy())
	scale := min(width/svg.ViewBox.W, height/svg.ViewBox.H)
	svg.Transform = rasterx.Identity.Translate((width-scale*svg.ViewBox.W)/2, (height-scale*svg.ViewBox.H)/2).Scale(scale, scale)
	// oksvg scales a path, but not the width of its stroke.
	for i := range svg.SVGPaths {
		svg.SVGPaths[i].LineWidth *= scale
	}
	rasterise(svg, s)
}

// Draw makes a Texture a paint.Art.
func (t Texture) Draw(s *paint.Sheet) {
	svg, room := load(string(t)), s.Image().Rect
	svg.SetTarget(0, 0, float64(room.Dx()), float64(room.Dy()))
	rasterise(svg, s)
}

// load panics on a missing or faulty file, as the files are part of the program.
func load(name string) *oksvg.SvgIcon {
	data, err := assets.Art.ReadFile("art/" + name + ".svg")
	if err != nil {
		panic(fmt.Sprintf("art: %v", err))
	}
	svg, err := oksvg.ReadIconStream(bytes.NewReader(data), oksvg.StrictErrorMode)
	if err != nil {
		panic(fmt.Sprintf("art: %s: %v", name, err))
	}
	return svg
}

func rasterise(svg *oksvg.SvgIcon, s *paint.Sheet) {
	img := s.Image()
	width, height := img.Rect.Dx(), img.Rect.Dy()
	svg.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, img, img.Rect)), 1)
}
