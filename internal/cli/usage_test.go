package cli

import (
	"net"
	"regexp"
	"strings"
	"testing"
)

func TestBadUsage(t *testing.T) {
	tr := newTranscript(t)
	for _, line := range []string{
		"mcsync statsu",
		"mcsync status",
		"mcsync status a b",
		"mcsync status shop --wach",
		"mcsync status shop --status Broken",
		"mcsync list -o xml",
		"mcsync list --server localhost",
		"mcsync apply",
		"mcsync apply app.yaml",
		"mcsync apply -f testdata/manifests/missing.yaml --name a --clusters c1",
		"mcsync apply -f testdata/manifests/nameless.yaml --name a --clusters c1",
		"mcsync apply -f testdata/manifests/hello.yaml",
		"mcsync retry shop --wait ready",
		"mcsync retry shop --timeout=-1s",
		"MCSYNC_TIMEOUT=soon mcsync retry shop",
		"MCSYNC_FILENAME=testdata/manifests/nameless.yaml MCSYNC_NAME=a MCSYNC_CLUSTERS=c1 mcsync apply",
		"MCSYNC_LOG_LEVEL=loud mcsync serve",
		"mcsync serve --status-dialect onap",
		"mcsync sandbox --clusters 0",
		"mcsync sandbox --listen :0",
	} {
		tr.run(line)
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

func TestHelp(t *testing.T) {
	tr := newTranscript(t)
	tr.env["HOME"], tr.env["MCSYNC_ETCD_PASSWORD"] = "/home/ada", "hunter2"
	tr.run("mcsync")
	for _, cmd := range newRoot(Process{Getenv: func(string) string { return "" }}).Commands() {
		help := tr.run("mcsync " + cmd.Name() + " --help")
		if !strings.Contains(help, "Examples:") || strings.Contains(help, "hunter2") {
			t.Errorf("the help of %s has no example, or shows a password", cmd.Name())
		}
	}
}

func TestExamplesParse(t *testing.T) {
	p := Process{Getenv: func(string) string { return "" }}
	root, invocation := newRoot(p), regexp.MustCompile(`mcsync ([^|&\n]+)`)
	for _, documented := range append(root.Commands(), root) {
		for _, match := range invocation.FindAllStringSubmatch(strings.ReplaceAll(documented.Example, "\\\n", ""), -1) {
			cmd, args, err := newRoot(p).Find(strings.Fields(match[1]))
			if err == nil {
				err = cmd.ParseFlags(args)
			}
			if err == nil {
				err = cmd.ValidateArgs(cmd.Flags().Args())
			}
			if err != nil {
				t.Errorf("%s: %v", match[0], err)
			}
		}
	}
}

func TestVersion(t *testing.T) {
	for _, line := range []string{"mcsync version", "mcsync --version"} {
		got := (&transcript{t: t}).run(line)
		if !regexp.MustCompile(`^mcsync \S+ go1\.\S+ \w+/\w+\n$`).MatchString(got) {
			t.Errorf("%s: got %q", line, got)
		}
	}
}
