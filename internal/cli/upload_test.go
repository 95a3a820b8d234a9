package cli

import (
	"crypto/rand"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// bytesSent runs a command through a proxy, and counts what goes to the server.
func (s *story) bytesSent(line string) (n int64) {
	s.t.Helper()
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	s.must(err)
	server, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", s.config.Listen)
	s.must(err)
	var copies sync.WaitGroup
	copies.Go(func() {
		defer server.Close()
		if client, err := listener.Accept(); err == nil {
			defer client.Close()
			copies.Go(func() { _, _ = io.Copy(client, server) })
			n, _ = io.Copy(server, client)
		}
	})
	out := (&transcript{t: s.t, env: s.env}).run(line + " --server " + listener.Addr().String())
	s.must(listener.Close())
	copies.Wait()
	if !strings.Contains(out, "1 resource applied") {
		s.t.Fatalf("got:\n%s", out)
	}
	return n
}

func TestOnlyWhatChangedIsSent(t *testing.T) {
	s, chart := newStory(t), filepath.Join(t.TempDir(), "chart")
	s.must(os.CopyFS(chart, os.DirFS("testdata/apps/chart")))
	large := make([]byte, 3<<19) // more than a chunk
	_, _ = rand.Read(large)
	s.must(os.WriteFile(filepath.Join(chart, "one.bin"), large, 0o600))
	s.must(os.WriteFile(filepath.Join(chart, "two.bin"), large, 0o600))

	// The header, the watch and HTTP/2 itself take a few kilobytes.
	const slack = 16 << 10
	expect := func(what string, want int) {
		t.Helper()
		if got := int(s.bytesSent("mcsync apply --name hello --clusters c1 -f " + chart)); got < want || got > want+slack {
			t.Errorf("%s: sent %d bytes, want about %d", what, got, want)
		}
		s.comment(what)
	}
	expect("Two files with the same content are sent once.", len(large))
	template := "{apiVersion: v1, kind: ConfigMap, metadata: {name: hello}}\n# " + strings.Repeat("x", 4*slack)
	s.must(os.WriteFile(filepath.Join(chart, "templates", "all.yaml"), []byte(template), 0o600))
	expect("After a change to one template, only that is sent.", len(template))
	expect("With no change, no file is.", 0)
}
