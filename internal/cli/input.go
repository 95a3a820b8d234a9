package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/internal/appfile"
	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// files are the paths that -f gives.
type files []string

func (f *files) addFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP((*[]string)(f), "filename", "f", nil, "app file, manifest or folder; the `path` - is stdin; may be repeated")
}

func (f files) require(cmd *cobra.Command) error {
	if len(f) == 0 {
		return usageError(cmd, fmt.Errorf("%s needs -f, with an app file or manifests", cmd.Name()))
	}
	return nil
}

// driftPolicy is what --drift gives.
type driftPolicy string

const (
	reportDrift  driftPolicy = "report"
	correctDrift driftPolicy = "correct"
)

// input is the application that a command's flags describe.
type input struct {
	// request is set before the command runs.
	request *mcsyncv1.ApplyRequest
}

func newInput(cmd *cobra.Command, p Process) *input {
	var paths files
	var given appfile.Flags
	flags := cmd.Flags()
	flags.SortFlags = false
	paths.addFlag(cmd)
	flags.StringVar(&given.Name, "name", "", "the application's `name`")
	flags.StringSliceVar(&given.Clusters, "clusters", nil, "clusters for plain manifests, as `names` with commas between")
	flags.StringVarP(&given.Namespace, "namespace", "n", "", "where objects go that `name` no namespace")
	flags.BoolVar(&given.TakeOver, "take-over", false, "own the objects that exist already, so that an uninstall deletes them")
	flags.BoolVar(&given.Recreate, "recreate", false, "delete and create an object whose immutable fields must change")
	var drift driftPolicy
	addChoice(cmd, &drift, "drift", "", "what to do when an object is changed on its cluster (default the app file's, or report)", reportDrift, correctDrift)
	announce(cmd, "name", "take-over", "recreate", "drift")

	// This comes before signals are caught, so that Ctrl-C ends a wait for stdin.
	in := &input{}
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		if err := paths.require(cmd); err != nil {
			return err
		}
		// A count in the variable is for the sandbox. As a name, it would prune the real clusters.
		if !flags.Changed("clusters") && len(given.Clusters) == 1 && isCount(given.Clusters[0]) {
			given.Clusters = nil
		}
		if drift != "" {
			given.CorrectDrift = new(drift == correctDrift)
		}
		in.request, err = loadRequest(paths, p.Stdin, given)
		return err
	}
	return in
}

// loadRequest finds every fault that it can without a server.
func loadRequest(paths []string, stdin io.Reader, given appfile.Flags) (*mcsyncv1.ApplyRequest, error) {
	spec, err := appfile.Load(paths, stdin, given)
	if err != nil {
		return nil, err
	}
	if _, err := spec.Tree(); err != nil {
		return nil, err
	}
	request := &mcsyncv1.ApplyRequest{Name: spec.Name, Namespace: spec.Namespace, Kinds: wire.FromKindRules(spec.Kinds)}
	for _, app := range spec.Apps {
		contents := make([]*mcsyncv1.File, len(app.Files))
		for i, file := range app.Files {
			contents[i] = &mcsyncv1.File{Name: file.Name, Content: file.Content}
		}
		request.Apps = append(request.Apps, &mcsyncv1.App{
			Name: app.Name, Clusters: app.Clusters, Files: contents,
			TakeOver: app.Policy.TakeOver, Recreate: app.Policy.Recreate, CorrectDrift: app.Policy.CorrectDrift,
		})
	}
	if size := proto.Size(request); size > server.MaxMessageBytes {
		return nil, fmt.Errorf("%s: its manifests take %d bytes, and the limit is %d; split it into several applications",
			spec.Name, size, server.MaxMessageBytes)
	}
	return request, nil
}
