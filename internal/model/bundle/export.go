package bundle

import (
	"fmt"
	"strings"
)

// Export is a revision's bundle as it may be shown: with "[redacted]" in place of each secret value.
type Export struct {
	Bundle
	Revision int64
	// HiddenFiles and HiddenParams name, in order, those in which something is hidden.
	HiddenFiles, HiddenParams []string
}

// IsBookkeeping reports whether a file is one that mcsync has added, and that holds secret values.
func IsBookkeeping(name string) bool {
	if rest, returned := strings.CutPrefix(name, ReturnedFolder); returned {
		_, file, isFile := strings.Cut(rest, "/")
		return !isFile || file == decryptedFile
	}
	return name == decryptedFile
}

// Seal returns a digest of an export's bundle, and of the context that it is from. What is hidden may change as more
// clusters are rendered, so a second export could not tell whether the first has been edited.
func (b *Bundle) Seal(context string) string {
	digests := map[string]string{}
	for name, content := range b.Files {
		digests[name] = Digest(content)
	}
	drift := b.CorrectDrift != nil && *b.CorrectDrift
	return Digest(fmt.Appendf(nil, "%q %q %q %v", []string{context, b.AppFile, b.Name, b.Namespace}, digests, b.Params, []bool{b.TakeOver, b.Recreate, b.CorrectDrift != nil, drift}))
}
