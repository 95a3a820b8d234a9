// Package appcontext reads and writes AppContexts: trees in etcd that say which
// resources of which apps belong on which clusters, with a status at each level.
//
//	composite app → app → cluster → resource
//
// An orchestrator builds a [Tree], writes it with [Store.Create], and passes its
// [ID] to a server's InstallApp. It follows the outcome with [Store.Watch], or
// reads it with [Store.Status] and [Store.Query].
//
// The keys and values are those of ONAP multicloud-k8s and EMCO, so a Store also
// reads what their orchestrators and their rsync wrote. The package imports
// neither client-go nor any of their protobuf definitions.
package appcontext
