package kube

import (
	"context"
	"encoding/json"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const listPage = "500"

// listing is one page of a list, or all of it.
type listing[T any] struct {
	Metadata metav1.ListMeta `json:"metadata"`
	Items    []T             `json:"items"`
}

// readList reads a list in pages, until it ends or enough, unless that is nil, accepts a page.
// The request's maxBytes bounds all the pages together.
//
// The token for the next page expires when etcd is compacted, which on a slow link may happen during
// every attempt. So the list is then asked for in one piece, as client-go's pager does.
func readList[T any](ctx context.Context, d *Direct, r request, enough func([]T) (bool, error)) (listing[T], error) {
	paged := r
	paged.query = with(r.query, "limit", listPage)
	list, err := readPages(ctx, d, paged, enough)
	if signOf(err) == expired {
		return readPages(ctx, d, r, enough)
	}
	return list, err
}

func readPages[T any](ctx context.Context, d *Direct, r request, enough func([]T) (bool, error)) (all listing[T], _ error) {
	for {
		resp, err := d.do(ctx, r)
		if err != nil {
			return listing[T]{}, err
		}
		var page listing[T]
		if err := json.Unmarshal(resp.body, &page); err != nil {
			return listing[T]{}, unreadable(err)
		}
		all.Metadata, all.Items = page.Metadata, append(all.Items, page.Items...)
		if enough != nil {
			if done, err := enough(page.Items); done || err != nil {
				return all, err
			}
		}
		if page.Metadata.Continue == "" {
			return all, nil
		}
		if r.maxBytes > 0 {
			// No page fits in one byte, and 0 would lift the bound.
			r.maxBytes = max(r.maxBytes-int64(len(resp.body)), 1)
		}
		r.query = with(r.query, "continue", page.Metadata.Continue)
	}
}
