package paint

import "image"

// cacheBudget is how many bytes of sprites are kept beyond those on the screen.
const cacheBudget = 16 << 20

// spriteKey names a sprite: an Art at a size, or a line of text in a face.
type spriteKey struct {
	art  Art
	size image.Point
	text string
	face faceKey
}

// cache keeps sprites from frame to frame.
type cache struct {
	sprites map[spriteKey]*Sprite
	added   int // bytes since the last sweep
	frame   uint64
}

func (c *cache) get(key spriteKey, draw func() *image.RGBA) *Sprite {
	sprite := c.sprites[key]
	if sprite == nil {
		if c.sprites == nil {
			c.sprites = map[spriteKey]*Sprite{}
		}
		sprite = &Sprite{Pixels: draw(), Text: key.text}
		c.sprites[key] = sprite
		c.added += len(sprite.Pixels.Pix) + 256
	}
	sprite.used = c.frame
	return sprite
}

// endFrame drops what the frame did not use, once enough has piled up.
func (c *cache) endFrame() {
	if c.added > cacheBudget {
		c.added = 0
		for key, sprite := range c.sprites {
			if sprite.used != c.frame {
				delete(c.sprites, key)
			}
		}
	}
	c.frame++
}
