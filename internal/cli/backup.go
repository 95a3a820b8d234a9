package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mcsync/mcsync/internal/cli/view"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/store/etcd"
)

func newBackup(p Process) *cobra.Command {
	var config server.Config
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Save a server's etcd to a file",
		Long: `Write a snapshot of etcd to a new FILE that only you can read.

With --server, or another of a client's flags, the server sends it. That needs
the role admin with no limits, and is audited. With --data-dir or --etcd-endpoints,
the command reads etcd itself, whether or not a server is running. If nothing says
which, it reads the default --data-dir if that holds data, or else asks the server.

The file does not hold the key that encrypts Secrets and kubeconfigs, and is of
little use without it. Keep a copy of the key file, apart from the backups.`,
		Example: `  mcsync backup monday.db --server hub.example:9031 --tls --client-token-file ada.token

  # On the server's machine, as its user.
  mcsync backup monday.db --data-dir /var/lib/mcsync

  # All of an outside etcd, as "etcdctl snapshot save" would.
  mcsync backup monday.db --etcd-endpoints http://etcd:2379`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" || args[0] == "-" {
				return usageError(cmd, errors.New("backup takes one file to write"))
			}
			return nil
		},
		ValidArgsFunction: fileAt(0),
		RunE: func(cmd *cobra.Command, args []string) error {
			source, err := chooseBackupSource(cmd.Flags(), p.Getenv, config)
			if err != nil {
				return usageError(cmd, err)
			}
			ctx, stop := catchFirstSignal(cmd.Context())
			defer stop()
			var saved server.Copy
			var origin string
			switch source {
			case fromServer:
				target := endpointOf(cmd, p)
				origin = "the server at " + string(target.address)
				saved, err = downloadBackup(ctx, target, args[0])
			case fromFolder:
				origin = "the data folder " + config.DataDir
				saved, err = server.Backup(ctx, config, args[0])
			case fromOutsideEtcd:
				origin = "the etcd at " + strings.Join(config.Etcd.Endpoints, ",")
				saved, err = server.Backup(ctx, config, args[0])
			}
			if err != nil {
				return err
			}
			say(p.Stdout, fmt.Sprintf("Saved %d KiB to %s\nIt is from %s\n%s", saved.Bytes>>10, view.Clean(args[0]), view.Clean(origin), needsKeys(saved)))
			return nil
		},
	}
	addEndpointFlags(cmd.Flags())
	addStoreFlags(cmd.Flags(), p, &config)
	return cmd
}

func newRestore(p Process) *cobra.Command {
	var config server.Config
	cmd := &cobra.Command{
		Use:   "restore [FILE]",
		Short: "Bring a backup back",
		Long: `Make the embedded etcd's data in --data-dir from a backup. The folder must hold
no data yet. An outside etcd is restored with its own tools: afterwards, and before
any server starts, run this command with --etcd-endpoints and no FILE.

The clusters may have moved on since the backup, so every application is held: no
run resumes, and no drift is corrected, until its next apply, retry or uninstall.`,
		Example: `  mcsync restore monday.db --data-dir /var/lib/mcsync

  # After "etcdutl snapshot restore".
  mcsync restore --etcd-endpoints http://etcd:2379`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return usageError(cmd, errors.New("restore takes one file"))
			}
			return nil
		},
		ValidArgsFunction: fileAt(0),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			ctx, stop := catchFirstSignal(cmd.Context())
			defer stop()
			var restored server.Copy
			switch outside := len(config.Etcd.Endpoints) > 0; {
			case outside && len(args) > 0:
				return usageError(cmd, errors.New("an outside etcd is restored with etcdutl snapshot restore; then run this command with no file"))
			case outside:
				restored, err = server.Hold(ctx, config.Etcd)
			case len(args) == 0 || args[0] == "":
				return usageError(cmd, errors.New("restore takes a backup's file, or --etcd-endpoints"))
			default:
				if restored, err = server.Restore(ctx, config, args[0]); err == nil {
					say(p.Stdout, view.Clean("Restored "+args[0]+" to "+config.DataDir)+"\n")
				}
			}
			if err == nil {
				say(p.Stdout, needsKeys(restored)+heldApps(restored)+suspendedSources(restored))
			}
			return err
		},
	}
	addStoreFlags(cmd.Flags(), p, &config)
	return cmd
}

func addStoreFlags(flags *pflag.FlagSet, p Process, config *server.Config) {
	flags.SortFlags = false
	flags.StringVar(&config.DataDir, "data-dir", defaultDataDir(p.Getenv), "`folder` for the embedded etcd")
	addEtcdFlags(flags, &config.Etcd)
}

func addEtcdFlags(flags *pflag.FlagSet, config *etcd.Config) {
	flags.StringSliceVar(&config.Endpoints, "etcd-endpoints", nil, "`URLs` of an etcd to use instead of the embedded one")
	flags.StringVar(&config.CAFile, "etcd-ca-file", "", "`file` with the authority that signed etcd's certificate")
	flags.StringVar(&config.CertFile, "etcd-cert-file", "", "`file` with a client certificate for etcd")
	flags.StringVar(&config.KeyFile, "etcd-key-file", "", "`file` with that certificate's key")
	flags.StringVar(&config.Username, "etcd-username", "", "`name` to log in to etcd with")
	flags.StringVar(&config.Password, "etcd-password", "", "its `password`; prefer MCSYNC_ETCD_PASSWORD, which ps does not show")
}

func needsKeys(c server.Copy) string {
	if len(c.Keys) == 0 {
		return ""
	}
	return view.Clean("A server needs the key file too, with key "+strings.Join(c.Keys, " and key ")) + "\n"
}

func heldApps(c server.Copy) string {
	if len(c.Held) == 0 {
		return "No application needs to be held\n"
	}
	text := "These are held until their next apply, retry or uninstall, since their clusters may have moved on:\n"
	for _, name := range c.Held {
		text += "  " + view.Clean(name) + "\n"
	}
	return text
}

func suspendedSources(c server.Copy) string {
	if len(c.Suspended) == 0 {
		return ""
	}
	return "These sources are suspended until `mcsync source resume`, since their newest commits may have been rolled back:\n  " + view.Clean(strings.Join(c.Suspended, ", ")) + "\n"
}
