// Package confine has the bounds within which a server packs a repository: the files of one checkout, and the
// hosts that an admin has named. A client has no bounds, which the zero [Checkout] and a nil [Network] stand for.
package confine

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Checkout is the absolute path of a folder with one commit's files.
//
// No link in it leads out of it: [Checkout.Seal] has replaced those. So a path is inside if its spelling is, and Helm
// and Kustomize, which follow links by themselves, cannot be led astray. What cannot be used is a link to nowhere
// and not simply absent, because a file that is passed over silently has its objects pruned.
type Checkout string

// Such a link's target says why it is there. No path goes through a device.
const (
	// Submodule is the target of the link that stands for one.
	Submodule = os.DevNull + "/submodule"
	outside   = os.DevNull + "/outside"
)

var unusable = map[string]string{
	Submodule: "is a submodule, and those are not fetched; give that repository a source of its own, or copy its files in",
	outside:   "is a link that leads out of the repository",
}

// Seal replaces those of some links, which are relative to the checkout, that lead out of it.
func (c Checkout) Seal(links []string) error {
	root, err := os.OpenRoot(string(c))
	if err != nil {
		return err
	}
	defer root.Close()
	for _, link := range links {
		if _, err := root.Stat(link); err == nil || errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := errors.Join(root.Remove(link), root.Symlink(outside, link)); err != nil {
			return err
		}
	}
	return nil
}

// Check refuses a path that is outside the checkout, or that goes through something unusable.
func (c Checkout) Check(path string) error {
	if c == "" {
		return nil
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	inside, err := filepath.Rel(string(c), absolute)
	if err != nil || !filepath.IsLocal(inside) {
		return errors.New("it is outside the repository")
	}
	for ; inside != "."; inside = filepath.Dir(inside) {
		if target, _ := os.Readlink(filepath.Join(string(c), inside)); unusable[target] != "" {
			return fmt.Errorf("%s %s", inside, unusable[target])
		}
	}
	return nil
}

// CheckContent refuses a file that stands for one in Git LFS.
func (c Checkout) CheckContent(content []byte) error {
	if c != "" && bytes.HasPrefix(content, []byte("version https://git-lfs.github.com/spec/")) {
		return errors.New("it is a Git LFS pointer, and LFS objects are not fetched; commit the file itself")
	}
	return nil
}

// Blame returns why something at or below a path cannot be used, or nil. It explains the failure of a loader that is not ours.
func (c Checkout) Blame(path string) error {
	if c == "" {
		return nil
	}
	// A pointer is never larger.
	const maxPointer = 1024
	return filepath.WalkDir(path, func(path string, entry fs.DirEntry, err error) error {
		if refusal := c.Check(path); refusal != nil || err != nil {
			return refusal
		}
		if info, _ := entry.Info(); info == nil || !info.Mode().IsRegular() || info.Size() > maxPointer {
			return nil
		}
		content, _ := os.ReadFile(path)
		if err := c.CheckContent(content); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	})
}

// Relative takes the checkout's own path out of a message.
func (c Checkout) Relative(message string) string {
	return strings.NewReplacer(string(c)+"/", "", string(c), ".", filepath.Dir(string(c)), "..").Replace(message)
}
