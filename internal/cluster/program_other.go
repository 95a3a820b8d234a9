//go:build !unix

package cluster

import "os/exec"

func detach(*exec.Cmd) {}
