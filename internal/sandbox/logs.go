package sandbox

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
)

// LogAnnotation has lines that each of a pod's containers writes when it starts.
const LogAnnotation = "sandbox.mcsync.io/log"

const (
	// A running container writes a line every beat. Only the latest are kept, as if its log were rotated.
	beat     = 2 * time.Second
	maxBeats = 1000
)

// serveTLS serves on a free port of loopback until ctx ends.
func (c *Cluster) serveTLS(ctx context.Context, creds credentials, handler http.Handler) (*net.TCPAddr, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(loopback, "0"))
	if err != nil {
		return nil, err
	}
	server := &http.Server{Handler: handler, ErrorLog: log.New(io.Discard, "", 0), ReadHeaderTimeout: probeTimeout}
	c.simulators.Go(func() { _ = server.ServeTLS(listener, creds.certFile, creds.keyFile) })
	c.simulators.Go(func() {
		<-ctx.Done()
		_ = server.Close()
	})
	return listener.Addr().(*net.TCPAddr), nil
}

// logHandler is the part of a kubelet's API that the API server asks for logs. Its path
// needs a pod's name, and no credentials. It does not stream, so `kubectl logs -f` ends with the lines so far.
func logHandler(core corev1client.CoreV1Interface) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /containerLogs/{namespace}/{pod}/{container}", func(w http.ResponseWriter, r *http.Request) {
		pod, err := core.Pods(r.PathValue("namespace")).Get(r.Context(), r.PathValue("pod"), metav1.GetOptions{})
		if err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
		lines, err := logOf(pod, r.PathValue("container"), r.FormValue("previous") == "true", time.Now())
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		if tail, err := strconv.Atoi(r.FormValue("tailLines")); err == nil {
			lines = lines[max(0, len(lines)-tail):]
		}
		since, _ := time.Parse(time.RFC3339, r.FormValue("sinceTime")) // Without one it is the zero time.
		var text strings.Builder
		for _, line := range lines {
			if line.at.Before(since) {
				continue
			}
			if r.FormValue("timestamps") == "true" {
				text.WriteString(line.at.UTC().Format(time.RFC3339Nano) + " ")
			}
			text.WriteString(line.text + "\n")
		}
		w.Header().Set("Content-Type", "text/plain")
		_, _ = io.WriteString(w, text.String()) // It fails only for a client that has gone.
	})
	return mux
}

type logLine struct {
	at   time.Time
	text string
}

// logOf makes up a container's log from its status. The errors are worded as a kubelet's.
func logOf(pod *corev1.Pod, name string, previous bool, now time.Time) (lines []logLine, _ error) {
	var status corev1.ContainerStatus
	for _, s := range append(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses...) {
		if s.Name == name {
			status = s
		}
	}
	crashes := status.State.Waiting != nil
	switch {
	case status.Name == "" || pod.Status.StartTime == nil:
		return nil, fmt.Errorf("container %q in pod %q is waiting to start", name, pod.Name)
	case previous && !crashes:
		return nil, fmt.Errorf("previous terminated container %q in pod %q not found", name, pod.Name)
	}
	began := pod.Status.StartTime.Time
	write := func(text string) {
		lines = append(lines, logLine{began.Add(time.Duration(len(lines)) * time.Microsecond), text})
	}
	write("simulated log of " + status.Image)
	for line := range strings.Lines(pod.Annotations[LogAnnotation]) {
		write(strings.TrimSuffix(line, "\n"))
	}
	switch ended := status.State.Terminated; {
	case crashes, ended != nil && ended.ExitCode != 0:
		write("fatal: " + failMessage)
	case ended != nil:
		write("done")
	default:
		beats := int(now.Sub(began) / beat)
		for i := max(1, beats-maxBeats); i <= beats; i++ {
			lines = append(lines, logLine{began.Add(time.Duration(i) * beat), fmt.Sprintf("running for %v", time.Duration(i)*beat)})
		}
	}
	return lines, nil
}
