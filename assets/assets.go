// Package assets holds Minemill's icon and art. Beside them lie the files that tell a
// desktop about the program.
package assets

import (
	"bytes"
	"embed"
	"image"
	"image/png"
)

//go:embed icon/16.png icon/32.png icon/48.png icon/64.png icon/128.png
var icons embed.FS

// Art holds the pictures, each as art/NAME.svg.
//
//go:embed art/*.svg
var Art embed.FS

// WindowIcons returns the icon in the sizes that title bars and task switchers
// use, smallest first.
func WindowIcons() []image.Image {
	var images []image.Image
	for _, size := range []string{"16", "32", "48", "64", "128"} {
		data, _ := icons.ReadFile("icon/" + size + ".png") // With no data, there is no icon.
		if icon, err := png.Decode(bytes.NewReader(data)); err == nil {
			images = append(images, icon)
		}
	}
	return images
}
