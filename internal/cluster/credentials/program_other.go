//go:build !unix

package credentials

import "os/exec"

func detach(*exec.Cmd) {}
