package registry

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster/credentials"
	"github.com/mcsync/mcsync/internal/cluster/kube"
	"github.com/mcsync/mcsync/internal/model/errclass"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// Add stores a cluster's kubeconfig, and sets labels beside those that the name has. It returns them all.
func (f *Registry) Add(ctx context.Context, name string, kubeconfig []byte, labels map[string]string, replace bool) (map[string]string, error) {
	if err := checkNew(name, labels); err != nil {
		return nil, err
	}
	if len(f.config.Keys) == 0 {
		return nil, refused("cluster %s: the server has no key to encrypt a kubeconfig with; start it with --key-file", name)
	}
	plain, err := f.admit(kubeconfig)
	if err != nil {
		return nil, invalid("cluster %s: the kubeconfig is refused: %v", name, err)
	}
	return f.register(ctx, name, storedCredentials{kubeconfig: f.config.Keys.Seal(kubeconfigPrefix+name, plain)}, labels, replace)
}

func checkNew(name string, labels map[string]string) error {
	if err := CheckName(name); err != nil {
		return err
	}
	if err := CheckLabels(labels, nil); err != nil {
		return fmt.Errorf("cluster %s: %w", name, err)
	}
	return nil
}

// register gives a cluster one kind of credentials, and takes away the other.
func (f *Registry) register(ctx context.Context, name string, next storedCredentials, labels map[string]string, replace bool) (map[string]string, error) {
	if f.folder.Has(name) {
		return nil, refused("cluster %s is in the server's kubeconfig folder; change its file there, or choose another name", name)
	}
	e, err := f.update(ctx, name, func(e *entry) error {
		switch {
		case replace || !e.exist():
		case e.agent != nil && next.agent == nil:
			return refused("cluster %s exists, and has an agent; pass --replace to reach it by a kubeconfig instead", name)
		case e.agent == nil && next.agent != nil:
			return refused("cluster %s exists, and has a kubeconfig; pass --replace to reach it by an agent instead", name)
		default:
			return refused("cluster %s exists; pass --replace to give it new credentials", name)
		}
		e.storedCredentials, e.Removed = next, false
		return e.relabel(name, labels, nil)
	})
	return e.Labels, err
}

// admit returns the part of a kubeconfig that is to be stored.
func (f *Registry) admit(kubeconfig []byte) ([]byte, error) {
	raw, err := vet(kubeconfig, f.config.AllowExec)
	if err != nil {
		return nil, err
	}
	conn, err := kube.FromKubeconfig(raw, f.config.RequestTimeout)
	if err != nil {
		return nil, err
	}
	conn.Close()
	plain, err := clientcmd.Write(*raw)
	if err != nil {
		return nil, credentials.ErrNotKubeconfig
	}
	// Aliases and indentation may have made it too large to be read back.
	_, err = vet(plain, f.config.AllowExec)
	return plain, err
}

// Label sets and removes labels, and returns all that the cluster then has.
func (f *Registry) Label(ctx context.Context, name string, set map[string]string, remove []string) (map[string]string, error) {
	if err := CheckLabels(set, remove); err != nil {
		return nil, err
	}
	e, err := f.update(ctx, name, func(e *entry) error {
		if !e.exist() && !f.inFolder(name) {
			return unknown(name)
		}
		e.Removed = false
		return e.relabel(name, set, remove)
	})
	return e.Labels, err
}

func (e *entry) relabel(name string, set map[string]string, remove []string) error {
	labels := map[string]string{}
	maps.Copy(labels, e.Labels)
	maps.Copy(labels, set)
	for _, key := range remove {
		delete(labels, key)
	}
	if e.Labels = labels; len(labels) > maxLabels {
		return invalid("cluster %s would have %d labels, and may have %d", name, len(labels), maxLabels)
	}
	return nil
}

// Remove forgets a cluster on which holders, which name apps, have objects. Where
// the folder has the name too, only the registry's credentials go, and stays is set.
func (f *Registry) Remove(ctx context.Context, name string, holders []string, force bool) (stays bool, err error) {
	// A folder that cannot be read must not pass for one without the file.
	if err := f.listFolder(); err != nil {
		return false, err
	}
	_, err = f.update(ctx, name, func(e *entry) error {
		switch stays = f.inFolder(name); {
		case stays && !e.exist():
			return refused("cluster %s is in the server's kubeconfig folder; delete its file there first", name)
		case stays:
			e.storedCredentials = storedCredentials{}
		case !e.exist() && len(e.Labels) == 0 && len(holders) == 0 && e.pin.ID == "":
			return unknown(name)
		case len(holders) > 0 && !force:
			return refused("cluster %s holds objects of %s; take them off it first, or pass --force to leave them there. To rename it, first add it under the new name, and move them to that", name, spell.Some(holders, 10))
		default:
			*e = entry{record: record{Removed: force}}
		}
		return nil
	})
	return stays, err
}

// inFolder goes by the listing, as the set of clusters does, and not by what Connect would open.
func (f *Registry) inFolder(name string) bool {
	if f.listFolder() != nil {
		return f.folder.Has(name)
	}
	_, files := f.view()
	return slices.Contains(files, name)
}

func unknown(name string) error {
	return errclass.New(appcontext.ErrNotFound, fmt.Sprintf("cluster %.80q is unknown", name))
}
