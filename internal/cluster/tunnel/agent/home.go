package agent

import (
	"errors"
	"fmt"
	"time"

	"k8s.io/client-go/rest"

	"github.com/mcsync/mcsync/internal/cluster"
)

// openHome returns the agent's own cluster, under any name.
func openHome(kubeconfig string, requestTimeout time.Duration) (cluster.Connector, error) {
	if kubeconfig != "" {
		return cluster.NewFile(kubeconfig, requestTimeout), nil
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
	config.Proxy = cluster.NoProxy
	conn, err := cluster.NewDirect(config, requestTimeout)
	return inPod{conn}, err
}

// inPod needs no reloading, since client-go reads the service account's token again by itself.
type inPod struct{ *cluster.Direct }

func (p inPod) Connect(cluster.Target) (cluster.Conn, error) { return p.Direct, nil }
