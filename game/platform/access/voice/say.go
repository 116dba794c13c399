//go:build !windows

package voice

import (
	"context"
	"os/exec"
	"regexp"
	"strings"
)

// say runs the macOS program of that name, once for each text, in turn.
type say struct {
	voices map[string]string // by language
	ctx    context.Context   // ends with the next Hush
	cancel context.CancelFunc
	last   chan struct{} // closed when the last text has been said
}

func openSay(ctx context.Context) (Voice, error) {
	list, err := exec.CommandContext(ctx, "say", "-v", "?").Output()
	if err != nil {
		return nil, err
	}
	s := &say{voices: voicesByLanguage(string(list)), last: make(chan struct{})}
	close(s.last)
	s.ctx, s.cancel = context.WithCancel(context.Background())
	return s, nil
}

// voicesByLanguage reads lines such as "Sara   da_DK   # Hej", and keeps the
// first voice of each language. The English list begins with novelty voices,
// so there it keeps only a plain one, and else leaves the choice to the system.
func voicesByLanguage(list string) map[string]string {
	voices := map[string]string{}
	line := regexp.MustCompile(`(?m)^(.+?) +([a-z]{2,3})[_-]\w+ +#`)
	for _, match := range line.FindAllStringSubmatch(list, -1) {
		name, language := match[1], match[2]
		plain := language != "en" || name == "Daniel" || name == "Samantha"
		if plain && voices[language] == "" {
			voices[language] = name
		}
	}
	return voices
}

func (s *say) Say(text, language string) error {
	args := []string{"-f", "-"}
	language, _, _ = strings.Cut(language, "-") // the region
	if name := s.voices[language]; name != "" {
		args = append(args, "-v", name)
	}
	command := exec.CommandContext(s.ctx, "say", args...)
	// Double square brackets would open a command to the synthesiser.
	command.Stdin = strings.NewReader(strings.ReplaceAll(oneLine(text), "[", "("))
	before, done := s.last, make(chan struct{})
	s.last = done
	go func() {
		defer close(done)
		<-before
		_ = command.Run() // It fails whenever it is hushed.
	}()
	return nil
}

func (s *say) Hush() error {
	s.cancel()
	s.ctx, s.cancel = context.WithCancel(context.Background())
	return nil
}

func (s *say) Close() {
	s.cancel()
	<-s.last
}
