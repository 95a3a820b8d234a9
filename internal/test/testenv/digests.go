package testenv

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// digestPrefix is how many bytes of a digest are looked for, so that one which was cut short is found too.
const digestPrefix = 6

var hexDigest = regexp.MustCompile(`\b([0-9a-f]{8}){4,}\b`)

// DigestsIn returns whatever in a text looks like a digest in hex, of 16 bytes or more.
func DigestsIn(text string) []string { return hexDigest.FindAllString(text, -1) }

// FindDigests says where a store's keys and values hold one of some digests, which are given in
// hex. It finds them whole or cut short, as bytes or as text, and either of those in base64.
func FindDigests(tb testing.TB, store map[string]string, digests []string) []string {
	tb.Helper()
	var found []string
	for _, digest := range digests {
		raw, err := hex.DecodeString(digest)
		if err != nil || len(raw) < digestPrefix {
			tb.Fatalf("%q is no digest", digest)
		}
		text := digest[:2*digestPrefix]
		forms := []string{text, strings.ToUpper(text), string(raw[:digestPrefix])}
		for _, encoding := range []*base64.Encoding{base64.StdEncoding, base64.URLEncoding} {
			forms = append(forms, encoding.EncodeToString(raw[:digestPrefix]), encoding.EncodeToString([]byte(text)))
		}
		for key, value := range store {
			for _, form := range forms {
				if strings.Contains(key, form) || strings.Contains(value, form) {
					found = append(found, fmt.Sprintf("%s has the digest %s", key, digest))
					break
				}
			}
		}
	}
	return found
}
