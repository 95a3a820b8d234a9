package notify

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/model/notice"
	"github.com/mcsync/mcsync/internal/text/paste"
	"github.com/mcsync/mcsync/internal/text/spell"
)

// These are the types of receivers.
const (
	typeWebhook = "webhook"
	typeSlack   = "slack"
	typeGitHub  = "github"
	typeGitLab  = "gitlab"
)

var defaultURLs = map[string]string{typeGitHub: "https://api.github.com", typeGitLab: "https://gitlab.com/api/v4"}

type notifyFile struct {
	Receivers []receiver `yaml:"receivers"`
}

// receiver is one as the file has it.
type receiver struct {
	Name       string `yaml:"name"`
	Type       string `yaml:"type"`
	URL        string `yaml:"url"`
	URLFile    string `yaml:"urlFile"`
	SecretFile string `yaml:"secretFile"`
	TokenFile  string `yaml:"tokenFile"`
	// Host is that of a forge's repositories, if it is not that of its API.
	Host string `yaml:"host"`
	// Kinds and Applications are nodes, since a key with no value must not stand for all.
	Kinds        yaml.Node `yaml:"kinds"`
	Applications yaml.Node `yaml:"applications"`
}

// ReadFile reads the receivers of a notify file. The files that it names are relative to it. No error quotes a URL or a secret.
func ReadFile(name string) ([]Receiver, error) {
	content, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	receivers, err := parse(content, filepath.Dir(name))
	err = paste.Explain(content, err, func(text []byte) error {
		_, err := parse(text, filepath.Dir(name))
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return receivers, nil
}

func parse(content []byte, dir string) (receivers []Receiver, _ error) {
	var file notifyFile
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.New(strings.NewReplacer("yaml: ", "", "unmarshal errors:\n  ", "", "type notify.notifyFile", "the file", "type notify.receiver", "a receiver").Replace(err.Error()))
	}
	if err := decoder.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) {
		return nil, errors.New("it has more than one document; put every receiver in one list")
	}
	if len(file.Receivers) == 0 {
		return nil, errors.New("it lists nothing under receivers")
	}
	for i, given := range file.Receivers {
		r, err := given.build(dir)
		switch {
		case validation.IsDNS1123Label(given.Name) != nil:
			return nil, fmt.Errorf("receiver %d: it needs a name of lower-case letters, digits and dashes", i+1)
		case slices.ContainsFunc(receivers, func(other Receiver) bool { return other.Name == given.Name }):
			return nil, fmt.Errorf("receiver %s: an earlier one has that name", given.Name)
		case err != nil:
			return nil, fmt.Errorf("receiver %s: %w", given.Name, err)
		}
		receivers = append(receivers, r)
	}
	return receivers, nil
}

func (r receiver) build(dir string) (Receiver, error) {
	if err := r.checkKeys(); err != nil {
		return Receiver{}, err
	}
	// A redirect would turn the request into a GET, or take the token elsewhere.
	client := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	e := endpoint{client: client, url: readLine(dir, r.URLFile, cmp.Or(r.URL, defaultURLs[r.Type])), secret: readLine(dir, r.SecretFile+r.TokenFile, "")}
	address, urlErr := e.url()
	_, secretErr := e.secret()
	filter, filterErr := r.filter()
	if err := cmp.Or(urlErr, secretErr, filterErr); err != nil {
		return Receiver{}, err
	}
	u, err := url.Parse(address)
	send, wants := e.sendWebhook, filter
	switch {
	case err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http":
		return Receiver{}, errors.New("its URL must begin with https:// or http://")
	case r.Type == typeWebhook:
	case r.Type == typeSlack:
		send = e.sendSlack
	case u.Scheme == "http" && !gitops.IsLoopback(u.Hostname()):
		return Receiver{}, errors.New("its token would be sent without TLS; use https://")
	default:
		f := forge{endpoint: e, host: strings.ToLower(cmp.Or(r.Host, strings.TrimPrefix(u.Hostname(), "api."))), gitLab: r.Type == typeGitLab}
		send, wants = f.send, func(n notice.Notice) bool { return filter(n) && f.project(n) != "" }
	}
	return Receiver{r.Name, wants, func(ctx context.Context, n notice.Notice) error {
		// A notice that several applications share shows a team only its own.
		all := n
		n.Applications = slices.DeleteFunc(slices.Clone(all.Applications), func(name string) bool {
			all.Applications = []string{name}
			return !filter(all)
		})
		return send(ctx, n)
	}}, nil
}

func (r receiver) checkKeys() error {
	types, isForge := []string{typeWebhook, typeSlack, typeGitHub, typeGitLab}, defaultURLs[r.Type] != ""
	switch {
	case !slices.Contains(types, r.Type):
		return fmt.Errorf("there is no type %.40q%s", r.Type, spell.Hint(r.Type, types))
	case r.URL != "" && r.URLFile != "", r.URL+r.URLFile == "" && !isForge:
		return errors.New("it needs either url or urlFile")
	case (r.SecretFile != "") != (r.Type == typeWebhook):
		return errors.New("a webhook needs a secretFile to sign with, and no other type takes one")
	case (r.TokenFile != "") != isForge:
		return errors.New("github and gitlab need a tokenFile, and no other type takes one")
	case r.Host != "" && !isForge:
		return errors.New("only github and gitlab take a host")
	}
	return nil
}

func (r receiver) filter() (func(notice.Notice) bool, error) {
	kinds, kindsErr := wordsOf("kinds", r.Kinds)
	patterns, patternsErr := wordsOf("applications", r.Applications)
	var known []string
	for _, kind := range notice.Kinds {
		known = append(known, string(kind))
	}
	for _, kind := range kinds {
		if !slices.Contains(known, kind) {
			return nil, fmt.Errorf("there is no kind %.40q%s", kind, spell.Hint(kind, known))
		}
	}
	for _, pattern := range patterns {
		if validation.IsDNS1123Label(strings.ReplaceAll(pattern, "*", "x")) != nil {
			return nil, fmt.Errorf("%.80q is not an application's name, in which * may stand for any text", pattern)
		}
	}
	listed := func(name string) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool {
			matches, _ := path.Match(pattern, name) // It has only letters, digits, dashes and stars.
			return matches
		})
	}
	return func(n notice.Notice) bool {
		return (kinds == nil || slices.Contains(kinds, string(n.Kind))) && (patterns == nil || slices.ContainsFunc(n.Applications, listed))
	}, cmp.Or(kindsErr, patternsErr)
}

func wordsOf(key string, node yaml.Node) (words []string, _ error) {
	if !node.IsZero() && (node.Decode(&words) != nil || len(words) == 0) {
		return nil, fmt.Errorf("line %d: %s must be a list with something in it; leave it out for all", node.Line, key)
	}
	return words, nil
}

// readLine returns a function that reads the one line of a file. With no file, that gives a text of its own.
func readLine(dir, name, otherwise string) func() (string, error) {
	if name == "" {
		return func() (string, error) { return otherwise, nil }
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	return func() (string, error) {
		content, err := os.ReadFile(name)
		if err == nil {
			content, err = manifest.DecodeText(content)
		}
		line := strings.TrimSpace(string(content))
		if err == nil && (line == "" || strings.ContainsAny(line, "\r\n")) {
			err = fmt.Errorf("%s must have one line", name)
		}
		return line, err
	}
}
