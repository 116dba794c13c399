package access

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"minemill/internal/desktoptest"
)

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	if !desktoptest.Await(done) {
		t.Fatalf("gave up waiting for %s", what)
	}
}

func openOn(t *testing.T, d *desktoptest.Desktop) *Bridge {
	d.Enter(t)
	b := Open(Options{})
	t.Cleanup(b.Close)
	return b
}

func readerOn(t *testing.T, d *desktoptest.Desktop) *desktoptest.Reader {
	t.Helper()
	reader, err := d.NewReader()
	desktoptest.Must(t, err)
	return reader
}

func awaitApplication(t *testing.T, reader *desktoptest.Reader) (app desktoptest.Element) {
	t.Helper()
	await(t, "the application", func() (found bool) {
		app, found = reader.Application()
		return found
	})
	return app
}

func TestReaderIsFoundWheneverItComes(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for buses to be tried again")
	}
	d := desktoptest.ForTest(t)
	b := openOn(t, d)
	play := func() {
		b.Key(Key{Name: "Enter", Down: true})
		b.Publish(screen{focus: "sound"}.tree())
		b.Announce("news")
	}
	awaitOn := func() {
		t.Helper()
		desktoptest.Must(t, d.SetAccessibility(true))
		await(t, "the bridge to listen", b.Listening)
		if _, ok := awaitApplication(t, readerOn(t, d)).ByID("sound"); !ok {
			t.Fatal("the tree is not there")
		}
	}
	awaitOff := func() {
		t.Helper()
		await(t, "the bridge to stop listening", func() bool { return !b.Listening() })
		play()
	}

	t.Log("There is no bus, and then one.")
	awaitOff()
	session, err := d.StartSessionBus()
	desktoptest.Must(t, err)
	launcher, err := d.StartAccessibilityBus()
	desktoptest.Must(t, err)
	if b.Listening() {
		t.Fatal("listening with accessibility off")
	}
	awaitOn()

	t.Log("Accessibility goes off and on.")
	desktoptest.Must(t, d.SetAccessibility(false))
	awaitOff()
	awaitOn()

	t.Log("The accessibility bus dies and comes back.")
	launcher.Kill()
	awaitOff()
	_, err = d.StartAccessibilityBus()
	desktoptest.Must(t, err)
	awaitOn()

	t.Log("The session bus dies and comes back.")
	session.Stop()
	awaitOff()
	desktoptest.Must(t, d.StartAccessibility())
	awaitOn()
}

func TestRestartedRegistryIsJoinedAgain(t *testing.T) {
	s := newSession(t, screen{})
	bus := s.reader.Conn.BusObject()
	registry := func() (id uint32) {
		_ = bus.Call("org.freedesktop.DBus.GetConnectionUnixProcessID", 0, registryName).Store(&id)
		return id
	}
	old := registry()
	if old == 0 {
		t.Fatal("this test's bus has no registry")
	}
	desktoptest.Must(t, syscall.Kill(int(old), syscall.SIGTERM))
	await(t, "the registry to end", func() bool { return registry() != old })
	awaitApplication(t, s.reader)
}

func TestSpeakAloudReachesSpeechDispatcher(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a speech server")
	}
	d := desktoptest.ForTest(t)
	log, err := d.StartSpeech()
	desktoptest.Must(t, err)
	b := openOn(t, d)
	awaitSaid := func(text string) {
		t.Helper()
		await(t, text, func() bool {
			said, _ := os.ReadFile(log)
			return strings.Contains(string(said), text)
		})
	}

	b.SetSpeakAloud(true)
	if !b.Listening() {
		t.Fatal("not listening with Speak aloud on")
	}
	b.Publish(screen{focus: "sound", language: "da"}.tree())
	b.Announce("Mølle på d6")
	awaitSaid("SET self LANGUAGE da")
	awaitSaid("Sound, off")
	awaitSaid("Mølle på d6")
	b.Key(Key{Name: "Tab", Down: true})
	awaitSaid("CANCEL self")

	b.SetSpeakAloud(false)
	if b.Listening() {
		t.Fatal("listening with Speak aloud off")
	}
	b.SetSpeakAloud(true)
	b.Announce("On again")
	awaitSaid("On again")
	if b.VoiceMissing() {
		t.Error("the voice is said to be missing")
	}
}

func TestMissingVoiceIsReported(t *testing.T) {
	d := desktoptest.ForTest(t)
	d.Setenv("PATH", d.Dir)
	b := openOn(t, d)
	b.SetSpeakAloud(true)
	b.Publish(screen{focus: "sound"}.tree())
	await(t, "VoiceMissing", b.VoiceMissing)
}
