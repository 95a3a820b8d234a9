package cli

import (
	"fmt"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source"
)

// files are the paths that -f gives.
type files []string

func (f *files) addFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP((*[]string)(f), "filename", "f", nil, "app file, manifest, folder, chart, kustomization or oci:// artifact; the `path` - is stdin; may be repeated")
}

func (f files) require(cmd *cobra.Command) error {
	if len(f) == 0 {
		return usageError(cmd, fmt.Errorf("%s needs -f, with an app file or manifests", cmd.Name()))
	}
	return nil
}

func addValues(cmd *cobra.Command, paths *[]string) {
	cmd.Flags().StringArrayVar(paths, "values", nil, "`file` with values for a chart that has no app file; may be repeated")
	announce(cmd, "values")
}

// driftPolicy is what --drift gives.
type driftPolicy string

const (
	reportDrift  driftPolicy = "report"
	correctDrift driftPolicy = "correct"
)

// policies say what may be done to the clusters.
type policies struct {
	takeOver, recreate, pruneClusters bool
	drift                             driftPolicy
}

// input is the application that a command's flags describe.
type input struct {
	paths  files
	given  source.Flags
	params params
	policies

	// These are set before the command runs. The bundle always has a name. An export with hidden values has no definition.
	bundle     *bundle.Bundle
	definition *appfile.Definition
}

func newInput(cmd *cobra.Command, p Process) *input {
	in := &input{}
	flags := cmd.Flags()
	flags.SortFlags = false
	in.paths.addFlag(cmd)
	flags.StringVar(&in.given.Name, "name", "", "the application's `name`")
	addPlacement(cmd, &in.given.Clusters, &in.given.Selector, &in.given.Namespace)
	in.params.addFlags(cmd)
	addValues(cmd, &in.given.Values)
	addPlainHTTP(cmd, &in.given.PlainHTTP)
	announce(cmd, "name")
	// This comes before signals are caught, so that Ctrl-C ends a wait for stdin or for a chart.
	cmd.PreRunE = func(*cobra.Command, []string) error { return in.load(cmd, p) }
	return in
}

func addPlacement(cmd *cobra.Command, clusters *[]string, selector, namespace *string) {
	flags := cmd.Flags()
	flags.StringSliceVar(clusters, "clusters", nil, "clusters for what has no app file, as `names` with commas between")
	flags.StringVarP(selector, "selector", "l", "", "clusters for what has no app file, as a label `selector`")
	flags.StringVarP(namespace, "namespace", "n", "", "where objects go that `name` no namespace")
	announce(cmd, "selector")
}

// namedClusters drops a count that the variable has given. That is for the sandbox, and as a name it would prune the real clusters.
func namedClusters(cmd *cobra.Command, clusters []string) []string {
	if !cmd.Flags().Changed("clusters") && len(clusters) == 1 && isCount(clusters[0]) {
		return nil
	}
	return clusters
}

func (p *policies) addPolicies(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&p.takeOver, "take-over", false, "own the objects that exist already, so that an uninstall deletes them")
	flags.BoolVar(&p.recreate, "recreate", false, "delete and create an object whose immutable fields must change, unless it holds data")
	addChoice(cmd, &p.drift, "drift", "", "what to do when an object is changed on its cluster (default the app file's, or report)", reportDrift, correctDrift)
	flags.BoolVar(&p.pruneClusters, "prune-clusters", false, "remove apps from the clusters that their selectors no longer match")
	announce(cmd, "take-over", "recreate", "drift", "prune-clusters")
}

// load finds the faults of the files without a server.
func (in *input) load(cmd *cobra.Command, p Process) (err error) {
	if err := in.paths.require(cmd); err != nil {
		return err
	}
	in.given.Clusters, in.given.TakeOver, in.given.Recreate = namedClusters(cmd, in.given.Clusters), in.takeOver, in.recreate
	if in.drift != "" {
		in.given.CorrectDrift = new(in.drift == correctDrift)
	}
	if in.given.Params, err = in.params.read(cmd); err != nil {
		return err
	}
	var dir string
	if in.bundle, dir, err = source.Load(cmd.Context(), in.paths, p.Stdin, in.given); err != nil {
		return err
	}
	if in.bundle.ExportedRevision != 0 {
		return nil // Only the server has all of it.
	}
	if in.definition, err = appfile.Accept(in.bundle, dir); err != nil {
		return err
	}
	in.bundle.Name = in.definition.Name
	for name := range in.bundle.Files {
		if !utf8.ValidString(name) {
			return fmt.Errorf("%q: the file's name is not UTF-8; rename it", name)
		}
	}
	return nil
}
