package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/artifact"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// sourceAdd is what the flags of `source add` give.
type sourceAdd struct {
	request  *mcsyncv1.AddSourceRequest
	git, oci string
	interval time.Duration
	params   params
	policies policies
	// files are the paths of those that hold credentials.
	files       []credentialFile
	chartLogins []string
}

// A credentialFile is a flag, and the field that its file's text goes to.
type credentialFile struct {
	flag string
	into *string
}

func newSourceAdd(p Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "add NAME (--git URL --path PATH | --oci URL)",
		Short: "Have an application follow a repository",
		Long: `Have the application NAME follow a repository, and wait for its first apply.

PATH is what "mcsync apply -f" would be given at the top of a checkout: an app file,
a folder of manifests, a chart or a kustomization. The flags of apply say the rest.
With --oci, the repository holds what "mcsync push" has stored.

The server applies with your grants, as they are at each apply. It reaches only the
hosts in its --source-hosts and, if you are an admin, those that you name here.
Credentials are stored encrypted, and no command prints them.`,
		Example: `  # Follow the default branch of a public repository.
  mcsync source add shop --git https://git.example.com/team/shop.git --path deploy/app.yaml

  # Follow the highest 1.x tag, over SSH.
  mcsync source add shop --git git@git.example.com:team/shop.git --ref '^1' --path deploy/app.yaml \
    --ssh-key-file deploy-key --known-hosts-file known_hosts

  # Follow an artifact's tag.
  mcsync source add shop --oci oci://registry.example.com/apps/shop:stable`,
	}
	a := &sourceAdd{request: &mcsyncv1.AddSourceRequest{Login: &mcsyncv1.Login{}}, interval: gitops.DefaultInterval}
	a.addFlags(cmd)
	return followingSource(cmd, p, func(ctx context.Context, c *client, name string) (sourceAnswer, error) {
		if err := a.complete(cmd, name, p.Stdin); err != nil {
			return nil, err
		}
		return c.sources().AddSource(ctx, a.request)
	})
}

func (a *sourceAdd) addFlags(cmd *cobra.Command) {
	flags, r := cmd.Flags(), a.request
	flags.SortFlags = false
	flags.StringVar(&a.git, "git", "", "the Git repository's `URL`, for HTTPS or SSH")
	flags.StringVar(&a.oci, "oci", "", "the OCI repository's `URL`, which may end in a tag or a digest")
	flags.StringVar(&r.Ref, "ref", "", "a branch, a tag, a range of versions such as ^1.2, or a commit (default the remote's HEAD, or the tag latest)")
	flags.StringVar(&r.Path, "path", "", "app file, folder, chart or kustomization, as a `path` in the repository")
	flags.Var((*duration)(&a.interval), "interval", "how often to poll")
	flags.BoolVar(&r.Replace, "replace", false, "replace the source that the application has; nothing that it was given is kept")

	flags.StringVar(&r.Login.Username, "repo-user", "", "the user's `name` that goes with the token")
	file := func(into *string, name, usage string) {
		flags.String(name, "", "`file` with "+usage)
		a.files = append(a.files, credentialFile{name, into})
	}
	file(&r.Login.Password, "repo-token-file", "a token or a password, for HTTPS or the registry")
	file(&r.Ca, "repo-ca-file", "authorities to trust besides the system's, for the repository and for charts")
	file(&r.SshKey, "ssh-key-file", "a private SSH key that has no passphrase")
	file(&r.KnownHosts, "known-hosts-file", "the SSH host's keys, as ssh-keyscan prints them")
	file(&r.SopsKeys, "sops-key-file", "the age identities that decrypt the repository's SOPS files")
	file(&r.WebhookSecret, "webhook-secret-file", "the secret that the forge signs its calls to /hooks/NAME with")
	flags.StringSliceVar(&r.Hosts, "allow-host", nil, "`hosts` that it may reach for charts and redirects; only for an admin")
	flags.StringArrayVar(&a.chartLogins, "chart-login", nil, "a login for a host of charts, as `USER@HOST=FILE`, where FILE has the password; may be repeated")
	addPlainHTTP(cmd, &r.PlainHttp)

	addPlacement(cmd, &r.Clusters, &r.Selector, &r.Namespace)
	a.params.addFlags(cmd)
	flags.StringArrayVar(&r.Values, "values", nil, "values for a chart that has no app file, as a `path` in the repository; may be repeated")
	a.policies.addPolicies(cmd)
	announce(cmd, "values", "ref", "path", "replace", "repo-token-file", "ssh-key-file", "sops-key-file")
}

func (a *sourceAdd) complete(cmd *cobra.Command, name string, stdin io.Reader) (err error) {
	r := a.request
	switch {
	case (a.git == "") == (a.oci == ""):
		return usageError(cmd, errors.New("add needs either --git or --oci"))
	case artifact.IsURL(a.git), a.oci != "" && !artifact.IsURL(a.oci):
		return usageError(cmd, errors.New("a URL that begins with oci:// goes with --oci, and any other with --git"))
	case a.git != "" && r.Path == "":
		return usageError(cmd, errors.New("--git needs --path; a dot is the top of the repository"))
	case cmd.Flags().Changed("ref") && r.Ref == "":
		// An unset shell variable must not put production on the default branch.
		return usageError(cmd, errors.New("--ref is empty; leave it out for the remote's HEAD"))
	}
	r.Name, r.Url, r.Interval, r.Clusters = name, cmp.Or(a.git, a.oci), durationpb.New(a.interval), namedClusters(cmd, r.Clusters)
	r.Drift, r.TakeOver, r.Recreate, r.PruneClusters = string(a.policies.drift), a.policies.takeOver, a.policies.recreate, a.policies.pruneClusters
	for _, f := range a.files {
		if flag := cmd.Flag(f.flag); flag.Changed || flag.Value.String() != "" {
			if *f.into, err = readCredential(flag.Value.String(), stdin); err != nil {
				return fmt.Errorf("--%s: %w", f.flag, err)
			}
		}
	}
	r.ChartLogins = map[string]*mcsyncv1.Login{}
	for _, given := range a.chartLogins {
		m := chartLogin.FindStringSubmatch(given)
		if m == nil {
			return usageError(cmd, errors.New("--chart-login takes a user, a host and the file with the password, as in ci@charts.example.com=password.txt"))
		}
		r.ChartLogins[m[2]] = &mcsyncv1.Login{Username: m[1]}
		if r.ChartLogins[m[2]].Password, err = readCredential(m[3], stdin); err != nil {
			return fmt.Errorf("--chart-login for %s: %w", m[2], err)
		}
	}
	r.Params, err = a.params.read(cmd)
	return err
}

var chartLogin = regexp.MustCompile(`^([^=]+)@([^@=]+)=(.+)$`)

// readCredential reads a text that has no use for the space around it, nor for carriage returns.
func readCredential(path string, stdin io.Reader) (string, error) {
	text, err := readValueFrom(path, stdin, gitops.MaxSpecBytes)
	switch text = strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")); {
	case err != nil:
		return "", err
	case text == "":
		return "", errors.New("the file is empty")
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return "", errors.New("the file is not UTF-8 text")
	}
	return text, nil
}
