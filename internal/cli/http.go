package cli

import (
	"fmt"
	"net"

	"github.com/spf13/pflag"

	"github.com/mcsync/mcsync/internal/server"
)

const defaultHTTPAddress = "127.0.0.1:9032"

// httpAddress is an address, "off", or empty if none was asked for.
type httpAddress string

func (a *httpAddress) add(flags *pflag.FlagSet) {
	flags.Var(a, "http-listen", "address of the dashboard, metrics and probes, or off (default "+defaultHTTPAddress+" or, if busy, a free port)")
}

func (a *httpAddress) String() string { return string(*a) }

func (*httpAddress) Type() string { return "host:port" }

func (a *httpAddress) Set(text string) error {
	if text != "off" && new(address).Set(text) != nil {
		return fmt.Errorf("give a host and a port, such as %s, or off", defaultHTTPAddress)
	}
	*a = httpAddress(text)
	return nil
}

// beside leaves the usual port alone for a server that takes any port for gRPC, since that one is not the usual server.
func (a httpAddress) beside(listen string) server.HTTPConfig {
	switch _, port, _ := net.SplitHostPort(listen); {
	case a == "off":
		return server.HTTPConfig{}
	case a != "":
		return server.HTTPConfig{Listen: string(a)}
	case port == "0":
		return server.HTTPConfig{Listen: "127.0.0.1:0"}
	default:
		return server.HTTPConfig{Listen: defaultHTTPAddress, OrFreePort: true}
	}
}
