package faults

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/mcsync/mcsync/internal/pause"
	"github.com/mcsync/mcsync/internal/sandbox"
	"github.com/mcsync/mcsync/internal/test/faults/history"
	"github.com/mcsync/mcsync/internal/test/testenv"
)

// site is a cluster. Every write to an object takes its turn here, so the history
// has the object's exact state before and after each.
type site struct {
	world   *world
	name    string
	cluster *sandbox.Cluster
	admin   dynamic.Interface
	relays  []*testenv.Relay
	// agent is nil for a cluster that the replicas reach themselves.
	agent *agent

	mu    sync.Mutex
	cells map[history.Object]*cell
	// addresses has an address for each history.Object that a request has named.
	addresses sync.Map
}

type cell struct {
	sync.Mutex
	state *history.State
}

// write records what do makes of an object.
func (s *site) write(w history.Write, do func(before *history.State) (code int, after *history.State)) {
	s.mu.Lock()
	c := cmp.Or(s.cells[w.Object], &cell{})
	s.cells[w.Object] = c
	s.mu.Unlock()

	c.Lock()
	defer c.Unlock()
	w.Start, w.Before = s.world.now(), c.state
	w.Code, w.After = do(c.state)
	w.End, c.state = s.world.now(), w.After
	s.world.edit(func(h *history.History) { h.Writes = append(h.Writes, w) })
}

// stateOf takes an object for absent once its deletion has begun, since nothing can undo that.
func stateOf(u *unstructured.Unstructured) *history.State {
	if u.GetDeletionTimestamp() != nil {
		return nil
	}
	state := &history.State{UID: string(u.GetUID())}
	for owner := range strings.FieldsFuncSeq(u.GetAnnotations()["mcsync.io/owners"], func(r rune) bool { return r == ',' }) {
		state.Owners = append(state.Owners, path.Base(owner))
	}
	state.Value, _, _ = unstructured.NestedString(u.Object, "data", "key")
	if plain, err := base64.StdEncoding.DecodeString(state.Value); err == nil && u.GetKind() == "Secret" {
		state.Value = string(plain)
	}
	if modes, _, _ := unstructured.NestedStringSlice(u.Object, "spec", "accessModes"); len(modes) > 0 {
		state.Value = modes[0]
	}
	return state
}

// look reads an object whose last write got no clear answer.
func (s *site) look(o history.Object) (state *history.State) {
	s.world.check(persist(s.world.Context(), o.String(), func(ctx context.Context) error {
		u, err := s.resourceOf(o).Get(ctx, o.Name, metav1.GetOptions{})
		if err == nil {
			state = stateOf(u)
		} else if !apierrors.IsNotFound(err) {
			return err
		}
		return nil
	}))
	return state
}

// meddle is someone else deleting an object, and perhaps making it again.
func (s *site) meddle(o history.Object, remake bool) {
	as := func(method string, do func(context.Context) error) {
		s.write(history.Write{By: history.Someone, Method: method, Object: o, Arrived: s.world.now()}, func(*history.State) (int, *history.State) {
			code := http.StatusOK
			if err := do(s.world.Context()); err != nil {
				code = http.StatusConflict // A replica was quicker, or look finds out what else it was.
			}
			return code, s.look(o)
		})
	}
	as(http.MethodDelete, func(ctx context.Context) error { return s.resourceOf(o).Delete(ctx, o.Name, metav1.DeleteOptions{}) })
	if remake {
		as(http.MethodPost, func(ctx context.Context) error {
			u := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": o.Kind, "metadata": map[string]any{"name": o.Name}}}
			_, err := s.resourceOf(o).Create(ctx, u, metav1.CreateOptions{FieldManager: history.Someone})
			return err
		})
	}
}

// intercept records a replica's or an agent's writes, and lets faults at its requests.
// sender gives the replica that a write is for, if that is known.
func (s *site) intercept(by string, pulled bool, sender func(history.Object) *replica) testenv.Interceptor {
	w := s.world
	return func(out http.ResponseWriter, req *http.Request, next http.Handler) {
		write := history.Write{By: by, Pulled: pulled, Method: req.Method, Arrived: w.now()}
		isWrite := req.Method != http.MethodGet && !req.URL.Query().Has("dryRun")
		var body json.RawMessage
		if isWrite {
			var options metav1.DeleteOptions
			reader, _ := req.GetBody() // It is in memory.
			if json.NewDecoder(reader).Decode(&body) == nil && json.Unmarshal(body, &options) == nil && options.Preconditions != nil {
				write.Guarded = options.Preconditions.UID != nil && options.Preconditions.ResourceVersion != nil
			}
			write.Object = s.objectOf(req, body)
		}
		var f fate
		if spoil := w.spoilRequest.get(); spoil != nil {
			f = spoil(s, write)
		}
		if aim, r := w.aimAtWrite.get(), sender(write.Object); aim != nil && isWrite && r != nil {
			f = cmp.Or(aim(r), f)
		}
		if aim := w.aimAtAgent.get(); aim != nil && isWrite && write.Pulled {
			aim(s.agent)
		}
		switch {
		case !f.spoilt() && !isWrite:
			next.ServeHTTP(out, req)
			return
		case !f.spoilt():
			answer := s.deliver(write, req, next)
			out.Header().Set("Content-Type", "application/json")
			out.WriteHeader(answer.Code)
			_, _ = out.Write(answer.Body.Bytes())
			return
		case isWrite && f.deliver:
			kept := req.Clone(w.Context())
			w.spoil(f, func() { s.deliver(write, kept, next) })
		case isWrite:
			s.write(write, func(before *history.State) (int, *history.State) { return 0, before })
		}
		if f.hangUp {
			panic(http.ErrAbortHandler)
		}
		// Like a careless webhook, it repeats what it was sent, a Secret's values too.
		refusal := apierrors.NewGenericServerResponse(f.refuse, req.Method, schema.GroupResource{}, "", "", 0, false).ErrStatus
		refusal.Kind, refusal.APIVersion, refusal.Message = "Status", "v1", fmt.Sprintf("injected: %s", body)
		out.Header().Set("Content-Type", "application/json")
		out.WriteHeader(f.refuse)
		_ = json.NewEncoder(out).Encode(refusal)
	}
}

// deliver sees a write through, whatever becomes of its sender.
func (s *site) deliver(write history.Write, req *http.Request, next http.Handler) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	s.write(write, func(before *history.State) (int, *history.State) {
		// An API server counts its timeout from the request's arrival, so the time spent here comes off it.
		timeout, err := time.ParseDuration(req.URL.Query().Get("timeout"))
		if err != nil || timeout <= 0 || timeout > requestTimeout {
			s.world.check(fmt.Errorf("%s has the query %q, want a timeout of %v at most", write, req.URL.RawQuery, requestTimeout))
		}
		left := timeout - (s.world.now() - write.Arrived)
		if left <= 0 {
			answer.Code = http.StatusGatewayTimeout
			return 0, before
		}
		req = req.Clone(s.world.Context())
		query := req.URL.Query()
		query.Set("timeout", left.String())
		req.URL.RawQuery, req.Header["Accept-Encoding"] = query.Encode(), nil
		next.ServeHTTP(answer, req)

		u := &unstructured.Unstructured{}
		switch {
		case answer.Code/100 == 4:
			return answer.Code, before
		case answer.Code/100 == 2 && req.Method == http.MethodDelete:
			return answer.Code, nil // It is gone, or only a finalizer holds it.
		case answer.Code/100 == 2 && u.UnmarshalJSON(answer.Body.Bytes()) == nil:
			return answer.Code, stateOf(u)
		default:
			_ = pause.For(s.world.Context(), requestTimeout/5)
			return answer.Code, s.look(write.Object)
		}
	})
	return answer
}
