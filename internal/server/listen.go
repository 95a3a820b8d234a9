package server

import (
	"context"
	"fmt"
	"net"
)

func listen(ctx context.Context, config Config) (net.Listener, error) {
	addr, err := permitted("--listen", config.Listen, config)
	if err != nil {
		return nil, err
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", addr.String())
}

// permitted resolves a flag's address, and refuses one that would be open to the network by accident.
func permitted(flag, address string, config Config) (*net.TCPAddr, error) {
	addr, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", flag, address, err)
	}
	if !addr.IP.IsLoopback() && !config.Insecure && (config.Access.CertFile == "" || config.Access.AccessFile == "") {
		return nil, fmt.Errorf("%s %s is not loopback, so it needs both --tls-cert-file and --access-file; "+
			"or pass --insecure, and whoever reaches it may be able to change your clusters", flag, address)
	}
	return addr, nil
}

// peerAddress tries a port that was asked for now, since it is opened only for the first agent.
func peerAddress(ctx context.Context, config Config) (string, error) {
	switch {
	case config.PeerListen != "":
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", config.PeerListen)
		if err != nil {
			return "", fmt.Errorf("--peer-listen: %w", err)
		}
		return config.PeerListen, listener.Close()
	case len(config.Etcd.Endpoints) > 0:
		host, _, _ := net.SplitHostPort(config.Listen) // listen reports what is wrong with it
		return net.JoinHostPort(host, "0"), nil
	default:
		return "", nil
	}
}
