package lesson

import "minemill/morris"

// Page is something to read about a game.
type Page struct {
	Title    Text
	Sections []Section `toml:"section"`
}

// Section is a paragraph under a heading, and at most one diagram.
type Section struct {
	Heading, Text Text
	// Caption stands under the diagram, and for it where it cannot be seen.
	Caption Text
	Mines   *MinesDiagram
	Morris  *MorrisDiagram
	// Variants replace the section under other Morris rules. The last that fits holds.
	Variants []Variant `toml:"variant"`
}

// Variant is what a section says where some rules are in force.
type Variant struct {
	Rules         morris.Rules
	Text, Caption Text
	Morris        *MorrisDiagram
}

// Under returns the section as it reads under a set of Morris rules.
func (s Section) Under(rules morris.Rules) Section {
	for _, v := range s.Variants {
		if rules&v.Rules == v.Rules {
			s.Text, s.Caption, s.Morris = v.Text, v.Caption, v.Morris
		}
	}
	if s.Morris != nil {
		diagram := *s.Morris
		diagram.Rules = rules
		s.Morris = &diagram
	}
	return s
}

// Pages returns the pages of a game, the rules first. They must not be changed.
func Pages(game Game) []*Page { return embedded().pages[game] }
