// Package site builds the web version: static files that any host can serve.
package site

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/parlor/parlor/sprites"
)

// Build writes the site into a folder. It needs the go command, and must run
// somewhere within the repository.
func Build(out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	paths, err := goCommand("", "env", "GOMOD", "GOROOT")
	if err != nil {
		return err
	}
	goMod, goRoot, _ := strings.Cut(strings.TrimSpace(paths), "\n")
	root := filepath.Dir(strings.TrimSpace(goMod))
	if err := build(root, filepath.Join(out, "parlor.wasm"), "."); err != nil {
		return err
	}
	if err := buildWorker(root, filepath.Join(out, "worker.wasm")); err != nil {
		return err
	}

	sources, err := filepath.Glob(filepath.Join(root, "web", "*"))
	if err != nil {
		return err
	}
	for _, source := range append(sources, filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")) {
		data, err := os.ReadFile(source)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, filepath.Base(source)), data, 0o644)
		}
		if err != nil {
			return err
		}
	}
	var icon bytes.Buffer
	if err := png.Encode(&icon, sprites.Icon(128)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "icon.png"), icon.Bytes(), 0o644)
}

func build(root, out string, what ...string) error {
	_, err := goCommand(root, append([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", out}, what...)...)
	return err
}

func goCommand(dir string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, stderr.String())
	}
	return string(out), nil
}
