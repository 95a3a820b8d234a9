package server

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/rsync"
)

func TestAWebhookNeedsItsSourcesSecret(t *testing.T) {
	const body = `{"ref": "refs/heads/main"}`
	sign := func(secret, body string) string {
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write([]byte(body))
		return hex.EncodeToString(mac.Sum(nil))
	}
	mux, huge := http.NewServeMux(), strings.Repeat(" ", maxWebhookBytes+1)
	mountWebhooks(mux, func(_ context.Context, name string, verify func(string) bool) error {
		if !verify("the-secret") || name != "shop" {
			return rsync.ErrUnverified
		}
		return nil
	})
	for _, c := range []struct {
		header, value, body string
		want                int
	}{
		{"X-Hub-Signature-256", "sha256=" + sign("the-secret", body), body, http.StatusAccepted},
		{"X-Gitea-Signature", sign("the-secret", body), body, http.StatusAccepted},
		{"X-Gitlab-Token", "the-secret", body, http.StatusAccepted},
		{"X-Hub-Signature-256", "sha256=" + sign("the-secret", body), body + " ", http.StatusUnauthorized},
		{"X-Hub-Signature-256", "sha256=" + sign("another", body), body, http.StatusUnauthorized},
		{"X-Hub-Signature-256", "sha256=", body, http.StatusUnauthorized},
		{"X-Gitlab-Token", "the-secre", body, http.StatusUnauthorized},
		{"User-Agent", "unsigned", body, http.StatusUnauthorized},
		{"X-Gitlab-Token", "the-secret", huge, http.StatusRequestEntityTooLarge},
	} {
		r, w := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/hooks/shop", strings.NewReader(c.body)), httptest.NewRecorder()
		r.Header.Set(c.header, c.value)
		if mux.ServeHTTP(w, r); w.Code != c.want {
			t.Errorf("%s: %s gets %d, want %d", c.header, c.value, w.Code, c.want)
		}
	}
}
