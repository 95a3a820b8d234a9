package sandbox

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/cgi"
	"os/exec"
	"strings"
)

// GitHandler serves the repository in a folder under a path, for fetches only. It is git's own HTTP backend.
func GitHandler(ctx context.Context, dir, path string) (http.Handler, error) {
	git, err := exec.LookPath("git")
	if err != nil {
		return nil, err
	}
	out, err := exec.CommandContext(ctx, git, "-C", dir, "rev-parse", "--absolute-git-dir").Output()
	if err != nil {
		return nil, fmt.Errorf("%s is not a Git repository", dir)
	}
	env := []string{"GIT_PROJECT_ROOT=" + strings.TrimSpace(string(out)), "GIT_HTTP_EXPORT_ALL=1"}
	return &cgi.Handler{Path: git, Args: []string{"http-backend"}, Root: path, Env: env, Stderr: io.Discard, Logger: log.New(io.Discard, "", 0)}, nil
}
