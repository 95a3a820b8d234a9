//go:build !linux

package sandbox

import "syscall"

// ChildAttributes leaves the child in our process group. Without Linux's
// parent-death signal, the terminal's signals are what ends it if we cannot.
func ChildAttributes() *syscall.SysProcAttr { return nil }
