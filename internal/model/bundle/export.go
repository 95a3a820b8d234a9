package bundle

import "strings"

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
