//go:build unix

package credentials

import (
	"os/exec"
	"syscall"
)

// detach leaves a program no terminal to prompt on, and has its children killed with it.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
