package git

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/format/packfile"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/capability"
	"github.com/go-git/go-git/v5/plumbing/protocol/packp/sideband"
	"github.com/go-git/go-git/v5/storage/filesystem"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/source/confine"
)

// Limits bound what is written to disk: by a fetch, and again by a checkout.
type Limits struct {
	Bytes int64
	Files int
}

// Objects is a folder with what has been fetched.
type Objects struct {
	Dir string
	Limits
}

func (o Objects) storage() *filesystem.Storage {
	return filesystem.NewStorage(osfs.New(o.Dir), cache.NewObjectLRUDefault())
}

// Fetch gets some commits in one request.
func (r *Remote) Fetch(ctx context.Context, commits []gitops.Resolved, into Objects) error {
	offered := r.advertised.Capabilities
	request := packp.NewUploadPackRequestFromCapabilities(offered)
	// Some servers give a commit that no ref points to only as a part of the history of one.
	anyCommit := offered.Supports(capability.AllowReachableSHA1InWant)
	whole := !anyCommit && slices.ContainsFunc(commits, func(c gitops.Resolved) bool { return c.Ref == "" })
	for _, c := range commits {
		if c.Ref != "" || anyCommit {
			request.Wants = append(request.Wants, r.wanted(c))
		}
	}
	for name, hash := range r.advertised.References {
		if whole && (strings.HasPrefix(name, gitops.Branches) || strings.HasPrefix(name, gitops.Tags)) {
			request.Wants = append(request.Wants, hash)
		}
	}
	if !whole && offered.Supports(capability.Shallow) {
		request.Depth = packp.DepthCommits(1)
		_ = request.Capabilities.Set(capability.Shallow) // It takes no arguments, and so cannot fail.
	}
	response, err := r.session.UploadPack(ctx, request)
	if err != nil {
		return explain(err, gitops.Address{})
	}
	defer response.Close()
	var pack io.Reader = response
	if request.Capabilities.Supports(capability.Sideband64k) {
		pack = sideband.NewDemuxer(sideband.Sideband64k, pack)
	} else if request.Capabilities.Supports(capability.Sideband) {
		pack = sideband.NewDemuxer(sideband.Sideband, pack)
	}
	err = packfile.UpdateObjectStorage(into.storage(), http.MaxBytesReader(nil, io.NopCloser(pack), into.Bytes))
	if errors.As(err, new(*http.MaxBytesError)) {
		return gitops.Failure(gitops.TooLarge, "the fetch is past the limit of %d MiB", into.Bytes>>20)
	}
	return err
}

// wanted is the object to ask for. That of an annotated tag is the tag, since a server need not give the commit by itself.
func (r *Remote) wanted(c gitops.Resolved) plumbing.Hash {
	if hash, ok := r.advertised.References[c.Ref]; ok {
		return hash
	}
	return plumbing.NewHash(c.Commit)
}

// Commit says who has made one, and why.
type Commit struct{ Author, Subject string }

// Checkout writes a commit's files into a new folder. It runs no filter and no hook.
func (o Objects) Checkout(id string, into confine.Checkout) (Commit, error) {
	commit, err := object.GetCommit(o.storage(), plumbing.NewHash(id))
	if errors.Is(err, plumbing.ErrObjectNotFound) {
		return Commit{}, gitops.Failure(gitops.RefNotFound, "%s is not a commit on any of the repository's branches or tags", id)
	} else if err != nil {
		return Commit{}, err
	}
	if err := os.Mkdir(string(into), 0o700); err != nil {
		return Commit{}, err
	}
	root, err := os.OpenRoot(string(into))
	if err != nil {
		return Commit{}, err
	}
	defer root.Close()
	w := &treeWriter{root: root, objects: o.storage(), limits: o.Limits}
	err = w.tree(commit.TreeHash, "")
	if err == nil {
		err = into.Seal(w.links)
	}
	for _, path := range w.submodules {
		err = errors.Join(err, root.Symlink(confine.Submodule, path))
	}
	subject, _, _ := strings.Cut(strings.TrimSpace(commit.Message), "\n")
	return Commit{Author: commit.Author.Name, Subject: subject}, err
}

// treeWriter writes through an [os.Root], so that no name in a tree can reach out of the folder.
type treeWriter struct {
	root    *os.Root
	objects *filesystem.Storage
	limits  Limits
	written Limits

	links, submodules []string
}

func (w *treeWriter) tree(hash plumbing.Hash, prefix string) error {
	tree, err := object.GetTree(w.objects, hash)
	if err != nil {
		return err
	}
	for _, entry := range tree.Entries {
		path := prefix + entry.Name
		switch w.written.Files++; {
		case w.written.Files > w.limits.Files:
			err = gitops.Failure(gitops.TooLarge, "the commit has more than the limit of %d files", w.limits.Files)
		case entry.Mode == filemode.Submodule:
			w.submodules = append(w.submodules, path)
		case entry.Mode != filemode.Dir:
			err = w.blob(entry, path)
		default:
			if err = w.root.Mkdir(path, 0o700); err == nil {
				err = w.tree(entry.Hash, path+"/")
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *treeWriter) blob(entry object.TreeEntry, path string) error {
	size, err := w.objects.EncodedObjectSize(entry.Hash)
	if w.written.Bytes += size; err == nil && w.written.Bytes > w.limits.Bytes {
		err = gitops.Failure(gitops.TooLarge, "the commit's files take more than the limit of %d MiB", w.limits.Bytes>>20)
	}
	if err != nil {
		return err
	}
	blob, err := object.GetBlob(w.objects, entry.Hash)
	if err != nil {
		return err
	}
	content, err := blob.Reader()
	if err != nil {
		return err
	}
	defer content.Close()
	if entry.Mode == filemode.Symlink {
		target, err := io.ReadAll(content)
		w.links = append(w.links, path)
		return errors.Join(err, w.root.Symlink(string(target), path))
	}
	file, err := w.root.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}
