package sandbox

import "syscall"

// ChildAttributes has the kernel kill the child when we die, even by kill -9.
// A process group of its own keeps Ctrl-C from it, so that we stop it in order.
func ChildAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
}
