package helm

import (
	"encoding/json"
	"errors"

	"github.com/mcsync/mcsync/internal/child"
)

func init() {
	if memory, isChild := renderers.Enter(); isChild {
		serve(memory)
	}
}

// serve is the whole life of a child. It does not return.
func serve(memory int64) {
	c := worker{Link: child.Connect[request, reply](func() {}), charts: map[digest]*heldChart{}}
	for next := range c.Requests {
		stop := child.WatchMemory(memory)
		out, err := c.run(next.Task)
		stop()
		if err != nil {
			c.Send(reply{Fault: &Error{Message: abridge(err.Error())}})
		} else {
			c.Send(reply{Output: *out})
		}
	}
}

// A worker is a child's own side.
type worker struct {
	*child.Link[request, reply]
	charts map[digest]*heldChart
}

func (c *worker) run(t *task) (*Output, error) {
	if t.Forget {
		clear(c.charts)
	}
	held := c.charts[t.Digest]
	if held == nil {
		held = &heldChart{apis: map[digest][]string{}}
		held.files, held.err = t.Chart.Unpacked()
		c.charts[t.Digest] = held
	}
	if held.err != nil {
		return nil, held.err
	}
	return held.render(t, c.ask)
}

// errAbandoned is what a template gets for a lookup that has failed.
var errAbandoned = errors.New("abandoned")

func (c *worker) ask(q Query) (json.RawMessage, error) {
	c.Send(reply{Query: &q})
	answer := <-c.Requests
	if answer.Abandon {
		return nil, errAbandoned
	}
	return answer.Found, nil
}
