package server

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/mcsync/mcsync/rsync"
)

const (
	// maxWebhookBytes is the most that GitHub sends. A body is hashed as it arrives, and never held.
	maxWebhookBytes = 25 << 20
	// maxWebhooks bounds the calls in progress, each of which reads etcd before it is verified.
	maxWebhooks = 64
)

// poller is [rsync.Synchronizer.PollSource].
type poller func(ctx context.Context, name string, verify func(secret string) bool) error

// mountWebhooks takes the calls of GitHub, GitLab and Gitea. One only has a repository polled sooner, so nothing in its body is used.
func mountWebhooks(mux *http.ServeMux, poll poller) {
	slots := make(chan struct{}, maxWebhooks)
	mux.HandleFunc("POST /hooks/{source}", func(w http.ResponseWriter, r *http.Request) {
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
		default:
			http.Error(w, "too many calls are in progress", http.StatusTooManyRequests)
			return
		}
		var unread error
		err := poll(r.Context(), r.PathValue("source"), func(secret string) bool {
			mac := hmac.New(sha256.New, []byte(secret))
			_, unread = io.Copy(mac, http.MaxBytesReader(w, r.Body, maxWebhookBytes))
			return unread == nil && isSigned(r.Header, secret, mac.Sum(nil))
		})
		switch {
		case errors.As(unread, new(*http.MaxBytesError)):
			http.Error(w, "the body is past the limit of 25 MiB", http.StatusRequestEntityTooLarge)
		case errors.Is(err, rsync.ErrUnverified):
			http.Error(w, err.Error(), http.StatusUnauthorized)
		case err != nil:
			http.Error(w, "the server cannot reach its store", http.StatusServiceUnavailable)
		default:
			w.WriteHeader(http.StatusAccepted)
		}
	})
}

// isSigned takes GitHub's and Gitea's signatures, and GitLab's token, which is the secret itself.
func isSigned(header http.Header, secret string, sum []byte) bool {
	if token := header.Get("X-Gitlab-Token"); token != "" {
		given, wanted := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(secret))
		return hmac.Equal(given[:], wanted[:])
	}
	signature, err := hex.DecodeString(strings.TrimPrefix(cmp.Or(header.Get("X-Hub-Signature-256"), header.Get("X-Gitea-Signature")), "sha256="))
	return err == nil && hmac.Equal(signature, sum)
}
