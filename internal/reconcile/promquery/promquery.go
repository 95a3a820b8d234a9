// Package promquery sends the queries of stages' checks to the endpoints that the server's operator has named.
package promquery

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"slices"
	"time"

	"github.com/prometheus/client_golang/api"
	v1 "github.com/prometheus/client_golang/api/prometheus/v1"
	"github.com/prometheus/common/model"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/internal/model/metric"
)

const (
	// width is how many queries one endpoint is sent at once, however many clusters are checked.
	width   = 8
	timeout = 30 * time.Second
)

// Endpoints are by name. They are safe for concurrent use.
type Endpoints map[string]*endpoint

type endpoint struct {
	api   v1.API
	slots *semaphore.Weighted
	// same lets the clusters whose queries are equal share one.
	same singleflight.Group
}

// New takes URLs by name. No error quotes one, since it may hold a password.
func New(urls map[string]string) (Endpoints, error) {
	all := Endpoints{}
	for name, address := range urls {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return nil, errors.New(`a Prometheus endpoint's name must be 1 to 63 lower-case letters, digits and inner "-"`)
		}
		parsed, err := url.Parse(address)
		if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "" {
			return nil, fmt.Errorf("the Prometheus endpoint %s needs a URL that begins with http:// or https://", name)
		}
		client, err := api.NewClient(api.Config{Address: address})
		if err != nil {
			return nil, err
		}
		all[name] = &endpoint{api: v1.NewAPI(client), slots: semaphore.NewWeighted(width)}
	}
	return all, nil
}

// Names returns them in order.
func (all Endpoints) Names() []string { return slices.Sorted(maps.Keys(all)) }

// Query returns a query's present result. An error's text stays the same for as long as its cause does.
func (all Endpoints) Query(ctx context.Context, name, query string) ([]metric.Sample, error) {
	e := all[name]
	if e == nil {
		return nil, fmt.Errorf("this server has no Prometheus called %s", name)
	}
	// Others may still want the answer when the first to ask no longer does.
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case answer := <-e.same.DoChan(query, func() (any, error) { return e.query(context.WithoutCancel(ctx), query) }):
		if answer.Err != nil {
			return nil, fmt.Errorf("the Prometheus %s: %.300w", name, answer.Err)
		}
		return answer.Val.([]metric.Sample), nil
	}
}

func (e *endpoint) query(ctx context.Context, query string) (samples []metric.Sample, _ error) {
	if err := e.slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer e.slots.Release(1)
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	// With no time, the server goes by its own clock.
	value, warnings, err := e.api.Query(ctx, query, time.Time{})
	switch {
	case err != nil:
		return nil, withoutAddress(err)
	case len(warnings) > 0:
		return nil, fmt.Errorf("its answer may be incomplete: %s", warnings[0])
	}
	switch result := value.(type) {
	case *model.Scalar:
		return []metric.Sample{{Value: float64(result.Value)}}, nil
	case model.Vector:
		for _, s := range result {
			if s.Histogram != nil {
				return nil, errors.New("the result is a histogram, and must be a number")
			}
			sample := metric.Sample{Value: float64(s.Value)}
			if len(s.Metric) > 0 {
				sample.Series = s.Metric.String()
			}
			samples = append(samples, sample)
		}
		return samples, nil
	default:
		return nil, errors.New("the result is not a number")
	}
}

// withoutAddress leaves out the URL, which is the operator's, and the ports, which differ on each attempt.
func withoutAddress(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return op.Err
	}
	if u, ok := errors.AsType[*url.Error](err); ok {
		return u.Err
	}
	return err
}
