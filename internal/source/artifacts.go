package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source/artifact"
	"github.com/mcsync/mcsync/internal/source/sops"
)

// Pack is [Load] for an artifact, which stands for the files and has no name, clusters or parameters of the
// command line's. It needs no key: encrypted files stay so, and are decrypted by whoever applies the artifact.
func Pack(ctx context.Context, paths []string, stdin io.Reader, values []string) (*bundle.Bundle, error) {
	p := newPacker(ctx, Flags{})
	p.sealed = true
	err := p.start(paths, stdin, Flags{Values: values})
	switch {
	case p.exported:
		return nil, fmt.Errorf("%s is an export, whose parameters an artifact cannot keep; push the files that it was made from", p.dir)
	case p.bundle != nil && !p.complete && sops.IsEncrypted(p.bundle.AppFile, p.bundle.Files[p.bundle.AppFile]):
		return nil, fmt.Errorf("%s: an artifact's app file cannot be encrypted; move its secrets to a values file or a manifest", paths[0])
	case err == nil && !p.complete:
		err = p.gatherSealed()
	}
	if err == nil && !p.hasCiphertext {
		_, err = appfile.Validate(p.bundle, p.dir, nil)
	}
	if err != nil {
		return nil, err
	}
	return p.bundle, p.bundle.Check()
}

// gatherSealed completes an artifact's bundle. After a fault [appfile.Gather] looks into the files, and would find false ones in their ciphertext.
func (p *packer) gatherSealed() error {
	var unread []error
	err := appfile.Gather(p.bundle, p.dir, func(need appfile.Need) []error {
		errs := p.fetcher()(need)
		unread = append(unread, errs...)
		return errs
	})
	if p.hasCiphertext && unread != nil {
		return errors.Join(unread...)
	}
	return err
}

// Unpack is [Load] for an artifact that has been pulled. It leaves that as it is.
func Unpack(ctx context.Context, name string, packed *bundle.Bundle, flags Flags) (*bundle.Bundle, error) {
	p := newPacker(ctx, flags)
	err := p.unpack(packed, flags)
	if err == nil {
		err = p.finish(name, flags)
	}
	if err != nil {
		return nil, p.hide(err)
	}
	return p.bundle, nil
}

// pull starts the bundle from the artifact that -f names.
func (p *packer) pull(paths []string, flags Flags) error {
	if len(paths) > 1 || len(flags.Values) > 0 {
		return errors.New("an artifact is packed already: give it alone with -f, and without --values")
	}
	packed, err := artifact.Pull(p.ctx, paths[0], flags.PlainHTTP)
	if err != nil {
		return err
	}
	return p.unpack(packed, flags)
}

func (p *packer) unpack(packed *bundle.Bundle, flags Flags) error {
	b := &bundle.Bundle{AppFile: packed.AppFile, Files: map[string][]byte{}}
	for _, name := range slices.Sorted(maps.Keys(packed.Files)) {
		content, err := p.plain(name, packed.Files[name])
		if err != nil {
			return fmt.Errorf("the artifact's file %s: %w", cmp.Or(appfile.PlainName(packed, name), name), err)
		}
		b.Files[name] = content
	}
	if appfile.IsPlain(b) {
		flags = flags.forPlain()
		if err := appfile.Place(b, appfile.PlainApp{Name: flags.Name, Clusters: flags.Clusters, Selector: flags.Selector}); err != nil {
			return err
		}
	}
	flags.setOn(b)
	p.bundle, p.complete = b, true
	return nil
}
