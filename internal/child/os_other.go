//go:build !linux

package child

import "os"

func executable() (string, error) { return os.Executable() }

// confine leaves memory to the watchdog: macOS does not enforce a limit on it.
func confine(int64) {}
