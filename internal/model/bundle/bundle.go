// Package bundle is an app file together with all that it names, so that it can
// be rendered anywhere, at any later time, with no files and no network.
package bundle

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// The limits of one bundle.
const (
	MaxBytes = 64 << 20
	MaxFiles = 20000
)

// Bundle is what an apply is made of.
type Bundle struct {
	// AppFile is the name of one of Files.
	AppFile string
	// Files are named as the app file would name them: relative to it, with slashes.
	Files map[string][]byte
	// Params are the values that --set gives, as text.
	Params map[string]string

	// Name and Namespace replace the app file's, unless they are empty.
	Name, Namespace string
	// TakeOver and Recreate turn those policies on for every app.
	TakeOver, Recreate bool
	// CorrectDrift, unless it is nil, sets that policy for every app.
	CorrectDrift *bool

	// ExportedRevision is set if this is that revision's bundle with values hidden. Such a one is never stored or rendered.
	// ExportedDigest is then what [Bundle.Seal] has given for it.
	ExportedRevision int64  `json:",omitempty"`
	ExportedDigest   string `json:",omitempty"`
}

// Digest names a file's content: its SHA-256, in hex.
func Digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// IsDigest reports whether [Digest] could have given the text.
func IsDigest(text string) bool {
	sum, err := hex.DecodeString(text)
	return err == nil && len(sum) == sha256.Size
}

// CheckSize refuses a bundle of so many files, with so many bytes in all.
func CheckSize(files int, bytes int64) error {
	switch {
	case files > MaxFiles:
		return fmt.Errorf("the bundle has %d files, and the limit is %d", files, MaxFiles)
	case bytes > MaxBytes:
		return fmt.Errorf("the bundle takes %d bytes, and the limit is %d MiB; split it into several applications", bytes, MaxBytes>>20)
	}
	return nil
}

// Check is [CheckSize] for a whole bundle.
func (b *Bundle) Check() error {
	var size int64
	for name, content := range b.Files {
		size += int64(len(name) + len(content))
	}
	for name, value := range b.Params {
		size += int64(len(name) + len(value))
	}
	return CheckSize(len(b.Files), size)
}
