package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/mcsync/mcsync/internal/cluster"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/pause"
)

// The bounds of [LogOptions.Tail].
const (
	DefaultTail = 200
	MaxTail     = 10000
)

const (
	// maxContainers is how many logs are read. Those of the pods in trouble come first.
	maxContainers = 20
	// A log is followed by asking for its new lines again and again. Unlike a stream, that outlasts a container's
	// restart and an agent's reconnection, and a slow reader makes nothing pile up on the way.
	pollEvery = time.Second
	// pollsPerSearch is how many of those go by before the pods are looked for again.
	pollsPerSearch = 5
	// maxPages is how often one log is asked for more before the next has its turn.
	maxPages = 32
)

// ErrNoPods is returned for logs of which there are none to read, unless they are followed.
var ErrNoPods = errors.New("there is no such pod")

// LogOptions say which lines to read.
type LogOptions struct {
	// Container is the name of the only one to read. The default is all of each pod's.
	Container string
	// Tail is how many of the last lines of each container to begin with.
	Tail int
	// Previous reads each container's run before its last restart. It excludes Follow.
	Previous bool
	// Follow goes on with new lines and new pods.
	Follow bool
}

// LogPart is the next part of one container's log.
type LogPart struct {
	// Pod and Container are empty for a problem that is no one container's.
	Pod, Container string
	Lines          []string
	// Problem says why something is missing here.
	Problem string
}

type containerID struct {
	pod  types.UID
	name string
}

// logFollower is one call's place in all the logs that it reads.
type logFollower struct {
	Site
	options LogOptions
	emit    func(LogPart) error
	// found are the pods of the last search, and nil if that has failed.
	found   sets.Set[types.UID]
	readers []*logReader
	// told is the last problem that was no one container's.
	told string
}

// Logs passes on the logs of a site's pods, until they end, emit fails or ctx ends. It calls
// look before each search for pods, since the application may get new objects and new secrets.
func Logs(ctx context.Context, look func() (Site, error), options LogOptions, emit func(LogPart) error) error {
	f := &logFollower{options: options, emit: emit}
	for poll := 0; ; poll++ {
		if poll%pollsPerSearch == 0 {
			var err error
			if f.Site, err = look(); err != nil {
				return err
			}
			if err := f.search(ctx, poll == 0); err != nil {
				return err
			}
		}
		for _, r := range f.readers {
			if err := r.catchUp(ctx, f.Site, emit); err != nil {
				return err
			}
		}
		if !options.Follow {
			return nil
		}
		if err := pause.For(ctx, pollEvery); err != nil {
			return err
		}
	}
}

// search gives each container that is there a reader, and keeps the places of those that had one.
func (f *logFollower) search(ctx context.Context, first bool) error {
	pods, _, err := f.find(ctx)
	found := sets.New[types.UID]()
	for _, pod := range pods {
		found.Insert(pod.uid)
	}
	if err == nil && f.found != nil && found.Equal(f.found) {
		return nil
	} else if err == nil {
		pods, err = f.describe(ctx, pods)
	}
	if f.found = found; err != nil {
		f.found = nil
	}
	switch {
	case err != nil && (first || ctx.Err() != nil):
		return err
	case err != nil:
		return f.tell("the pods cannot be listed: " + f.redact(err.Error()))
	}
	before := map[containerID]*logReader{}
	for _, r := range f.readers {
		before[r.id] = r
	}
	// Whatever is being read goes on being read, so that a pod which recovers does not lose its place.
	var kept, added []*logReader
	for _, pod := range pods {
		for _, c := range pod.Containers {
			id := containerID{pod.uid, c.Name}
			if before[id] != nil {
				kept = append(kept, before[id])
			} else if cmp.Or(f.options.Container, c.Name) == c.Name {
				req := cluster.LogRequest{Namespace: pod.Namespace, Pod: pod.Name, Container: c.Name, Previous: f.options.Previous, Tail: f.options.Tail}
				if !first {
					req.Tail = MaxTail // A new pod's first lines are new too.
				}
				added = append(added, &logReader{id: id, request: req})
			}
		}
	}
	all := slices.Concat(kept, added)
	f.readers = all[:min(len(all), maxContainers)]
	switch {
	case len(all) == 0 && !f.options.Follow:
		return ErrNoPods
	case len(all) == 0:
		return f.tell("there is no such pod yet")
	case len(all) > maxContainers:
		return f.tell(fmt.Sprintf("only %d of %d containers are read, those of the pods in trouble first; name a resource, a pod or a container", maxContainers, len(all)))
	}
	f.told = ""
	return nil
}

func (f *logFollower) tell(problem string) error {
	if f.told == problem {
		return nil
	}
	f.told = problem
	return f.emit(LogPart{Problem: problem})
}

// logReader reads one container's log, each line once. Kubernetes starts a log only at a whole
// second, so each answer begins with lines that have been read. Their times tell them from the new ones.
type logReader struct {
	id      containerID
	request cluster.LogRequest
	// last is the time of the last line that was read, and repeats how many lines have had that time.
	last    time.Time
	repeats int
	// problem is the last one that was told.
	problem string
}

// catchUp reads to the end of the log. Only a failure to emit, or the end of ctx, is an error.
func (r *logReader) catchUp(ctx context.Context, s Site, emit func(LogPart) error) error {
	for page, more := 0, true; more && page < maxPages; page++ {
		part := LogPart{Pod: r.request.Pod, Container: r.request.Container}
		data, err := s.Conn.Logs(ctx, r.request)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		more = len(data) == cluster.MaxLogBytes
		text, problem := r.take(string(data), more)
		if err != nil {
			problem = err.Error()
		} else if more && page == maxPages-1 {
			problem = "it grows too fast to be read to its end"
		}
		if problem != r.problem {
			part.Problem, r.problem = s.redact(problem), problem
		}
		// The lines are searched together, since a secret may have several.
		for line := range strings.Lines(s.Redactor.Hide(manifest.Identity{}, text)) {
			part.Lines = append(part.Lines, strings.ToValidUTF8(strings.TrimRight(line, "\r\n"), "\uFFFD"))
		}
		if part.Lines != nil || part.Problem != "" {
			if err := emit(part); err != nil {
				return err
			}
		}
	}
	return nil
}

// take returns the lines of an answer that are new, without their times, and moves the request on.
// cut is set if the answer has ended at its limit, and so perhaps within a line.
func (r *logReader) take(answer string, cut bool) (text, problem string) {
	if cut {
		answer = answer[:strings.LastIndexByte(answer, '\n')+1]
	}
	var fresh strings.Builder
	known, old := r.last, r.repeats
	for line := range strings.Lines(answer) {
		stamp, rest, _ := strings.Cut(line, " ")
		at, err := time.Parse(time.RFC3339Nano, stamp)
		switch {
		case err != nil:
			problem = strings.TrimSpace(line) // The kubelet says so that it cannot read the log.
			continue
		case fresh.Len() == 0 && at.Before(known):
			continue
		case fresh.Len() == 0 && at.Equal(known) && old > 0:
			old--
			continue
		case at.After(r.last):
			r.last, r.repeats = at, 1
		case at.Equal(r.last):
			r.repeats++
		}
		fresh.WriteString(strings.TrimSuffix(rest, "\n") + "\n")
	}
	if cut && fresh.Len() == 0 {
		r.last, r.repeats = cmp.Or(r.last, time.Now()).Truncate(time.Second).Add(time.Second), 0
		problem = fmt.Sprintf("lines are left out here, since it has written more than %d MiB in one second", cluster.MaxLogBytes>>20)
	}
	r.request.Since = r.last
	return fresh.String(), problem
}
