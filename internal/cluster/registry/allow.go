package registry

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// plainName is a region, a profile, an ARN and the like. It is no option, no
// absolute path and no URL: aws reads the file that a "file://" value names.
var plainName = regexp.MustCompile(`^\w[\w.:@+=,-]*(/\w[\w.@+=,-]*)*$`)

// variables choose an identity (false) or are a secret (true). Any other, such as
// PATH, LD_PRELOAD or AWS_CONFIG_FILE, may choose what is run or read.
var variables = map[string]bool{
	"AWS_PROFILE": false, "AWS_REGION": false, "AWS_DEFAULT_REGION": false, "AWS_STS_REGIONAL_ENDPOINTS": false,
	"AWS_ACCESS_KEY_ID": false, "AWS_SECRET_ACCESS_KEY": true, "AWS_SESSION_TOKEN": true,
	"CLOUDSDK_CORE_ACCOUNT": false, "CLOUDSDK_CORE_PROJECT": false, "CLOUDSDK_ACTIVE_CONFIG_NAME": false,
	"AZURE_TENANT_ID": false, "AZURE_CLIENT_ID": false, "AZURE_CLIENT_SECRET": true,
	"AAD_SERVICE_PRINCIPAL_CLIENT_ID": false, "AAD_SERVICE_PRINCIPAL_CLIENT_SECRET": true,
}

// usage is how a program is asked for a token: its words in order, and among
// them options that take a plain name, and switches.
type usage struct{ words, options, switches []string }

// usages confine the usual programs. Allowing aws must not allow "aws s3 cp".
var usages = map[string]usage{
	"aws": {
		words:   []string{"eks", "get-token"},
		options: []string{"--cluster-name", "--cluster-id", "--region", "--role-arn", "--role", "--profile", "--output"},
	},
	"aws-iam-authenticator": {
		words:   []string{"token"},
		options: []string{"-i", "--cluster-id", "-r", "--role", "--region", "-e", "--external-id", "-s", "--session-name"},
	},
	"gke-gcloud-auth-plugin": {
		options:  []string{"--account", "--project", "--location", "--cluster", "--impersonate_service_account"},
		switches: []string{"--use_application_default_credentials", "--use_edge_cloud"},
	},
}

// vetExec holds a plugin to what the operator allows. An entry of allowed is a
// command, spelt exactly so, and optionally its only arguments, with * for a plain name.
// Arguments and values may be secret, and are not quoted.
func vetExec(exec *clientcmdapi.ExecConfig, allowed []string) error {
	var named, fits bool
	for _, entry := range allowed {
		if entry == exec.Command {
			known, confined := usages[strings.TrimSuffix(filepath.Base(entry), ".exe")]
			named, fits = true, fits || !confined || known.fits(exec.Args)
		} else if words := strings.Fields(entry); len(words) > 1 && words[0] == exec.Command {
			named, fits = true, fits || slices.EqualFunc(words[1:], exec.Args, matches)
		}
	}
	switch {
	case !named:
		return fmt.Errorf("it runs %.80q, which is not allowed; the server's operator can allow it with --allow-exec", exec.Command)
	case !fits:
		return fmt.Errorf("it runs %.80q with arguments that are not allowed; the server's operator can spell them out in --allow-exec", exec.Command)
	}
	for _, v := range exec.Env {
		switch secret, known := variables[v.Name]; {
		case !known:
			name, _, _ := strings.Cut(v.Name, "=")
			return fmt.Errorf("it sets %.80q for its plugin, which could change what that runs or reads; set it in the server's environment instead", name)
		case !secret && v.Value != "" && !plainName.MatchString(v.Value):
			return fmt.Errorf("it sets %s for its plugin to something other than a plain name", v.Name)
		}
	}
	return nil
}

func matches(pattern, arg string) bool {
	if before, wild := strings.CutSuffix(pattern, "*"); wild {
		name, ok := strings.CutPrefix(arg, before)
		return ok && plainName.MatchString(name)
	}
	return pattern == arg
}

func (u usage) fits(args []string) bool {
	var words []string
	for i := 0; i < len(args); i++ {
		option, value, joined := strings.Cut(args[i], "=")
		switch {
		case slices.Contains(u.switches, args[i]):
		case !slices.Contains(u.options, option):
			words = append(words, args[i])
		default:
			if !joined && i+1 < len(args) {
				i++
				value = args[i]
			}
			if !plainName.MatchString(value) {
				return false
			}
		}
	}
	return slices.Equal(words, u.words)
}
