package cluster

import "github.com/mcsync/mcsync/appcontext"

// Target names a cluster, and the credentials to reach it with.
type Target struct {
	Name string
	Account
}

// Account says which of an orchestrator's credentials for a cluster are meant.
// The zero Account is the main ones.
type Account struct {
	// Tenant is set for a context that may use only its tenant's credentials.
	Tenant bool `json:",omitempty"`
	// Namespace is the one that the credentials are filed under. Empty means "default".
	Namespace string `json:",omitempty"`
}

// NoTenant is the fault for a tenant's [Target] when only the cluster's main credentials are known.
func NoTenant() *Fault {
	return Fatal(appcontext.ReasonBadCredentials, "the context is a tenant's, and the server has only the cluster's main kubeconfig")
}

// Connector finds clusters. Connect is cheap, and is called for each attempt, so
// that new credentials take effect at once. Its errors are each a [*Fault].
type Connector interface {
	Connect(Target) (Conn, error)
	// Close ends the watches, and drops the idle connections.
	Close()
}
