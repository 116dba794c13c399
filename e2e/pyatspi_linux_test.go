package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"minemill/i18n"
	"minemill/internal/desktoptest"
)

// node is one object of the tree, as pyatspi sees it.
type node struct {
	ID, Role, Name, Description, Value string
	Focusable, Focused, Enabled, Cell  bool
	Actions, Area                      int
}

// startPyatspi returns a function that reads the whole tree through the
// library that Orca uses.
func (c *computer) startPyatspi() func() []node {
	const python = "/usr/bin/python3" // the one that has the system's packages
	if _, err := c.desktop.Output(python, "-c", "import pyatspi"); err != nil {
		c.must(fmt.Errorf("python3-pyatspi: %w", desktoptest.ErrMissing))
	}
	script, err := filepath.Abs("testdata/tree.py")
	c.must(err)
	command := c.desktop.Command(python, script)
	ask, err := command.StdinPipe()
	c.must(err)
	answers, err := command.StdoutPipe()
	c.must(err)
	process, err := c.desktop.Start(command)
	c.must(err)
	decoder := json.NewDecoder(answers)
	return func() (nodes []node) {
		if _, err := io.WriteString(ask, "\n"); err != nil || decoder.Decode(&nodes) != nil {
			process.Stop()
			c.t.Fatalf("pyatspi could not read the tree:\n%s", process.Log())
		}
		return nodes
	}
}

// faults returns what is wrong with a tree for someone who can only hear it.
func faults(nodes []node, known vocabulary) (found []string) {
	focused := 0
	for _, n := range nodes {
		fault := func(what string) { found = append(found, fmt.Sprintf("%s %s %q %s", n.Role, n.ID, n.Name, what)) }
		if n.Focused {
			focused++
		}
		switch {
		case !n.Focusable:
		case strings.TrimSpace(n.Name) == "":
			fault("has no name")
		case n.Role == "filler":
			fault("has no role")
		case n.Area <= 0:
			fault("has no place")
		}
		spoken := n.Name + " " + n.Description + " " + n.Value
		if strings.Contains(n.ID, ":file/") {
			spoken = n.Description // A file's name is in no language.
		}
		if words := known.strangers(spoken); len(words) > 0 {
			fault(fmt.Sprintf("is not in the language: %q", words))
		}
	}
	if focused != 1 {
		found = append(found, fmt.Sprintf("%d things have the focus", focused))
	}
	return found
}

// vocabulary is the words that may be heard in a language.
type vocabulary map[string]bool

var (
	wordPattern = regexp.MustCompile(`\pL{3,}`)
	pathPattern = regexp.MustCompile(`(^|\s|[“«»"])/\S+|\S+-\d{4}-\d\d-\d\d\S*|\bDocuments\b`)
)

func wordsOf(text string) []string { return wordPattern.FindAllString(strings.ToLower(text), -1) }

// vocabularyOf takes the words of a language's messages and lessons, which finds
// English that is written into the code, less some that are only English,
// which finds a text left untranslated.
func (c *computer) vocabularyOf(language i18n.Language) vocabulary {
	const (
		everywhere  = "minemill space esc tab start select wasd hjkl" // as keys are marked
		onlyEnglish = "the and with you your that this are not game new play move board mines cell row column white black " +
			"piece close back settings won lost"
	)
	known := vocabulary{}
	const quoted = `"(?:[^"\\]|\\.)*"`
	for pattern, text := range map[string]string{
		"../i18n/messages/" + string(language) + "/*.toml": quoted,
		"../game/*/learn/data/*/*.toml":                    `\b` + string(language) + ` = ` + quoted,
	} {
		files, err := filepath.Glob(pattern)
		c.must(err)
		for _, file := range files {
			data, err := os.ReadFile(file)
			c.must(err)
			texts := strings.Join(regexp.MustCompile(text).FindAllString(string(data), -1), " ")
			for _, word := range wordsOf(regexp.MustCompile(`\{\w+\}|\\u\w{4}|\\n`).ReplaceAllString(texts, " ")) {
				known[word] = true
			}
		}
	}
	names := everywhere
	for _, other := range i18n.Languages() {
		names += " " + other.Name()
	}
	for _, word := range wordsOf(names) {
		known[word] = true
	}
	for _, word := range wordsOf(onlyEnglish) {
		delete(known, word)
	}
	return known
}

// strangers returns the words of text that are not known. Paths, and the names
// of files and folders, do not count.
func (v vocabulary) strangers(text string) []string {
	words := wordsOf(pathPattern.ReplaceAllString(text, " "))
	return slices.DeleteFunc(words, func(word string) bool { return v[word] })
}
