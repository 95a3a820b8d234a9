package gitops

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/Masterminds/semver/v3"

	"github.com/mcsync/mcsync/internal/text/spell"
)

// The names of Git's refs.
const (
	Head     = "HEAD"
	Branches = "refs/heads/"
	Tags     = "refs/tags/"
)

var (
	commitID     = regexp.MustCompile(`^([0-9a-f]{40}|sha256:[0-9a-f]{64})$`)
	abbreviation = regexp.MustCompile(`^[0-9a-f]{7,39}$`)
)

// IsCommit reports whether a ref is a whole commit id, or an artifact's digest.
func IsCommit(ref string) bool { return commitID.MatchString(ref) }

// IsRange goes by a ref's spelling alone. If it went by which branches exist, deleting the branch 1.x would deploy some tag.
func IsRange(ref string) bool {
	return strings.ContainsAny(ref, "^~* ") || strings.IndexAny(ref, "<>=") == 0
}

func checkRef(ref string) error {
	if len(ref) > 250 || strings.ContainsFunc(ref, unicode.IsControl) {
		return fmt.Errorf("ref %.80q: it is not the name of a branch or a tag", ref)
	}
	if _, err := semver.NewConstraint(ref); err != nil && IsRange(ref) {
		return fmt.Errorf("ref %.80q: it is neither a name nor a range of versions, such as ^1.2, 1.* or >=1.2 <2", ref)
	}
	return nil
}

// Short abbreviates a commit or a digest for people.
func Short(commit string) string {
	if hex, ok := strings.CutPrefix(commit, "sha256:"); ok {
		return fmt.Sprintf("sha256:%.12s", hex)
	}
	return fmt.Sprintf("%.8s", commit)
}

// Resolved is what a ref means now.
type Resolved struct {
	// Ref is the whole name of the branch or the tag. It is empty for a commit that was asked for by its id.
	Ref, Commit string
}

// Resolve finds a source's ref among a Git repository's, which have their commits by their whole names.
func Resolve(ref string, refs map[string]string) (Resolved, *Problem) {
	var tags []string
	for name := range refs {
		if tag, ok := strings.CutPrefix(name, Tags); ok {
			tags = append(tags, tag)
		}
	}
	name := cmp.Or(ref, Head)
	switch branch, tag := refs[Branches+ref], refs[Tags+ref]; {
	case IsCommit(ref):
		return Resolved{Commit: ref}, nil
	case IsRange(ref):
		newest, problem := Newest(ref, tags)
		return Resolved{Tags + newest, refs[Tags+newest]}, problem
	case refs[name] != "":
	case branch != "" && tag != "":
		// Git would take the tag, so anyone who may push one could take a branch's place.
		return Resolved{}, Failure(AmbiguousRef, "%[1]s is both a branch and a tag; give --ref %[2]s%[1]s or --ref %[3]s%[1]s", ref, Branches, Tags)
	case branch != "":
		name = Branches + ref
	case tag != "":
		name = Tags + ref
	default:
		return Resolved{}, missing(name, refs)
	}
	return Resolved{name, refs[name]}, nil
}

func missing(ref string, refs map[string]string) *Problem {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(refs)) {
		names = append(names, strings.TrimPrefix(strings.TrimPrefix(name, Branches), Tags))
	}
	hint := spell.Hint(ref, names)
	switch {
	case ref == Head:
		return Failure(RefNotFound, "the repository's HEAD names no branch that exists; give --ref")
	case abbreviation.MatchString(ref):
		hint = "; a commit needs all 40 of its digits"
	case strings.HasSuffix(ref, ".x"):
		hint = fmt.Sprintf("; as a range of versions, it is written %s*", strings.TrimSuffix(ref, "x"))
	}
	return Failure(RefNotFound, "the repository has no branch or tag %s%s", ref, hint)
}

// Newest returns the tag with the highest version in a range. Pre-releases count only if the range names one.
func Newest(versions string, tags []string) (newest string, _ *Problem) {
	constraint, err := semver.NewConstraint(versions)
	if err != nil {
		return "", Failure(RefNotFound, "%v", err)
	}
	var highest *semver.Version
	for _, tag := range slices.Sorted(slices.Values(tags)) {
		// A registry spells + as _. A looser parser would take a tag such as 20240131 for the highest version.
		v, err := semver.StrictNewVersion(strings.Replace(strings.TrimPrefix(tag, "v"), "_", "+", 1))
		if err == nil && constraint.Check(v) && (highest == nil || v.GreaterThan(highest)) {
			highest, newest = v, tag
		}
	}
	if highest == nil {
		return "", Failure(RefNotFound, "none of the repository's %d tags is a version in the range %s", len(tags), versions)
	}
	return newest, nil
}
