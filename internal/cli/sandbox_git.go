package cli

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/rsync"
)

// serveRepository serves a local repository on loopback, since a server reads none from its disk. It returns its URL.
func serveRepository(ctx context.Context, dir string) (url string, stop func(), _ error) {
	const path = "/repository.git"
	handler, err := sandbox.GitHandler(ctx, dir, path)
	if err != nil {
		return "", nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	server, ended := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}, make(chan error)
	go func() { ended <- server.Serve(listener) }()
	return "http://" + listener.Addr().String() + path, func() {
		_ = server.Close()
		<-ended
	}, nil
}

// printer is a receiver that shows each notice in the sandbox's terminal.
func (s sandboxCommand) printer() rsync.Receiver {
	return rsync.Receiver{Name: "sandbox-terminal", Send: func(_ context.Context, n rsync.Notice) error {
		text := n.Time.Local().Format(time.TimeOnly) + " " + view.Clean(n.Title()) + "\n"
		if n.Message != "" {
			text += "         " + view.Clean(n.Message) + "\n"
		}
		say(s.Stdout, text)
		return nil
	}}
}
