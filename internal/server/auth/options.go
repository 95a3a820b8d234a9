package auth

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcsync/mcsync/internal/model/gitops"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// optionsOf words a request's options for the audit log, much as the command line has them.
func optionsOf(request any) (options []string) {
	note := func(given bool, word string) {
		if given {
			options = append(options, word)
		}
	}
	labels := func(set map[string]string) {
		for _, key := range slices.Sorted(maps.Keys(set)) {
			options = append(options, key+"="+set[key])
		}
	}
	switch r := request.(type) {
	case interface{ GetForce() bool }:
		note(r.GetForce(), "force")
	case interface{ GetHeader() *mcsyncv1.ApplyHeader }:
		note(r.GetHeader().GetPruneClusters(), "prune-clusters")
		note(r.GetHeader().GetBundle().GetTakeOver(), "take-over")
		note(r.GetHeader().GetBundle().GetRecreate(), "recreate")
	case *mcsyncv1.ApplyRequest:
		note(slices.ContainsFunc(r.GetApps(), (*mcsyncv1.App).GetTakeOver), "take-over")
		note(slices.ContainsFunc(r.GetApps(), (*mcsyncv1.App).GetRecreate), "recreate")
	case *mcsyncv1.RollbackRequest:
		note(r.GetTo() != 0, fmt.Sprint("to ", r.GetTo()))
		note(r.GetApp() != "", "app "+r.GetApp())
	case *mcsyncv1.GetFilesRequest:
		note(r.GetRevision() != 0, fmt.Sprint("revision ", r.GetRevision()))
	case *mcsyncv1.GetLogsRequest:
		note(r.GetScope().GetApp() != "", "app "+r.GetScope().GetApp())
		note(r.GetScope().GetResource() != "", "resource "+r.GetScope().GetResource())
		note(r.GetScope().GetPod() != "", "pod "+r.GetScope().GetPod())
		note(r.GetFollow(), "follow")
	case *mcsyncv1.ApproveStageRequest:
		options = append(options, "stage "+r.GetStage(), fmt.Sprint("revision ", r.GetRevision()))
	case *mcsyncv1.HoldClustersRequest:
		note(r.GetApp() != "", "app "+r.GetApp())
		note(r.GetSelector() != "", "selector "+r.GetSelector())
		note(r.GetHandsOff(), "hands-off")
		note(r.GetDuration() != nil, fmt.Sprint("for ", r.GetDuration().AsDuration()))
	case *mcsyncv1.UnholdClustersRequest:
		note(r.GetApp() != "", "app "+r.GetApp())
		note(r.GetSelector() != "", "selector "+r.GetSelector())
	case *mcsyncv1.CordonClusterRequest:
		note(r.GetDrain(), "drain")
		note(r.GetDuration() != nil, fmt.Sprint("for ", r.GetDuration().AsDuration()))
	case *mcsyncv1.AddWindowRequest:
		w := r.GetWindow()
		options = append(options, "window "+w.GetName(), "selector "+w.GetSelector(), fmt.Sprintf("allow %q", w.GetAllow()), fmt.Sprintf("deny %q", w.GetDeny()))
		note(r.GetReplace(), "replace")
	case *mcsyncv1.RemoveWindowRequest:
		options = append(options, "window "+r.GetName())
	case *mcsyncv1.PromoteRolloutRequest:
		note(r.GetAll(), "all")
		note(r.GetStep() != 0, fmt.Sprint("step ", r.GetStep()))
		note(r.IfRevision != nil, fmt.Sprint("if-revision ", r.GetIfRevision()))
	case *mcsyncv1.TriggerPlanRequest:
		note(r.GetSelector() != "", "selector "+r.GetSelector())
		for _, name := range slices.Sorted(maps.Keys(r.GetParams())) {
			options = append(options, "set "+name) // The value may be a secret one, which is about to be refused.
		}
	case *mcsyncv1.SetSecretRequest:
		options = append(options, "secret "+r.GetName())
		note(len(r.GetApplications()) > 0, "for "+strings.Join(r.GetApplications(), ","))
		note(r.GetSelector() != "", "selector "+r.GetSelector())
	case *mcsyncv1.RemoveSecretRequest:
		options = append(options, "secret "+r.GetName())
		note(r.GetSelector() != "", "selector "+r.GetSelector())
	case *mcsyncv1.AddSourceRequest:
		// One that is refused may hold a token.
		address, err := gitops.ParseAddress(r.GetUrl())
		note(err == nil, "url "+address.String())
		note(cmp.Or(r.GetRef(), address.Ref) != "", "ref "+cmp.Or(r.GetRef(), address.Ref))
		note(r.GetPath() != "", "path "+r.GetPath())
		note(len(r.GetHosts()) > 0, "allow-host "+strings.Join(r.GetHosts(), ","))
		note(r.GetReplace(), "replace")
		note(r.GetPruneClusters(), "prune-clusters")
		note(r.GetTakeOver(), "take-over")
		note(r.GetRecreate(), "recreate")
	case *mcsyncv1.ConfirmSourceRequest:
		options = append(options, "commit "+r.GetCommit())
	case *mcsyncv1.AddClusterRequest:
		note(r.GetPull(), "pull")
		note(r.GetReplace(), "replace")
		labels(r.GetLabels())
	case *mcsyncv1.LabelClusterRequest:
		labels(r.GetSet())
		for _, key := range r.GetRemove() {
			options = append(options, key+"-")
		}
	}
	return options
}
