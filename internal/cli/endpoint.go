package cli

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/peer"
	"google.golang.org/grpc/status"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server/auth"
)

// endpoint is a server, and how to be let in.
type endpoint struct {
	address address
	auth.Client
}

func addEndpointFlags(flags *pflag.FlagSet) {
	addServerFlags(flags)
	flags.String("client-token-file", "", "`file` with a token for the server (default the token in MCSYNC_TOKEN)")
}

// addServerFlags uses no name that serve has, since the two would share a variable.
func addServerFlags(flags *pflag.FlagSet) {
	target := address(defaultAddress)
	flags.Var(&target, "server", "address of the server")
	flags.Bool("tls", false, "speak TLS to the server, and trust the system's authorities")
	flags.String("server-ca-file", "", "`file` with the authority that signed the server's certificate; implies --tls")
	flags.String("client-cert-file", "", "`file` with a certificate to show the server; implies --tls")
	flags.String("client-key-file", "", "`file` with that certificate's key")
}

func endpointOf(cmd *cobra.Command, p Process) endpoint {
	e := serverOf(cmd)
	e.TokenFile, e.Token = cmd.Flag("client-token-file").Value.String(), p.Getenv("MCSYNC_TOKEN")
	return e
}

// serverOf has no token.
func serverOf(cmd *cobra.Command) endpoint {
	value := func(name string) string { return cmd.Flag(name).Value.String() }
	return endpoint{address(value("server")), auth.Client{
		TLS: value("tls") == "true", CAFile: value("server-ca-file"), CertFile: value("client-cert-file"), KeyFile: value("client-key-file"),
	}}
}

// endpointFlags spells those that were given, for a suggested command.
func endpointFlags(cmd *cobra.Command) (line string) {
	for _, name := range []string{"server", "server-ca-file", "client-cert-file", "client-key-file", "client-token-file"} {
		if flag := cmd.Flag(name); flag.Changed {
			line += " --" + name + " " + quote(flag.Value.String())
		}
	}
	if flag := cmd.Flag("tls"); flag.Changed && flag.Value.String() == "true" {
		line += " --tls"
	}
	return line
}

// shutOut explains a call that TLS or the access file has stopped. It is nil for any other.
func (e endpoint) shutOut(err error, reached peer.Peer) error {
	st := status.Convert(err)
	switch st.Code() {
	case codes.Unauthenticated:
		return fmt.Errorf("server %s does not know you: %w; give a token of its own with --client-token-file or MCSYNC_TOKEN, or a certificate with --client-cert-file",
			e.address, serverError{st})
	case codes.PermissionDenied:
		return fmt.Errorf("permission denied: %w; grants are in the server's --access-file", serverError{st})
	case codes.Unavailable:
		if advice := e.Mismatch(st.Message()); advice != "" && reached.Addr == nil {
			return fmt.Errorf("server %s: %s", e.address, view.Clean(advice))
		}
	}
	return nil
}
