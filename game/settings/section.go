package settings

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/pelletier/go-toml/v2"
)

// Section is one game's settings: a comparable struct with toml and json tags. In
// the file and in an export its keys stand beside the general ones, so they must
// differ from those of every other section.
type Section interface {
	// Valid reports whether each choice is one that the game offers.
	Valid() bool
}

// Bounded is a Section that has numbers.
type Bounded interface {
	// Clamped returns the section with each number held to its range.
	Clamped() Section
}

const maxSections = 8

// Sections returns the games' settings.
func (s Settings) Sections() []Section {
	return slices.DeleteFunc(s.sections[:], func(section Section) bool { return section == nil })
}

// With returns the settings with a section in place of the one of its type.
func (s Settings) With(section Section) Settings {
	i := slices.IndexFunc(s.sections[:], func(old Section) bool {
		return old == nil || reflect.TypeOf(old) == reflect.TypeOf(section)
	})
	s.sections[i] = section
	return s
}

// Of returns the section of type T, which Default or Load must have been given.
func Of[T Section](s Settings) T {
	for _, section := range s.sections {
		if found, ok := section.(T); ok {
			return found
		}
	}
	panic(fmt.Sprintf("settings: no section %v", reflect.TypeFor[T]()))
}

// InSection turns an edit of one section into an edit of the settings.
func InSection[T Section](edit func(*T)) func(*Settings) {
	return func(s *Settings) {
		section := Of[T](*s)
		edit(&section)
		*s = s.With(section)
	}
}

// general is Settings without its methods, so that it encodes as a plain struct.
type general Settings

// encode writes the general settings and each section, and reads them all into one map.
func (s Settings) encode(marshal func(any) ([]byte, error), unmarshal func([]byte, any) error) (table, error) {
	parts := []any{general(s)}
	for _, section := range s.Sections() {
		parts = append(parts, section)
	}
	all := table{}
	for _, part := range parts {
		text, err := marshal(part)
		if err != nil {
			return nil, err
		}
		if err := unmarshal(text, &all); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// MarshalJSON writes one flat object.
func (s Settings) MarshalJSON() ([]byte, error) {
	all, err := s.encode(json.Marshal, json.Unmarshal)
	if err != nil {
		return nil, err
	}
	return json.Marshal(all)
}

// decodeTOML sets the keys that a text has, in whichever part they belong.
func (s *Settings) decodeTOML(text []byte) error {
	for i, section := range s.Sections() {
		edited := reflect.New(reflect.TypeOf(section))
		edited.Elem().Set(reflect.ValueOf(section))
		if err := toml.Unmarshal(text, edited.Interface()); err != nil {
			return err
		}
		s.sections[i] = edited.Elem().Interface().(Section)
	}
	return toml.Unmarshal(text, s)
}
