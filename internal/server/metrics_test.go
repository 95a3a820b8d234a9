package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/server"
	"github.com/mcsync/mcsync/internal/server/auth"
)

func TestMetricsAndProfilesNeedRolesWithNoLimits(t *testing.T) {
	v, tokens := startVisitedGuarded(t, server.Config{HTTP: server.HTTPConfig{Pprof: true}}, map[string]auth.Grant{
		"viewer":   {Role: auth.Viewer},
		"deployer": {Role: auth.Deployer},
		"admin":    {Role: auth.Admin},
		"shop":     {Role: auth.Admin, Applications: []string{"shop"}},
		"paris":    {Role: auth.Admin, Clusters: []string{"paris"}},
	})
	tokens["stranger"], tokens["nobody"] = "mcsync_unknown", ""
	for name, want := range map[string]struct{ metrics, profiles int }{
		"nobody": {401, 401}, "stranger": {401, 401}, "shop": {403, 403}, "paris": {403, 403},
		"viewer": {200, 403}, "deployer": {200, 403}, "admin": {200, 200},
	} {
		bearer := []string{"Authorization", "Bearer " + tokens[name]}
		v.expect(want.metrics, "/metrics", bearer...)
		for _, page := range []string{"", "heap", "trace?seconds=0.01"} {
			v.expect(want.profiles, "/debug/pprof/"+page, bearer...)
		}
	}
	v.expect(http.StatusForbidden, "/debug/pprof/profile", "Authorization", "Bearer "+tokens["deployer"])
	v.expect(http.StatusNotFound, "/debug/pprof/cmdline", "Authorization", "Bearer "+tokens["admin"])
}

func TestProfilesAreServedOnlyIfAskedFor(t *testing.T) {
	for _, asked := range []bool{false, true} {
		_, body := startVisited(t, server.Config{HTTP: server.HTTPConfig{Pprof: asked}}).get("/debug/pprof/goroutine?debug=1")
		if strings.Contains(body, "goroutine profile") != asked {
			t.Errorf("with Pprof %v: %.100s", asked, body)
		}
	}
}
