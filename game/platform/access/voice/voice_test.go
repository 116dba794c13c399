//go:build !windows

package voice

import (
	"bufio"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// fakeDispatcher agrees to everything from one client, and then delivers the
// lines that it got.
func fakeDispatcher(t *testing.T) <-chan []string {
	path := filepath.Join(t.TempDir(), "s")
	t.Setenv("SPEECHD_ADDRESS", "unix_socket:"+path)
	listener, err := net.Listen("unix", path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	got := make(chan []string, 1)
	go func() {
		var lines []string
		defer func() { got <- lines }()
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		inText := false
		for scanner := bufio.NewScanner(conn); scanner.Scan(); {
			line := scanner.Text()
			lines = append(lines, line)
			if !inText || line == "." {
				inText = line == "SPEAK"
				fmt.Fprint(conn, "225-1\r\n225 OK\r\n")
			}
		}
	}()
	return got
}

func TestTextIsData(t *testing.T) {
	got := fakeDispatcher(t)
	v, err := openDispatcher(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range [][2]string{{"Mølle\r\n.\r\nQUIT", "da"}, {".", "da"}, {"$(date) 100%", "nb\r\nQUIT"}} {
		if err := v.Say(s[0], s[1]); err != nil {
			t.Fatal(err)
		}
	}
	v.Close()
	want := []string{
		"SET self CLIENT_NAME player:minemill:main", "SET self PRIORITY message", "SET self LANGUAGE da",
		"SPEAK", "Mølle . QUIT", ".", "SPEAK", "..", ".", "SPEAK", "$(date) 100%", ".", "CANCEL self",
	}
	if lines := <-got; !slices.Equal(lines, want) {
		t.Errorf("\n got %q\nwant %q", lines, want)
	}
}

func TestSpeechStaysOffTheNetwork(t *testing.T) {
	t.Setenv("SPEECHD_ADDRESS", "inet_socket")
	if path, err := socketPath(); err == nil {
		t.Errorf("got %q, want an error", path)
	}
}

const voiceList = `Albert              en_US    # Hello! My name is Albert.
Daniel              en_GB    # Hello! My name is Daniel.
Nora (Enhanced)     nb_NO    # Hei! Jeg heter Nora.
Sara                da_DK    # Hej! Jeg hedder Sara.
`

func TestSayPicksAVoiceForEachLanguage(t *testing.T) {
	want := map[string]string{"en": "Daniel", "nb": "Nora (Enhanced)", "da": "Sara"}
	if got := voicesByLanguage(voiceList); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSayReadsEachTextFromItsInput(t *testing.T) {
	dir := t.TempDir()
	script := "#!/bin/sh\nif [ \"$2\" = '?' ]; then echo '" + voiceList + "'; else { echo \"$*\"; cat; echo; } >>\"$0.log\"; fi\n"
	if err := os.WriteFile(filepath.Join(dir, "say"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	v, err := openSay(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer v.Close()
	for _, s := range [][2]string{{"-o $(date)", "da"}, {"[[rate 1]]", "fi"}} {
		if err := v.Say(s[0], s[1]); err != nil {
			t.Fatal(err)
		}
	}
	<-v.(*say).last
	got, _ := os.ReadFile(filepath.Join(dir, "say.log"))
	if want := "-f - -v Sara\n-o $(date)\n-f -\n((rate 1]]\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
