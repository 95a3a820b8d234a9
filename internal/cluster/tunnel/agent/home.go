package agent

import (
	"errors"
	"fmt"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/cluster/credentials"
	"github.com/mcsync/mcsync/internal/cluster/kube"
)

// openHome returns the agent's own cluster, under any name.
func openHome(kubeconfig string, requestTimeout time.Duration) (cluster.Connector, error) {
	if kubeconfig != "" {
		return kube.NewFile(kubeconfig, requestTimeout), nil
	}
	config, err := rest.InClusterConfig()
	if errors.Is(err, rest.ErrNotInCluster) {
		return nil, errors.New("the agent is not running in a pod; pass --kubeconfig")
	} else if err != nil {
		return nil, fmt.Errorf("the pod's service account: %w", err)
	}
	return podHome(config, requestTimeout)
}

func podHome(config *rest.Config, requestTimeout time.Duration) (inPod, error) {
	config.Proxy = credentials.NoProxy
	conn, err := kube.NewDirect(config, requestTimeout)
	return inPod{conn}, err
}

// inPod needs no reloading, since client-go reads the service account's token again by itself.
type inPod struct{ *kube.Direct }

func (p inPod) Connect(cluster.Target) (cluster.Conn, error) { return p.Direct, nil }
