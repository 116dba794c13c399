package sound

import (
	"bytes"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// A device is somewhere to play sounds.
type device interface {
	play(pcm []byte)
	// Suspend stops the stream of silence that an open device asks for.
	Suspend() error
	Resume() error
}

// maxVoices is how many effects may sound at once.
const maxVoices = 4

// speakers is the system's sound device.
type speakers struct {
	*oto.Context
	voices []*oto.Player // held, as one that is collected falls silent
}

// openSpeakers waits until the device is ready or has failed. It works only
// once in a program.
func openSpeakers() (device, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      40 * time.Millisecond,
		ApplicationName: "Minemill",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &speakers{Context: context}, context.Err()
}

func (s *speakers) play(pcm []byte) {
	s.voices = slices.DeleteFunc(s.voices, func(v *oto.Player) bool { return !v.IsPlaying() })
	if len(s.voices) == maxVoices {
		s.voices[0].Pause()
		s.voices = slices.Delete(s.voices, 0, 1)
	}
	voice := s.NewPlayer(bytes.NewReader(pcm))
	voice.Play()
	s.voices = append(s.voices, voice)
}
