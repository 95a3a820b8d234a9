package simulated

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// list gives all namespaces' objects in one page, as a server may whatever the limit.
func (c *collection) list(w http.ResponseWriter, r *http.Request) {
	selector, err := labels.Parse(r.URL.Query().Get("labelSelector"))
	if err != nil {
		refuse(w, apierrors.NewBadRequest(err.Error()))
		return
	}
	if r.URL.Query().Has("watch") {
		c.watch(w, r, selector)
		return
	}
	var list struct {
		Metadata metav1.ListMeta   `json:"metadata"`
		Items    []json.RawMessage `json:"items"`
	}
	c.mu.Lock()
	list.Metadata.ResourceVersion = strconv.Itoa(firstVersion + len(c.history) - 1)
	for _, s := range c.objects {
		if selector.Matches(s.labels) {
			list.Items = append(list.Items, s.raw)
		}
	}
	c.mu.Unlock()
	answer(w, http.StatusOK, list)
}

// watch goes on from a list's version until the client leaves.
func (c *collection) watch(w http.ResponseWriter, r *http.Request, selector labels.Selector) {
	version, err := strconv.Atoi(r.URL.Query().Get("resourceVersion"))
	if err != nil || version < firstVersion-1 {
		refuse(w, apierrors.NewBadRequest("a watch must begin at the version of a list"))
		return
	}
	w.Header().Set("Content-Type", "application/json")
	for next := version - firstVersion + 1; ; {
		c.mu.Lock()
		history, grown := c.history, c.grown
		c.mu.Unlock()
		for ; next < len(history); next++ {
			if s := history[next]; selector.Matches(s.labels) {
				fmt.Fprintf(w, `{"type":%q,"object":%s}`+"\n", s.event, s.raw)
			}
		}
		_ = http.NewResponseController(w).Flush() // If the client has gone, the context ends.
		select {
		case <-grown:
		case <-r.Context().Done():
			return
		}
	}
}
