// Package notice has what people are told of, as plain values, and decides when an application's health is news.
//
// These types are stored as JSON, and a webhook gets a [Notice] as it is stored.
package notice

import (
	"fmt"
	"time"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// Kind is what has happened.
type Kind string

// The kinds.
const (
	Ready              Kind = "Ready"
	Failed             Kind = "Failed"
	RolledBack         Kind = "RolledBack"
	ApprovalWanted     Kind = "ApprovalWanted"
	ConfirmationWanted Kind = "ConfirmationWanted"
	Degraded           Kind = "Degraded"
	Recovered          Kind = "Recovered"
	Drifted            Kind = "Drifted"
	SourceFailing      Kind = "SourceFailing"
	SourceRecovered    Kind = "SourceRecovered"
	ClusterLost        Kind = "ClusterLost"
	// Test is only ever sent on request, and is not stored.
	Test Kind = "Test"
)

// Kinds are those that a receiver can choose from.
var Kinds = []Kind{Ready, Failed, RolledBack, ApprovalWanted, ConfirmationWanted, Degraded, Recovered, Drifted, SourceFailing, SourceRecovered, ClusterLost}

// Notice tells of one cause, however many clusters or applications that touches. It holds no secret.
type Notice struct {
	// ID is the same each time that the notice is sent.
	ID   string    `json:"id"`
	Time time.Time `json:"time"`
	Kind Kind      `json:"kind"`
	// Applications has one name, unless the cause is a cluster or a repository. An orchestrator's goes by its context's id.
	Applications []string `json:"applications,omitempty"`
	// Revision is the one that the notice is about. For RolledBack, that is the one which was taken back.
	Revision int64 `json:"revision,omitempty"`
	// Repository and Commit are set for what has come from a source.
	Repository string `json:"repository,omitempty"`
	Commit     string `json:"commit,omitempty"`
	// Clusters are the first [MaxClusters] of those that it is about, and ClusterCount counts them all.
	Clusters     []string `json:"clusters,omitempty"`
	ClusterCount int      `json:"clusterCount,omitempty"`
	Message      string   `json:"message,omitempty"`
}

// MaxClusters bounds [Notice.Clusters].
const MaxClusters = 100

// On returns the notice with the clusters that it is about.
func (n Notice) On(clusters []string) Notice {
	n.Clusters, n.ClusterCount = clusters[:min(len(clusters), MaxClusters)], len(clusters)
	return n
}

// Title is one line that says what has happened. It holds only names, numbers and our own words.
func (n Notice) Title() string {
	name, revision, commit := spell.Some(n.Applications, 3), fmt.Sprintf("revision %d", n.Revision), "commit "+gitops.Short(n.Commit)
	if n.Commit != "" {
		revision += " (" + commit + ")"
	}
	switch n.Kind {
	case Ready:
		return fmt.Sprintf("%s: %s is Ready on %s", name, revision, n.where())
	case Failed:
		return fmt.Sprintf("%s: %s has failed", name, revision)
	case RolledBack:
		return fmt.Sprintf("%s: %s was rolled back", name, revision)
	case ApprovalWanted:
		return fmt.Sprintf("%s: %s waits for approval", name, revision)
	case ConfirmationWanted:
		return fmt.Sprintf("%s: %s waits to be confirmed", name, commit)
	case Degraded:
		return fmt.Sprintf("%s is Degraded on %s", name, n.where())
	case Recovered:
		return name + " has recovered"
	case Drifted:
		return fmt.Sprintf("%s has drifted on %s", name, n.where())
	case SourceFailing:
		if n.Commit == "" {
			return name + ": the source is failing"
		}
		return fmt.Sprintf("%s: %s cannot be applied", name, commit)
	case SourceRecovered:
		if n.Commit == "" {
			return name + ": the source has recovered"
		}
		return fmt.Sprintf("%s: the source has recovered, and %s is Ready", name, revision)
	case ClusterLost:
		return n.where() + " cannot be reached"
	default:
		return "This is a test from mcsync"
	}
}

func (n Notice) where() string {
	if n.ClusterCount == 0 || n.ClusterCount > 3 {
		return fmt.Sprintf("%d clusters", n.ClusterCount)
	}
	return spell.Some(n.Clusters, 3)
}
