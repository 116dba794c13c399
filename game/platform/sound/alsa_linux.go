package sound

import "github.com/ebitengine/purego"

// hushDriver keeps ALSA, and the JACK plug-in that it falls back on, from
// printing a screenful of complaints on a machine with no sound card.
func hushDriver() {
	ignore := purego.NewCallback(func() {})
	for library, setter := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
		if err != nil {
			continue
		}
		if setHandler, err := purego.Dlsym(handle, setter); err == nil {
			purego.SyscallN(setHandler, ignore)
		}
	}
}
