package registry

import (
	"fmt"
	"strings"
	"testing"
)

func kubeconfig(cluster, user string) []byte {
	return fmt.Appendf(nil, `clusters: [{name: c, cluster: {%s}}]
users: [{name: u, user: {%s}}]
contexts: [{name: x, context: {cluster: c, user: u}}]
`, cluster, user)
}

func TestWhatAKubeconfigMayDo(t *testing.T) {
	allowed := []string{"aws", "gke-gcloud-auth-plugin", "/opt/login", "doctl kubeconfig exec-credential --context=* *"}
	const server, eks = "server: https://cluster.example", "command: aws, args: [--region, eu-west-1, eks, get-token, --cluster-name, prod"
	for user, says := range map[string]string{
		"token: hunter2":                                 "",
		"tokenFile: hunter2":                             "tokenFile names a file",
		"client-certificate: hunter2":                    "client-certificate names a file",
		"client-key: hunter2":                            "client-key names a file",
		"client-key-data: hunter2":                       "not a kubeconfig",
		"auth-provider: {name: oidc}":                    "auth-provider",
		"token: hunter2, exec: {command: sh}":            `runs "sh", which is not allowed`,
		"exec: {command: ./aws}":                         "not allowed",
		"exec: {command: /tmp/aws}":                      "not allowed",
		"exec: {command: login}":                         "not allowed",
		"exec: {command: /opt/login, args: [--any, /x]}": "",

		"exec: {" + eks + `, --output, json, "--role-arn=arn:aws:iam::1:role/a/b"]}`: "",
		"exec: {" + eks + ", --endpoint-url, hunter2]}":                              "arguments that are not allowed",
		"exec: {" + eks + `, --role, "file:///hunter2"]}`:                            "arguments",
		"exec: {" + eks + ", --role]}":                                               "arguments",
		"exec: {command: aws, args: [s3, cp, hunter2, there]}":                       "arguments",

		"exec: {command: gke-gcloud-auth-plugin}":                                            "",
		"exec: {command: doctl, args: [kubeconfig, exec-credential, --context=a, b]}":        "",
		"exec: {command: doctl, args: [kubeconfig, exec-credential, --context=a, --config]}": "arguments",
		"exec: {command: doctl, args: [auth, token]}":                                        "arguments",

		"exec: {" + eks + "], env: [{name: AWS_PROFILE, value: prod}, {name: AWS_SECRET_ACCESS_KEY, value: /a+b}]}": "",
		"exec: {" + eks + "], env: [{name: AWS_PROFILE, value: ../hunter2}]}":                                       "other than a plain name",
		"exec: {" + eks + "], env: [{name: AWS_CONFIG_FILE, value: hunter2}]}":                                      `sets "AWS_CONFIG_FILE"`,
		"exec: {command: /opt/login, env: [{name: LD_PRELOAD=hunter2, value: ''}]}":                                 `sets "LD_PRELOAD"`,
	} {
		_, err := vet(kubeconfig(server, user), allowed)
		if got := fmt.Sprint(err); (err == nil) != (says == "") || !strings.Contains(got, says) || strings.Contains(got, "hunter2") {
			t.Errorf("%s: got %v, want %q", user, err, says)
		}
	}
	for content, says := range map[string]string{
		string(kubeconfig(server+", certificate-authority: ca", "")): "certificate-authority names a file",
		string(kubeconfig("", "")):                                   "no server",
		"contexts: [{name: x, context: {cluster: c}}]":               "does not have",
		"":                         "none of its contexts",
		strings.Repeat("#", 1<<20): "larger than 512 KiB",
	} {
		if _, err := vet([]byte(content), nil); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.60s: got %v, want %q", content, err, says)
		}
	}
}
