package testenv_test

import (
	"bytes"
	"io"
	"net"
	"testing"
	"time"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

func TestDelayCarriesEverythingInOrderAndNoSooner(t *testing.T) {
	const rtt = 40 * time.Millisecond
	sent := bytes.Repeat([]byte("0123456789"), 100_000)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_, _ = io.CopyN(conn, conn, int64(len(sent)))
			_ = conn.Close()
		}
	}()

	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", testenv.Delay(t, listener.Addr().String(), rtt))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	began := time.Now()
	go func() { _, _ = conn.Write(sent) }()
	echoed, err := io.ReadAll(conn)
	if took := time.Since(began); err != nil || !bytes.Equal(echoed, sent) || took < rtt {
		t.Errorf("%d of %d bytes came back after %v: %v", len(echoed), len(sent), took, err)
	}
}
