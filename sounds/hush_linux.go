package sounds

import "github.com/ebitengine/purego"

// hushDriver replaces the error handlers of ALSA and of JACK, which ALSA tries as a
// plug-in. Each prints a screenful on a machine with no sound card.
func hushDriver() {
	silence := purego.NewCallback(func() {})
	for name, setter := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		library, err := purego.Dlopen(name, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
		if err != nil {
			continue
		}
		if set, err := purego.Dlsym(library, setter); err == nil {
			purego.SyscallN(set, silence)
		}
	}
}
