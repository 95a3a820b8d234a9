package server_test

import (
	"fmt"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/mcsync/mcsync/internal/server/auth"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func TestOnlyAnAdminWithoutLimitsChangesSecrets(t *testing.T) {
	conns, _ := startGuarded(t, map[string]auth.Grant{
		"root":     {Role: auth.Admin},
		"deployer": {Role: auth.Deployer},
		"shops":    {Role: auth.Admin, Applications: []string{"shop*"}},
	})
	as := func(who string) v1.SecretServiceClient { return v1.NewSecretServiceClient(conns[who]) }
	for name, applications := range map[string][]string{"both": {"bank", "shop"}, "vault": {"bank"}} {
		must(as("root").SetSecret(t.Context(), &v1.SetSecretRequest{Name: name, Value: []byte("swordfish"), Applications: applications}))(t)
	}
	for _, who := range []string{"deployer", "shops"} {
		_, err := as(who).SetSecret(t.Context(), &v1.SetSecretRequest{Name: "vault", Applications: []string{"bank", "shop"}})
		expect(t, err, codes.PermissionDenied, "admin")
		_, err = as(who).RemoveSecret(t.Context(), &v1.RemoveSecretRequest{Name: "vault"})
		expect(t, err, codes.PermissionDenied, "admin")
	}
	for who, want := range map[string]string{"deployer": "both[bank shop] vault[bank] ", "shops": "both[shop] "} {
		got := ""
		for _, s := range must(as(who).ListSecrets(t.Context(), &v1.ListSecretsRequest{}))(t).GetSecrets() {
			got += fmt.Sprint(s.GetName(), s.GetApplications(), " ")
		}
		if got != want {
			t.Errorf("%s sees %s, want %s", who, got, want)
		}
	}
}

func TestDependingOnAnApplicationNeedsAGrantForIt(t *testing.T) {
	conns, _ := startGuarded(t, map[string]auth.Grant{
		"root":  {Role: auth.Admin},
		"shops": {Role: auth.Deployer, Applications: []string{"shop*"}},
		"east":  {Role: auth.Deployer, Clusters: []string{"east"}},
	})
	value := "1"
	apply := func(who, name, keys string) error {
		app := fmt.Sprintf("{apiVersion: mcsync/v1, kind: CompositeApp, name: %s, apps: [{name: web, clusters: [east], manifests: [{path: a.yaml, expand: true}], %s}]}", name, keys)
		header := &v1.ApplyHeader{Bundle: &v1.Bundle{AppFile: "app.yaml", Files: []*v1.BundleFile{
			{Name: "app.yaml", Content: []byte(app)}, {Name: "a.yaml", Content: []byte(te.ConfigMap(name, value))},
		}}}
		return firstAnswer(t, conns[who], "/mcsync.v1.BundleService/Apply", &v1.BundleServiceApplyRequest{Part: &v1.BundleServiceApplyRequest_Header{Header: header}})
	}
	must(0, apply("root", "bank", "outputs: {key: {from: ConfigMap/bank, value: self.data.key}}"))(t)
	expect(t, apply("shops", "shop", "dependsOn: [bank/web]"), codes.PermissionDenied, `for application "bank"`)
	// The answer does not tell whether an application exists.
	expect(t, apply("shops", "shop", "dependsOn: [unheard-of/web]"), codes.PermissionDenied, `for application "unheard-of"`)
	expect(t, firstAnswer(t, conns["shops"], "/mcsync.v1.ContextService/GetOutputs", &v1.GetOutputsRequest{Context: "bank"}), codes.PermissionDenied, `for application "bank"`)
	must(0, apply("shops", "shop", "dependsOn: [shop-platform/web]"))(t)
	must(0, apply("root", "shop", "dependsOn: [bank/web]"))(t)

	// One that is yet to be installed may come to have outputs on any cluster.
	must(0, apply("east", "early", "dependsOn: [later/web]"))(t)
	value = "${{ applications.later.apps.web.clusters.west.key }}"
	expect(t, apply("east", "early", "dependsOn: [later/web]"), codes.PermissionDenied, "cluster")
}
