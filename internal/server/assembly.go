package server

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/server/wire"
	mcsyncv1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

// assembly is a bundle whose contents are still arriving. Its errors are the caller's faults.
type assembly struct {
	settings bundle.Bundle
	// digests is by file name, and the others are by digest.
	digests  map[string]string
	complete map[string][]byte
	partial  map[string]*partial
}

type partial struct {
	name string // of one file that has it
	size int64
	data []byte
}

// newAssembly checks the limits before anything is sent. Memory is taken only as data arrives.
func newAssembly(header *mcsyncv1.Bundle) (*assembly, error) {
	if header == nil {
		return nil, errors.New("the first message must be a header, with a bundle")
	}
	if err := checkSize(header); err != nil {
		return nil, err
	}
	a := &assembly{settings: wire.ToBundle(header), digests: map[string]string{}, complete: map[string][]byte{}, partial: map[string]*partial{}}
	for _, file := range header.GetFiles() {
		if err := a.declare(file); err != nil {
			return nil, fmt.Errorf("file %.200q: %w", file.GetName(), err)
		}
	}
	return a, a.take(a.complete)
}

func checkSize(header *mcsyncv1.Bundle) error {
	var size int64
	for _, file := range header.GetFiles() {
		// The upper bound only keeps the sum from overflowing.
		size += int64(len(file.GetName())) + min(max(file.GetSize(), int64(len(file.GetContent()))), 1<<36)
	}
	for name, value := range header.GetParams() {
		size += int64(len(name) + len(value))
	}
	return bundle.CheckSize(len(header.GetFiles()), size)
}

func (a *assembly) declare(file *mcsyncv1.BundleFile) error {
	name, digest, size := file.GetName(), file.GetSha256(), file.GetSize()
	if _, twice := a.digests[name]; twice {
		return errors.New("it is listed twice")
	}
	switch content := file.GetContent(); {
	case len(content) > 0 || size == 0:
		actual := bundle.Digest(content)
		if digest != "" && digest != actual || size != 0 && size != int64(len(content)) {
			return errors.New("its content does not have that size and SHA-256")
		}
		digest, a.complete[actual] = actual, content
	case size < 0 || !bundle.IsDigest(digest):
		return errors.New("give its size and its SHA-256 in hex, or else its content")
	case a.partial[digest] == nil:
		a.partial[digest] = &partial{name: name, size: size}
	case a.partial[digest].size != size:
		return errors.New("another file has the same SHA-256, and another size")
	}
	a.digests[name] = digest
	return nil
}

// take uses whole contents, by their digests, that need not be sent.
func (a *assembly) take(contents map[string][]byte) error {
	for digest, p := range a.partial {
		content, ok := contents[digest]
		if !ok {
			continue
		}
		if int64(len(content)) != p.size {
			return fmt.Errorf("file %.200q: the content with that SHA-256 has another size", p.name)
		}
		a.complete[digest] = content
		delete(a.partial, digest)
	}
	return nil
}

func (a *assembly) missing() []string { return slices.Sorted(maps.Keys(a.partial)) }

func (a *assembly) add(chunk *mcsyncv1.Chunk) error {
	digest, data := chunk.GetSha256(), chunk.GetData()
	p := a.partial[digest]
	switch {
	case len(data) == 0 || len(data) > wire.MaxChunkBytes:
		return fmt.Errorf("each message after the header must be a chunk of 1 to %d bytes", wire.MaxChunkBytes)
	case p == nil:
		return fmt.Errorf("the content %.64q was not asked for, or is complete", digest)
	case int64(len(p.data)+len(data)) > p.size:
		return fmt.Errorf("file %.200q: it is longer than the %d bytes that the header says", p.name, p.size)
	}
	if p.data = append(p.data, data...); int64(len(p.data)) < p.size {
		return nil
	}
	if bundle.Digest(p.data) != digest {
		return fmt.Errorf("file %.200q: its content does not have the SHA-256 that the header says", p.name)
	}
	a.complete[digest] = p.data
	delete(a.partial, digest)
	return nil
}

// bundle fails if anything is still missing.
func (a *assembly) bundle() (bundle.Bundle, error) {
	if missing := a.missing(); len(missing) > 0 {
		p := a.partial[missing[0]]
		return bundle.Bundle{}, fmt.Errorf("file %.200q: the upload ended after %d of its %d bytes", p.name, len(p.data), p.size)
	}
	b := a.settings
	b.Files = make(map[string][]byte, len(a.digests))
	for name, digest := range a.digests {
		b.Files[name] = a.complete[digest]
	}
	return b, nil
}
