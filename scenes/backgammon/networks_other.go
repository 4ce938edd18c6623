//go:build !js

package backgammon

// downloadNetworks is nil on the desktop, which embeds them.
var downloadNetworks func() ([]byte, error)
