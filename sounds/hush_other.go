//go:build !linux

package sounds

// hushDriver has nothing to do: only ALSA complains aloud.
func hushDriver() {}
