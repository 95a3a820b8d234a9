package credentials

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	authv1 "k8s.io/client-go/pkg/apis/clientauthentication/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/internal/cluster"
)

const (
	maxProgramOutput = 1 << 20
	// maxRunning keeps a thousand clusters from starting a thousand interpreters.
	maxRunning = 16
	// programPatience is how long to keep trying a plugin that fails, since the service that it asks may be down
	// briefly.
	programPatience = 30 * time.Second
)

// running has a semaphore for each command, so that one that hangs holds up no other.
// The processes are the machine's, and so the bound is the whole program's.
var running sync.Map

// program is a credential plugin, ready to run.
type program struct {
	command   string
	args, env []string
	timeout   time.Duration
}

func newProgram(config *rest.Config, timeout time.Duration) (program, error) {
	spec := config.ExecProvider
	// v1 and v1beta1 have the same fields.
	info := authv1.ExecCredential{TypeMeta: metav1.TypeMeta{APIVersion: spec.APIVersion, Kind: "ExecCredential"}}
	if spec.ProvideClusterInfo {
		target, err := rest.ConfigToExecCluster(config)
		if err != nil {
			return program{}, err
		}
		info.Spec.Cluster = &authv1.Cluster{}
		if err := authv1.Convert_clientauthentication_Cluster_To_v1_Cluster(target, info.Spec.Cluster, nil); err != nil {
			return program{}, err
		}
	}
	encoded, err := json.Marshal(info)
	p := program{command: spec.Command, args: spec.Args, timeout: timeout}
	for _, v := range spec.Env {
		p.env = append(p.env, v.Name+"="+v.Value)
	}
	p.env = append(p.env, "KUBERNETES_EXEC_INFO="+string(encoded))
	return p, err
}

// run runs the program with no input. Its faults quote none of the output, because either stream may hold a
// credential.
func (p program) run(ctx context.Context) (*authv1.ExecCredentialStatus, *cluster.Fault) {
	shared, _ := running.LoadOrStore(p.command, semaphore.NewWeighted(maxRunning))
	slots, _ := shared.(*semaphore.Weighted)
	if err := slots.Acquire(ctx, 1); err != nil {
		return nil, cluster.Stopped(err)
	}
	defer slots.Release(1)
	ctx, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()

	out := &capped{full: cancel}
	cmd := exec.CommandContext(ctx, p.command, p.args...)
	// Our own variables hold etcd's password.
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "MCSYNC_") }), p.env...)
	cmd.Stdout = out
	cmd.WaitDelay = time.Second // for a child that it leaves holding the pipe
	detach(cmd)
	err := cmd.Run()
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case out.over:
		return nil, p.failed(fmt.Sprintf("printed more than %d MiB", maxProgramOutput>>20))
	case err == nil, errors.Is(err, exec.ErrWaitDelay):
		return p.parse(out.data)
	case ctx.Err() != nil:
		return nil, p.failed(fmt.Sprintf("did not finish in %v; it gets no input, so it must not ask for a login", p.timeout))
	case exited:
		return nil, p.failed(fmt.Sprintf("failed (%v); run it as the server's user to see why", exit))
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		return nil, p.failed("is not installed on the server").WithPatience(filePatience)
	default:
		return nil, p.failed("cannot be started on the server").WithPatience(filePatience)
	}
}

func (p program) parse(output []byte) (*authv1.ExecCredentialStatus, *cluster.Fault) {
	var answer authv1.ExecCredential
	if yaml.Unmarshal(output, &answer) != nil || answer.Status == nil || answer.Status.Token+answer.Status.ClientCertificateData == "" {
		return nil, p.failed("printed no ExecCredential with a token or a certificate")
	}
	return answer.Status, nil
}

func (p program) failed(how string) *cluster.Fault {
	message := fmt.Sprintf("the credential plugin %s %s", filepath.Base(p.command), how)
	return cluster.Transient(appcontext.ReasonBadCredentials, message).WithPatience(programPatience)
}

// capped collects output, and calls full when there is too much.
type capped struct {
	data []byte
	over bool
	full func()
}

func (c *capped) Write(p []byte) (int, error) {
	if c.over = c.over || len(c.data)+len(p) > maxProgramOutput; c.over {
		c.full()
	} else {
		c.data = append(c.data, p...)
	}
	return len(p), nil
}
