package notify

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/mcsync/mcsync/internal/model/gitops"
	"github.com/mcsync/mcsync/internal/model/notice"
)

// maxDescription is GitHub's limit.
const maxDescription = 140

// A forge takes commit statuses.
type forge struct {
	endpoint
	// host is the one in the URLs of its repositories.
	host   string
	gitLab bool
}

// states are GitHub's.
var states = map[notice.Kind]string{
	notice.Ready: "success", notice.Recovered: "success", notice.SourceRecovered: "success",
	notice.ApprovalWanted: "pending", notice.ConfirmationWanted: "pending",
	notice.Failed: "failure", notice.RolledBack: "failure", notice.Degraded: "failure", notice.SourceFailing: "failure",
}

// project returns the forge's name for the repository of a notice that it has a status for, or else "".
func (f forge) project(n notice.Notice) string {
	address, err := gitops.ParseAddress(n.Repository)
	if err != nil || address.Scheme == gitops.OCI || address.Hostname != f.host || !strings.Contains(address.Project(), "/") || n.Commit == "" || states[n.Kind] == "" {
		return ""
	}
	return address.Project()
}

// send gives the commit a status for each application. That has only the title, since more people can read a repository than its statuses in mcsync.
func (f forge) send(ctx context.Context, n notice.Notice) error {
	token, err := f.secret()
	if err != nil {
		return err
	}
	header := http.Header{"Authorization": {"Bearer " + token}}
	if n.Kind == notice.Test {
		// There is no commit to mark, so this only shows that the forge takes the token.
		return f.call(ctx, http.MethodGet, map[bool]string{false: "/rate_limit", true: "/version"}[f.gitLab], nil, header)
	}
	project, state := f.project(n), states[n.Kind]
	path := "/repos/" + escapeSegments(project)
	if f.gitLab {
		path, state = "/projects/"+url.PathEscape(project), strings.Replace(state, "failure", "failed", 1)
	}
	var rejections []error
	for _, name := range n.Applications {
		own := n
		own.Applications = []string{name}
		title := own.Title()
		body, _ := json.Marshal(map[string]string{"state": state, "context": "mcsync/" + name, "description": title[:min(len(title), maxDescription)]})
		// One repository that the token may not write to must not hold up the others.
		err := f.call(ctx, http.MethodPost, path+"/statuses/"+n.Commit, body, header, http.StatusNotFound, http.StatusForbidden, http.StatusMovedPermanently, http.StatusTemporaryRedirect)
		if err != nil && !errors.Is(err, ErrRejected) {
			return err
		}
		rejections = append(rejections, err)
	}
	return errors.Join(rejections...)
}

// escapeSegments keeps a repository's name from leading to another call of the API.
func escapeSegments(path string) string {
	owner, rest, _ := strings.Cut(path, "/")
	escape := func(segment string) string { return strings.ReplaceAll(url.PathEscape(segment), "..", "%2E%2E") }
	return escape(owner) + "/" + escape(rest)
}
