package child

import (
	"fmt"
	"os"
	"syscall"
)

// executable names the running program even after its file has been replaced.
func executable() (string, error) {
	const self = "/proc/self/exe"
	if _, err := os.Stat(self); err == nil {
		return self, nil
	}
	return os.Executable()
}

// confine asks the kernel to back up the watchdog, which cannot stop one huge
// allocation before it is made. Each step is best effort.
func confine(memory int64) {
	// If the machine runs out of memory, a child should go before the server.
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})

	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		return
	}
	var skip, dataPages uint64
	if _, err := fmt.Sscan(string(statm), &skip, &skip, &skip, &skip, &skip, &dataPages); err != nil {
		return
	}
	// The kernel counts mappings, which include threads' stacks, memory that Go
	// has given back and the race detector's shadow. So there is room to spare.
	limit := dataPages*uint64(os.Getpagesize()) + 4*uint64(memory) + 1<<30
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: limit, Max: limit})
}
