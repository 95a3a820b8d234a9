package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"strings"

	"github.com/sirupsen/logrus"
	"github.com/spf13/pflag"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/compat/emco"
	"github.com/mcsync/mcsync/internal/server"
)

// besideAddress is the default of --listen when the orchestrator has the usual port.
const besideAddress = "127.0.0.1:9033"

// dropIn is the part of serve that takes the original rsync's place.
type dropIn struct {
	path, listen string
	warnings     []string
	mongo        *emco.Mongo
}

func (d *dropIn) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&d.path, "rsync-config", "", "`file` that is the config.json of ONAP's or EMCO's rsync, to take its place")
	flags.StringVar(&d.listen, "rsync-listen", "", "`host` or host:port for that orchestrator's calls (default every address, on $RSYNC_SERVICE_PORT or 9031)")
}

// load makes the original's settings the defaults of the flags. After it, close must be called.
func (d *dropIn) load(flags *pflag.FlagSet, getenv func(string) string, config *server.Config) error {
	if d.path == "" {
		if d.listen != "" {
			return errors.New("--rsync-listen needs --rsync-config")
		}
		return nil
	}
	original, err := emco.Load(d.path, getenv)
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(d.listen)
	if err != nil {
		host = strings.Trim(d.listen, "[]")
	}
	port = cmp.Or(port, original.Port)
	config.Orchestrator = server.OrchestratorConfig{Listen: net.JoinHostPort(host, port), CertFile: original.CertFile, KeyFile: original.KeyFile}

	etcd, scheme := original.Etcd, "http://"
	if etcd.CAFile+etcd.CertFile+etcd.KeyFile+config.Etcd.CAFile+config.Etcd.CertFile != "" {
		scheme = "https://"
	}
	defaults := map[string]string{
		"etcd-endpoints": scheme + etcd.Address, "etcd-ca-file": etcd.CAFile, "etcd-cert-file": etcd.CertFile, "etcd-key-file": etcd.KeyFile,
		"etcd-username": etcd.Username, "etcd-password": etcd.Password,
		"status-dialect": string(appcontext.DialectEMCO), "log-level": original.LogLevel,
	}
	if strings.HasSuffix(defaultAddress, ":"+port) {
		defaults["listen"] = besideAddress
	}
	for name, value := range defaults {
		if flag := flags.Lookup(name); value != "" && !flag.Changed && getenv(variableOf(flag)) == "" {
			if err := flag.Value.Set(value); err != nil {
				return fmt.Errorf("%s: the value for --%s: %w", d.path, name, err)
			}
		}
	}
	if own := flags.Lookup("listen").Value.String(); strings.HasSuffix(own, ":"+port) && port != "0" && host == "" {
		return fmt.Errorf("--listen %s: port %s is the orchestrator's, on every address; choose another, such as %s", own, port, besideAddress)
	}

	if d.mongo, err = emco.NewMongo(original.Mongo); err != nil {
		return err
	}
	config.Kubeconfigs, d.warnings = d.mongo.Kubeconfig, original.Warnings
	return nil
}

func (d *dropIn) warn(log logrus.FieldLogger) {
	for _, warning := range d.warnings {
		log.Warn(warning)
	}
}

func (d *dropIn) close(ctx context.Context) {
	if d.mongo != nil {
		d.mongo.Close(ctx)
	}
}
