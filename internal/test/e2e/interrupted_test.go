package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/mcsync/mcsync/internal/store/kv"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

var storedTime = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z`)

// loadInterrupted puts the objects on the clusters and the keys in etcd. It moves the stored
// times, as if the server had been killed a minute ago, so that no timeout has run out.
func (s interrupted) loadInterrupted() {
	var uids []string
	for name, kube := range s.kubes {
		for _, object := range readYAML[[]map[string]any](s.T, filepath.Join(interruptedDir, name+".yaml")) {
			u := unstructured.Unstructured{Object: object}
			was, managers := string(u.GetUID()), must(json.Marshal(u.GetManagedFields()))(s)
			u.SetUID("")
			u.SetManagedFields(nil)
			uids = append(uids, was, string(kube.Create(string(must(yaml.Marshal(object))(s))).GetUID()))
			kube.Patch(u.GroupVersionKind().GroupKind().String(), u.GetName(), fmt.Sprintf(`{"metadata":{"managedFields":%s}}`, managers))
		}
	}
	values := readYAML[map[string]string](s.T, filepath.Join(interruptedDir, "etcd.yaml"))
	parse := func(text string) time.Time { return must(time.Parse(time.RFC3339Nano, text))(s) }
	age := time.Since(parse(slices.Max(storedTime.FindAllString(fmt.Sprint(values), -1)))) - time.Minute
	later := func(text string) string { return parse(text).Add(age).Format(time.RFC3339Nano) }
	var puts []clientv3.Op
	today := strings.NewReplacer(uids...)
	for key, value := range values {
		puts = append(puts, clientv3.OpPut(key, storedTime.ReplaceAllStringFunc(today.Replace(value), later)))
	}
	must(kv.Write(s.Context(), s.etcd.Client, nil, puts))(s)
}

// worksOnlyOn waits until these applications are the only ones with work left.
func (s interrupted) worksOnlyOn(names ...string) {
	s.Helper()
	te.Eventually(s, fmt.Sprint("all work to end but that of ", names), func() error {
		var busy []string
		for _, pair := range must(s.etcd.Client.Get(s.Context(), "/mcsync/work/", clientv3.WithPrefix()))(s).Kvs {
			name, _, _ := strings.Cut(strings.Split(string(pair.Key), "/")[3], "-")
			busy = append(busy, name)
		}
		if busy = slices.Compact(busy); !slices.Equal(busy, names) {
			return fmt.Errorf("%v have work:\n%s", busy, s.mcsync("list"))
		}
		return nil
	})
}

// wereSent checks the writes to c1, c2 and c3 since the last call, in any order.
func (s interrupted) wereSent(wants ...string) {
	s.Helper()
	for i, want := range wants {
		name := fmt.Sprint("c", i+1)
		if got := strings.Join(slices.Sorted(strings.FieldsSeq(s.sent(name))), " "); got != want {
			s.Errorf("%s was sent\n     %s\nwant %s", name, got, want)
		}
	}
}

func TestWhatTheFirstReleaseLeftHalfDoneIsFinished(t *testing.T) {
	if *firstRelease != "" {
		writeInterrupted(t)
		return
	}
	t.Parallel()
	s := newInterrupted(t)
	s.loadInterrupted()
	s.finishJob("finishing-job")
	s.comesToHave("c1", "Job.batch", "finishing-job", "status.succeeded", "1")
	s.refuse("c2/rolling")
	s.start()

	// No hook is sent again, and the rollouts get no further than their steps allow.
	s.worksOnlyOn("paused", "rolling", "running", "triggered")
	s.wereSent("+failed-a +hooked +install-b +theirs-a -finishing-job -leaving-a -pruning-b", "+joined-b", "+deferred +offline")
	s.says(s.mcsync("status", "paused"), "paused")

	s.allow("c2/rolling")
	s.finishJob("running-job")
	s.finishJob("triggered-job")
	s.worksOnlyOn("paused")
	s.wereSent("-running-job -triggered-job", "+rolling", "+rolling")

	s.mcsync("resume", "paused")
	s.worksOnlyOn()
	s.wereSent("", "+paused", "+paused")

	for line := range strings.Lines(s.mcsync("list")) {
		switch name := strings.Fields(line)[0]; name {
		case "NAME":
		case "leaving":
			s.says(line, "Terminated")
		case "failed":
			s.says(line, "Failed")
		default:
			s.says(line, "Instantiated")
		}
	}
	s.says(s.mcsync("plan", "status", "triggered"), "backup", "Complete")
	s.mcsync("retry", "failed")
	s.wereSent("+failed-b", "", "")
}

func TestTheFirstReleaseAndThisOneNeverShareAStore(t *testing.T) {
	if *firstRelease == "" {
		t.Skip("this needs -first-release")
	}
	flags := []string{"--etcd-endpoints", te.Etcd(t).Endpoint()}
	serving := append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)
	old := serveWith(t, *firstRelease, flags...)

	// Two new servers wait, and both start once the old one has been killed and its lease has run out.
	var logs []string
	for range 2 {
		log := must(os.Create(filepath.Join(t.TempDir(), "log")))(t)
		p := &process{cmd: exec.CommandContext(t.Context(), te.Binary(t), serving...)}
		p.cmd.Stderr = log
		must(0, p.cmd.Start())(t)
		t.Cleanup(p.kill)
		must(0, log.Close())(t)
		logs = append(logs, log.Name())
	}
	bothSay := func(want string) {
		for _, log := range logs {
			te.Eventually(t, want, func() error {
				if text := string(must(os.ReadFile(log))(t)); !strings.Contains(text, want) {
					return fmt.Errorf("the log is %q", text)
				}
				return nil
			})
		}
	}
	bothSay(fmt.Sprintf("pid %d); stop every older server", old.cmd.Process.Pid))
	old.mcsync("list")
	old.kill()
	bothSay("msg=serving")

	out, err := exec.CommandContext(t.Context(), *firstRelease, serving...).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "says version 3, and this mcsync reads version 1") {
		t.Errorf("the first release ended with %v:\n%s", err, out)
	}
}
