package cli

import (
	"testing"

	"github.com/mcsync/mcsync/internal/server"
)

func TestWhereHTTPIsServed(t *testing.T) {
	for _, c := range []struct {
		flag   httpAddress
		listen string
		want   server.HTTPConfig
	}{
		{"", defaultAddress, server.HTTPConfig{Listen: "127.0.0.1:9032", OrFreePort: true}},
		{"", ":9031", server.HTTPConfig{Listen: "127.0.0.1:9032", OrFreePort: true}},
		{"", "127.0.0.1:0", server.HTTPConfig{Listen: "127.0.0.1:0"}},
		{"127.0.0.1:9032", "127.0.0.1:0", server.HTTPConfig{Listen: "127.0.0.1:9032"}},
		{"off", defaultAddress, server.HTTPConfig{}},
	} {
		if got := c.flag.beside(c.listen); got != c.want {
			t.Errorf("--http-listen %q with --listen %s gives %+v", c.flag, c.listen, got)
		}
	}
}
