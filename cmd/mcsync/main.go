// Command mcsync installs composite applications on many Kubernetes clusters.
package main

import (
	"context"
	"os"
	"time"

	"github.com/mcsync/mcsync/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), cli.Process{
		Args:   os.Args[1:],
		Getenv: os.Getenv,
		Stdin:  os.Stdin,
		Stdout: os.Stdout,
		Stderr: os.Stderr,
		After:  time.After,
	}))
}
