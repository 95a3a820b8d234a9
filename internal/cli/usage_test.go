package cli

import (
	"net"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func TestBadUsage(t *testing.T) {
	tr := newTranscript(t)
	for _, line := range []string{
		"mcsync statsu",
		"mcsync status",
		"mcsync status a b",
		"mcsync status shop --wach",
		"mcsync status shop --state Broken",
		"mcsync list -o xml",
		"mcsync list --server localhost",
		"mcsync apply",
		"mcsync apply app.yaml",
		"mcsync apply -f testdata/manifests/missing.yaml --name a --clusters c1",
		"mcsync apply -f testdata/manifests/nameless.yaml --name a --clusters c1",
		"mcsync apply -f testdata/manifests/hello.yaml",
		"mcsync retry shop --wait soon",
		"mcsync status shop --health Fine",
		"mcsync status shop --objects",
		"mcsync apply -f testdata/greeter.yaml --drift fix",
		"mcsync serve --kinds testdata/manifests/hello.yaml",
		"mcsync retry shop --timeout=-1s",
		"MCSYNC_TIMEOUT=soon mcsync retry shop",
		"MCSYNC_FILENAME=testdata/manifests/nameless.yaml MCSYNC_NAME=a MCSYNC_CLUSTERS=c1 mcsync apply",
		"MCSYNC_LOG_LEVEL=loud mcsync serve",
		"mcsync serve --status-dialect onap",
		"mcsync serve --keep-revisions 0",
		"mcsync serve --etcd-quota 512",
		"mcsync serve --etcd-quota 1Gi --etcd-endpoints http://127.0.0.1:1",
		"mcsync serve --http-listen 9032",
		"mcsync serve --http-listen off --pprof",
		"mcsync serve --log-format xml",
		"mcsync sandbox --listen 127.0.0.1:0 --http-listen :0",
		"mcsync rollback shop --to 0",
		"MCSYNC_IF_REVISION=-1 mcsync rollback shop",
		"mcsync history",
		"mcsync diff",
		"mcsync diff -f testdata/manifests/nameless.yaml --name a --clusters c1",
		"MCSYNC_CLUSTERS=3 mcsync apply -f testdata/manifests/hello.yaml --name hello",
		"MCSYNC_CLUSTERS=paris,paris mcsync sandbox --listen 127.0.0.1:0",
		"mcsync sandbox --clusters 0",
		"mcsync sandbox --listen :0",
		"mcsync sandbox --clusters 2 --pull 3",
		"mcsync sandbox --pull=-1",
		"mcsync completion",
		"mcsync completion csh",
	} {
		tr.run(line)
	}
}

func TestValidate(t *testing.T) {
	tr := newTranscript(t)
	tr.run("mcsync validate -f ../../examples/shop/app.yaml")
	tr.run("mcsync validate -f - < testdata/manifests/hello.yaml")
	tr.run("mcsync validate -f testdata/manifests/faulty.yaml -f testdata/manifests/hello.yaml -f testdata/manifests/nameless.yaml")
	tr.run("mcsync validate")
}

// Commands that share a flag's name share its variable, so a value that is
// exported for one of them reaches the others.
func TestAVariableHasOneMeaning(t *testing.T) {
	// These are worded for each command, and take the same values in all.
	reworded := []string{"MCSYNC_APP", "MCSYNC_CLUSTER", "MCSYNC_CLUSTERS", "MCSYNC_LISTEN", "MCSYNC_RESOURCE", "MCSYNC_REVISION", "MCSYNC_SELECTOR", "MCSYNC_TO"}
	meanings := map[string]string{}
	for _, cmd := range newRoot(Process{Getenv: func(string) string { return "" }}).Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			// diff has one more format, which the other commands refuse by name.
			values := strings.Replace(flag.Value.Type(), "json|yaml|markdown", "json|yaml", 1)
			name, meaning := variableOf(flag), values+": "+flag.Usage
			if other, ok := meanings[name]; ok && other != meaning && !slices.Contains(reworded, name) {
				t.Errorf("%s is %q to %s, and elsewhere %q", name, meaning, cmd.Name(), other)
			}
			meanings[name] = meaning
		})
	}
}

func TestSandboxTakesACountOrNames(t *testing.T) {
	for text, want := range map[string]string{"1": "cluster c1", "12": "clusters c1 to c12", "paris,tokyo": "clusters paris, tokyo"} {
		var names clusterNames
		if err := names.Set(text); err != nil || describeClusters(names) != want {
			t.Errorf("%s: got %q, %v", text, names, err)
		}
	}
}

func TestBusyPort(t *testing.T) {
	busy, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	newTranscript(t).run("mcsync sandbox --listen " + busy.Addr().String())
}

func TestVersion(t *testing.T) {
	for _, line := range []string{"mcsync version", "mcsync --version"} {
		got := (&transcript{t: t}).run(line)
		if !regexp.MustCompile(`^mcsync \S+ go1\.\S+ \w+/\w+\n$`).MatchString(got) {
			t.Errorf("%s: got %q", line, got)
		}
	}
}
