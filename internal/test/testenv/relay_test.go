package testenv_test

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"syscall"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

// relayed returns a relay, and a client that reaches a new namespace by the relay's kubeconfig.
func relayed(t *testing.T) (*testenv.Relay, corev1client.ConfigMapInterface) {
	t.Helper()
	cluster := testenv.Cluster(t)
	relay := testenv.NewRelay(t, cluster)
	config, err := clientcmd.BuildConfigFromFlags("", relay.WriteKubeconfig(t.TempDir(), "relayed"))
	check(t, err)
	return relay, corev1client.NewForConfigOrDie(config).ConfigMaps(testenv.Namespace(t, cluster))
}

func create(ctx context.Context, client corev1client.ConfigMapInterface, name string) error {
	_, err := client.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
	return err
}

func TestRelayStreamsAndRecords(t *testing.T) {
	relay, client := relayed(t)
	events, err := client.Watch(t.Context(), metav1.ListOptions{FieldSelector: "metadata.name=greeting", ResourceVersion: "0"})
	check(t, err)
	defer events.Stop()
	check(t, create(t.Context(), client, "greeting"))
	if event := <-events.ResultChan(); event.Type != watch.Added {
		t.Errorf("got event %v, want an addition", event)
	}

	requests := relay.Requests()
	if len(requests) != 2 {
		t.Fatalf("got requests %+v, want two", requests)
	}
	if r := requests[0]; r.IsWrite() || r.Code != http.StatusOK || r.Query == "" {
		t.Errorf("the watch was recorded as %+v", r)
	}
	if r := requests[1]; !r.IsWrite() || r.Code != http.StatusCreated || !bytes.Contains(r.Body, []byte("greeting")) {
		t.Errorf("the creation was recorded as %+v", r)
	}
}

func TestRelayLendsNoCredentials(t *testing.T) {
	config := testenv.NewRelay(t, testenv.Cluster(t)).Config()
	config.BearerToken = ""
	err := create(t.Context(), corev1client.NewForConfigOrDie(config).ConfigMaps("default"), "anonymous")
	if !apierrors.IsForbidden(err) {
		t.Errorf("got %v, want Forbidden", err)
	}
}

func TestInterceptorAnswersUntilCleared(t *testing.T) {
	relay, client := relayed(t)
	relay.Intercept(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		if r.ProtoMajor != 2 {
			t.Errorf("got %s, want HTTP/2", r.Proto)
		}
		w.WriteHeader(http.StatusTooManyRequests)
	})
	if err := create(t.Context(), client, "a"); !apierrors.IsTooManyRequests(err) {
		t.Errorf("got %v, want TooManyRequests", err)
	}
	relay.Intercept(nil)
	check(t, create(t.Context(), client, "a"))
}

func TestInterceptorDeliversAfterTheCallerHasGone(t *testing.T) {
	relay, client := relayed(t)
	ctx, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	delivered := make(chan int, 1)
	relay.Intercept(func(_ http.ResponseWriter, r *http.Request, next http.Handler) {
		giveUp()
		<-r.Context().Done()
		late := httptest.NewRecorder()
		next.ServeHTTP(late, r.WithContext(t.Context()))
		delivered <- late.Code
	})

	if err := create(ctx, client, "late"); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want context.Canceled", err)
	}
	if code := <-delivered; code != http.StatusCreated {
		t.Errorf("the late request got %d, want 201", code)
	}
	if code := relay.Requests()[0].Code; code != 0 {
		t.Errorf("recorded code %d for a caller that was sent none", code)
	}
}

func TestRelayDownAndUp(t *testing.T) {
	relay, client := relayed(t)
	events, err := client.Watch(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
	check(t, err)
	defer events.Stop()

	relay.Down()
	for event := range events.ResultChan() {
		t.Logf("before the watch ended: %s", event.Type)
	}
	if err := create(t.Context(), client, "a"); !errors.Is(err, syscall.ECONNREFUSED) {
		t.Errorf("got %v, want a refused connection", err)
	}
	relay.Up()
	check(t, create(t.Context(), client, "a"))
}
