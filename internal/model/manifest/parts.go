package manifest

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
)

const (
	// maxPartDepth bounds how far JSON is followed into the strings of other JSON.
	maxPartDepth = 3
	// maxSearchedLine is longer than any URL or connection string. It spares the search through archives in base64.
	maxSearchedLine = 16 << 10
)

const credentialName = `(?:password|passwd|pwd|pass|secret|token|(?:api|access|account|secret|private)[_-]?key|signature|\bsig)`

// Each of these finds a credential as its first group that matches. They are not
// parsers, since it is most often a faulty value that a message quotes.
var credentialPatterns = []*regexp.Regexp{
	// scheme://user:PASSWORD@host. The password may hold an "@" or a "/" that should have been escaped.
	regexp.MustCompile(`://[^:/@\s]*:(\S+)@`),
	// The same, in a list of URLs.
	regexp.MustCompile(`://[^:/@\s]*:([^@\s]+)@`),
	// scheme://TOKEN@host. A shorter name is taken for a user's.
	regexp.MustCompile(`://([^:/@\s]{16,})@`),
	// user:PASSWORD@tcp(host)/database, as MySQL's driver has it, and Oracle's user/PASSWORD@host.
	regexp.MustCompile(`^jdbc:oracle:\w+:[\w.-]+/(\S+)@|^[\w.-]+:([^/\s]\S*)@`),
	// password=PASSWORD in a query, in libpq's and ODBC's connection strings, and in a file of variables.
	regexp.MustCompile(`(?i)` + credentialName + `[ \t]*=[ \t]*(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|\{([^}]*)\}|([^\s;&]+))`),
	// The same, where only a semicolon or the line's end ends the password.
	regexp.MustCompile(`(?i)` + credentialName + `[ \t]*=[ \t]*([^\s;'"{][^;\r\n]*)`),
	// password: PASSWORD, on a line of YAML.
	regexp.MustCompile(`(?im)` + credentialName + `:[ \t]+(?:'([^']*)'|"([^"]*)"|(\S+))[ \t\r]*$`),
}

var credentialKey = regexp.MustCompile(`(?i)` + credentialName + `$`)

// parts returns what a message may quote of a secret value, without the rest:
// the credentials in a URL or a connection string, and the strings in JSON.
func parts(value string, depth int) []string {
	value = strings.TrimSpace(value)
	var data any
	if depth < maxPartDepth && strings.IndexAny(value, "{[") == 0 && json.Unmarshal([]byte(value), &data) == nil {
		return jsonParts(data, "", depth)
	}
	var found []string
	for line := range strings.Lines(value) {
		if len(line) > maxSearchedLine || !strings.ContainsAny(line, ":=") {
			continue
		}
		for _, pattern := range credentialPatterns {
			for _, match := range pattern.FindAllStringSubmatch(line, -1) {
				// A switch, such as USE_TOKEN=false, is no credential.
				if raw := strings.TrimSpace(strings.Join(match[1:], "")); raw != "true" && raw != "false" {
					found = append(found, spellings(raw)...)
				}
			}
		}
	}
	return found
}

var unquoter = strings.NewReplacer(`\\`, `\`, `\'`, `'`, `\"`, `"`)

// spellings returns a credential as it is written, and as its reader decodes it.
func spellings(raw string) []string {
	all := []string{raw, unquoter.Replace(raw)}
	for _, unescape := range []func(string) (string, error){url.PathUnescape, url.QueryUnescape} {
		if decoded, err := unescape(raw); err == nil {
			all = append(all, decoded)
		}
	}
	return all
}

// jsonParts returns the strings in the data under a key. A short one counts only if its key says that it is a credential.
func jsonParts(data any, key string, depth int) (found []string) {
	switch data := data.(type) {
	case map[string]any:
		for key, child := range data {
			found = append(found, jsonParts(child, key, depth)...)
		}
	case []any:
		for _, child := range data {
			found = append(found, jsonParts(child, key, depth)...)
		}
	case string:
		if len(data) >= minDistinctive || credentialKey.MatchString(key) {
			found = append(parts(data, depth+1), data)
		}
		// A registry's login is "user:password" in base64.
		if login, err := base64.StdEncoding.DecodeString(data); key == "auth" && err == nil {
			_, password, _ := strings.Cut(string(login), ":")
			found = append(found, password)
		}
	}
	return found
}
