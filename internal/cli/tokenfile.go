package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/mcsync/mcsync/internal/cluster/registry"
)

// maxTokenFile is more than any agent's token needs.
const maxTokenFile = 4096

// tokenFile is room on disk for a token that the server has yet to make, and gives only once.
type tokenFile struct {
	path string
	temp *os.File
}

// reserveTokenFile changes nothing at path. Call commit or discard.
func reserveTokenFile(path, cluster string) (*tokenFile, error) {
	f := &tokenFile{path: path}
	// A rename would replace a link, and leave the old token where it leads.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		f.path = target
	}
	err := f.checkReplaceable(cluster)
	if err == nil {
		f.temp, err = os.CreateTemp(filepath.Dir(f.path), ".mcsync-token-")
	}
	if err == nil {
		// A full disk lets a file be made, and not written.
		if _, err = f.temp.Write(make([]byte, maxTokenFile)); err == nil {
			err = f.temp.Sync()
		}
		if err != nil {
			f.discard()
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("it cannot be written: %w", cause.Err)
	}
	if err != nil {
		return nil, fmt.Errorf("token file %s: %w", path, err)
	}
	return f, nil
}

func (f *tokenFile) checkReplaceable(cluster string) error {
	info, err := os.Lstat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not a plain file; name another")
	case info.Size() == 0: // as mktemp leaves it
		return nil
	}
	data, err := readTextFile(f.path, maxTokenFile)
	if errors.Is(err, fs.ErrPermission) {
		return errors.New("it cannot be read, to see what it holds; name another")
	}
	switch holder, err := registry.ClusterOfToken(strings.TrimSpace(string(data))); {
	case err != nil:
		return errors.New("it holds something other than an agent's token; name another, or delete it")
	case holder != cluster:
		return fmt.Errorf("it holds the token of cluster %s; name another, or delete it", holder)
	}
	return nil
}

// discard can only leave a file of zeros behind.
func (f *tokenFile) discard() {
	_ = f.temp.Close()
	_ = os.Remove(f.temp.Name())
}

func (f *tokenFile) commit(token string) error {
	n, err := f.temp.WriteAt([]byte(token+"\n"), 0)
	if err = errors.Join(err, f.temp.Truncate(int64(n)), f.temp.Sync(), f.temp.Close()); err != nil {
		f.discard()
		return fmt.Errorf("token file %s: %w; the new token is lost, so run this again with --replace", f.path, err)
	}
	if err := os.Rename(f.temp.Name(), f.path); err != nil {
		return fmt.Errorf("token file %s: %w; the new token is in %s", f.path, err, f.temp.Name())
	}
	return nil
}
