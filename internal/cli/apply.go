package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/internal/appfile"
	"github.com/mcsync/mcsync/internal/server"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func newApply(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "apply -f PATH",
		Short: "Install or update an application",
		Long: `Install an application on its clusters, and wait until every resource is applied.

PATH is an app file, which names the application, its parts and their clusters.
Or it is plain manifests, and --name and --clusters say the rest. Under a name
that is in use, apply makes the next revision, and deletes what that leaves out.

The server does the work: Ctrl-C and --timeout end only the waiting.`,
		Example: `  # Install the composite application that an app file describes.
  mcsync apply -f examples/shop/app.yaml

  # Install plain manifests on two clusters.
  mcsync apply -f examples/shop/namespace.yaml -f examples/shop/web \
    --name web --clusters c1,c2

  # Read them from a pipe.
  echo '{apiVersion: v1, kind: ConfigMap, metadata: {name: hello}}' |
    mcsync apply -f - --name hello --clusters c1 -n default`,
		Args: noArguments,
	}
	var paths []string
	var given appfile.Flags
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVarP(&paths, "filename", "f", nil, "app file, manifest or folder; the `path` - is stdin; may be repeated")
	flags.StringVar(&given.Name, "name", "", "the application's `name`")
	flags.StringSliceVar(&given.Clusters, "clusters", nil, "clusters for plain manifests, as `names` with commas between")
	flags.StringVarP(&given.Namespace, "namespace", "n", "", "where objects go that `name` no namespace")
	f := newFollower(cmd, p)

	// This comes before signals are caught, so that Ctrl-C ends a wait for stdin.
	var request *mcsyncv1.ApplyRequest
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		if len(paths) == 0 {
			return usageError(cmd, errors.New("apply needs -f, with an app file or manifests"))
		}
		request, err = loadRequest(paths, p.Stdin, given)
		return err
	}
	return withClient(cmd, p, func(ctx context.Context, c *client, _ []string) error {
		response, err := c.Apply(ctx, request)
		if err != nil {
			return err
		}
		return f.follow(ctx, c, request.GetName(), response.GetContext())
	})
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
	request := &mcsyncv1.ApplyRequest{Name: spec.Name, Namespace: spec.Namespace}
	for _, app := range spec.Apps {
		files := make([]*mcsyncv1.File, len(app.Files))
		for i, file := range app.Files {
			files[i] = &mcsyncv1.File{Name: file.Name, Content: file.Content}
		}
		request.Apps = append(request.Apps, &mcsyncv1.App{Name: app.Name, Clusters: app.Clusters, Files: files})
	}
	if size := proto.Size(request); size > server.MaxMessageBytes {
		return nil, fmt.Errorf("%s: its manifests take %d bytes, and the limit is %d; split it into several applications",
			spec.Name, size, server.MaxMessageBytes)
	}
	return request, nil
}
