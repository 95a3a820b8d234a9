package e2e

import (
	"regexp"
	"testing"

	"helm.sh/helm/v4/pkg/chart/common"
)

func TestTheChartKeepsEtcdsQuotaWithinItsVolume(t *testing.T) {
	flag := regexp.MustCompile(`--etcd-quota=.*`)
	for storage, want := range map[string]string{
		"":                       "",
		"size: 4Gi":              "",
		"size: 1T":               "",
		"size: 1.5Gi":            "--etcd-quota=768Mi",
		"size: 2G":               "--etcd-quota=953Mi",
		"size: 900Mi":            "--etcd-quota=450Mi",
		"size: 20Gi, quota: 8Gi": "--etcd-quota=8Gi",
	} {
		text := renderWorkloads(t, "{image: i, server: {insecure: true, keySecret: k, storage: {"+storage+"}}}", common.DefaultCapabilities)
		if got := flag.FindString(text); got != want {
			t.Errorf("%s: got %q, want %q", storage, got, want)
		}
	}
}
