package i18n

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Args are the values of a message's {placeholders}: texts or whole numbers.
type Args map[string]any

// Catalog is every message of one language. It is safe for concurrent use.
type Catalog struct {
	language  Language
	localizer *goi18n.Localizer
	numbers   *message.Printer
	fallback  func() *Catalog // English, or nil in English
	texts     sync.Map        // by id, for messages with no plural
}

// Load returns the catalogue of a language; an unknown one gets English.
func Load(l Language) *Catalog { return embedded().load(l) }

// Language returns the catalogue's language.
func (c *Catalog) Language() Language { return c.language }

// Get returns a message with its placeholders filled, or the id if there is no
// such message.
func (c *Catalog) Get(id string, args ...Args) string {
	text, known := c.texts.Load(id)
	if !known {
		text = c.localize(&goi18n.LocalizeConfig{MessageID: id})
		c.texts.Store(id, text)
	}
	return fill(text.(string), args)
}

// Count returns the form of a message that suits n, which fills {n}.
func (c *Catalog) Count(id string, n int, args ...Args) string {
	text := c.localize(&goi18n.LocalizeConfig{MessageID: id, PluralCount: max(n, -n)})
	return fill(text, append(slices.Clip(args), Args{"n": n}))
}

func (c *Catalog) localize(config *goi18n.LocalizeConfig) string {
	config.TemplateParser = template.IdentityParser{}
	if text, _ := c.localizer.Localize(config); text != "" {
		return text
	}
	if c.fallback != nil {
		return c.fallback().localize(config)
	}
	return config.MessageID
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// fill replaces placeholders in one pass, so that a value with braces of its
// own, such as a file's name, stays as it is.
func fill(text string, args []Args) string {
	if len(args) == 0 {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		for _, values := range slices.Backward(args) {
			if value, ok := values[strings.Trim(name, "{}")]; ok {
				return fmt.Sprint(value)
			}
		}
		return name
	})
}

// Decimal returns x to some places, with the language's point or comma.
func (c *Catalog) Decimal(x float64, places int) string {
	return c.numbers.Sprint(number.Decimal(x, number.Scale(places), number.NoSeparator()))
}

// Percent returns a share, where 1 is the whole, as a percentage.
func (c *Catalog) Percent(share float64, places int) string {
	return c.numbers.Sprint(number.Percent(share, number.Scale(places), number.NoSeparator()))
}

// List joins items as a sentence does: "a, b and c".
func (c *Catalog) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return c.Get("format.and", Args{"first": strings.Join(items[:last], ", "), "last": items[last]})
}

// keyMessages has the message for each key that keyboards name in their own language.
var keyMessages = map[string]string{
	"Ctrl": "keyCap.ctrl", "Shift": "keyCap.shift", "Enter": "keyCap.enter", "Space": "keyName.space",
	"Backspace": "keyCap.backspace", "Delete": "keyCap.delete",
	"Home": "keyCap.home", "End": "keyCap.end", "PgUp": "keyCap.pageUp", "PgDn": "keyCap.pageDown",
}

// KeyCap turns what an English keyboard has on some keys, as in "Ctrl+Z", into
// what the language's keyboards have, as in "Strg+Z".
func (c *Catalog) KeyCap(english string) string {
	keys := strings.Split(english, "+")
	for i, key := range keys {
		if id, ok := keyMessages[key]; ok {
			keys[i] = c.Get(id)
		}
	}
	return strings.Join(keys, "+")
}
