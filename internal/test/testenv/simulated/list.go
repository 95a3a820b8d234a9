package simulated

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/watch"
)

// selection is the objects that a list or a watch asks for.
type selection struct {
	// namespace is empty for all.
	namespace string
	labels    labels.Selector
	fields    fields.Selector
}

func selectionOf(r *http.Request) (selection, error) {
	byLabel, badLabels := labels.Parse(r.URL.Query().Get("labelSelector"))
	byField, badFields := fields.ParseSelector(r.URL.Query().Get("fieldSelector"))
	return selection{r.PathValue("namespace"), byLabel, byField}, errors.Join(badLabels, badFields)
}

func (sel selection) has(s *state) bool {
	if s == nil || sel.namespace != "" && sel.namespace != s.name.Namespace || !sel.labels.Matches(s.labels) {
		return false
	}
	return sel.fields.Empty() || sel.fields.Matches(fields.Set{"metadata.namespace": s.name.Namespace, "metadata.name": s.name.Name})
}

// event returns what a watch reports of a state, if anything. To a watch, an object
// is added when its labels come to match, and deleted when they no longer do.
func (sel selection) event(s *state) (_ watch.EventType, reported bool) {
	switch was, is := sel.has(s.previous), sel.has(s); {
	case was && is:
		return s.event, true
	case is:
		return watch.Added, true
	default:
		return watch.Deleted, was
	}
}

// list gives the objects in order and in one page, as a server may whatever the limit.
func (c *collection) list(w http.ResponseWriter, r *http.Request) {
	sel, err := selectionOf(r)
	if err != nil {
		refuse(w, apierrors.NewBadRequest(err.Error()))
		return
	}
	if r.URL.Query().Has("watch") {
		c.watch(w, r, sel)
		return
	}
	var list struct {
		metav1.TypeMeta
		Metadata metav1.ListMeta   `json:"metadata"`
		Items    []json.RawMessage `json:"items"`
	}
	list.APIVersion, list.Kind = c.kind.GroupVersion().String(), c.kind.Kind+"List"
	var found []*state
	c.mu.Lock()
	list.Metadata.ResourceVersion = strconv.Itoa(firstVersion + len(c.history) - 1)
	for _, s := range c.objects {
		if sel.has(s) {
			found = append(found, s)
		}
	}
	c.mu.Unlock()
	slices.SortFunc(found, func(a, b *state) int {
		return cmp.Or(cmp.Compare(a.name.Namespace, b.name.Namespace), cmp.Compare(a.name.Name, b.name.Name))
	})
	for _, s := range found {
		list.Items = append(list.Items, s.raw)
	}
	answer(w, http.StatusOK, list)
}

// watch goes on from a list's version until the client leaves, or the time that it asked for is up.
func (c *collection) watch(w http.ResponseWriter, r *http.Request, sel selection) {
	version, err := strconv.Atoi(r.URL.Query().Get("resourceVersion"))
	if err != nil || version < firstVersion-1 {
		refuse(w, apierrors.NewBadRequest("a watch must begin at the version of a list"))
		return
	}
	var timeUp <-chan time.Time
	if seconds, err := strconv.Atoi(r.URL.Query().Get("timeoutSeconds")); err == nil {
		timeUp = time.After(time.Duration(seconds) * time.Second)
	}
	w.Header().Set("Content-Type", "application/json")
	for next := version - firstVersion + 1; ; {
		c.mu.Lock()
		history, grown := c.history, c.grown
		c.mu.Unlock()
		for ; next < len(history); next++ {
			if event, reported := sel.event(history[next]); reported {
				fmt.Fprintf(w, `{"type":%q,"object":%s}`+"\n", event, history[next].raw)
			}
		}
		_ = http.NewResponseController(w).Flush() // If the client has gone, the context ends.
		select {
		case <-grown:
		case <-timeUp:
			return
		case <-r.Context().Done():
			return
		}
	}
}
