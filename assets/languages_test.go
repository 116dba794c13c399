package assets

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"minemill/i18n"
)

func TestTheDesktopsFilesAreInEveryLanguage(t *testing.T) {
	for _, c := range []struct{ file, english, translated string }{
		{"linux/minemill.desktop", "\nGenericName=", "\nGenericName[%s]="},
		{"linux/minemill.desktop", "\nComment=", "\nComment[%s]="},
		{"linux/minemill.desktop", "\nKeywords=", "\nKeywords[%s]="},
		{"linux/minemill.desktop", "\n[Desktop Action ", "\nName[%s]="},
		{"linux/metainfo.xml", "<summary>", `<summary xml:lang="%s">`},
		{"linux/metainfo.xml", "<p>", `<p xml:lang="%s">`},
		{"linux/mime.xml", "<comment>", `<comment xml:lang="%s">`},
		{"macos/Info.plist", "<key>CFBundleLocalizations</key>", "<string>%s</string>"},
	} {
		data, err := os.ReadFile(c.file)
		if err != nil {
			t.Fatal(err)
		}
		want := strings.Count(string(data), c.english)
		for _, l := range i18n.Languages()[1:] {
			translated := fmt.Sprintf(c.translated, l)
			if got := strings.Count(string(data), translated); got != want || got == 0 {
				t.Errorf("%s has %q %d times, and %q %d times", c.file, c.english, want, translated, got)
			}
		}
	}
}
