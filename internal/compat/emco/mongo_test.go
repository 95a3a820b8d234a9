package emco

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	te "github.com/mcsync/mcsync/internal/test/testenv"
	"github.com/mcsync/mcsync/rsync"
)

// encrypted is "a: b", as EMCO stores it under the key "test".
const encrypted = "acf2442cf50f09a9c5887b6d190d0d777312cad750671d90"

func TestDecode(t *testing.T) {
	for _, c := range []struct{ field, key, want string }{
		{encrypted, "test", "a: b"},
		{encrypted, "test" + strings.Repeat("\n", 28) + "cut off", "a: b"},
		{"YTogYg==", "test", "a: b"},
		{encrypted, "", "set EMCO_DATA_KEY"},
		{encrypted, "other", "EMCO_DATA_KEY does not decrypt it"},
		{"a: b", "", "not in base64"},
	} {
		got, err := decode(c.field, c.key)
		if string(got) != c.want && (!errors.Is(err, rsync.ErrInvalid) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestKubeconfigsFromMongoDB(t *testing.T) {
	server := te.Mongo(t)
	const password = "p@ss:/word"
	server.AddReader("mco", "onap", password)
	server.AddReader("emco", "emco", password)
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	first := func(name, key, field string) {
		server.Put("mco", "cluster", fmt.Sprintf(`{"provider":"p","cluster":%q,"key":%q}`, name, key), fmt.Sprintf(`{"clustercontent":{"kubeconfig":%q}}`, field))
	}
	early := func(name, level, namespace, field string) {
		key := fmt.Sprintf(`{"provider":"p","cluster":%q,"level":%q,"namespace":%q,"key":"{cluster,level,namespace,provider,}"}`, name, level, namespace)
		server.Put("mco", "cloudconfig", key, fmt.Sprintf(`{"config":{"config":%q}}`, field))
	}
	later := func(name, level, namespace, field string) {
		key := fmt.Sprintf(`{"cloudConfigClusterProvider":"p","cloudConfigCluster":%q,"level":%q,"namespace":%q,`+
			`"keyId":"{cloudConfigCluster,cloudConfigClusterProvider,level,namespace}"}`, name, level, namespace)
		server.Put("emco", "resources", key, fmt.Sprintf(`{"config":{"config":%q}}`, field))
	}
	first("a", "{cluster,label,provider,}", encode("a label"))
	first("a", "{cluster,provider,}", encode("first"))
	first("b", "{cluster,provider,}", encode("left behind"))
	early("b", "1", "red", encode("early red"))
	early("b", "0", "default", encode("early main"))
	later("c", "1", "red", encrypted)
	later("c", "0", "blue", encode("main for blue"))
	later("c", "0", "default", encode("later main"))
	later("refiled", "0", "blue", encode("refiled main"))
	later("leased", "1", "default", encode("a tenant's"))
	later("git", "0", "default", "")

	clients := map[string]*Mongo{}
	for _, user := range []string{"onap", "emco", "nobody", ""} {
		m, err := NewMongo(MongoConfig{Address: server.Address, Username: user, Password: password, DataKey: "test"})
		if err != nil {
			t.Fatal(err)
		}
		defer m.Close(t.Context())
		clients[user] = m
	}
	ask := func(user, cluster, namespace string, tenant bool) (string, error) {
		data, err := clients[user].Kubeconfig(t.Context(), rsync.KubeconfigQuery{Cluster: cluster, Namespace: namespace, Tenant: tenant})
		return string(data), err
	}
	for _, c := range []struct {
		user, cluster, namespace string
		tenant                   bool
		want                     string
	}{
		{"onap", "p+a", "default", false, "first"},
		{"onap", "p+a", "default", true, ""},
		{"onap", "p+b", "default", false, "early main"},
		{"onap", "p+b", "red", true, "early red"},
		{"onap", "p+b", "red", false, "early main"},
		{"onap", "p+b", "default", true, ""},
		{"emco", "p+c", "default", false, "later main"},
		{"emco", "p+c", "blue", false, "main for blue"},
		{"emco", "p+c", "red", true, "a: b"},
		{"emco", "p+c", "blue", true, ""},
		{"emco", "p+refiled", "default", false, "refiled main"},
		{"emco", "p+leased", "default", false, ""},
		{"emco", "q+c", "default", false, ""},
		{"emco", `p+{"$ne":""}`, "default", false, ""},
		{"emco", "p+$cloudConfigCluster", "default", false, ""},
	} {
		if got, err := ask(c.user, c.cluster, c.namespace, c.tenant); got != c.want || err != nil {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
	if _, err := ask("emco", "p+git", "default", false); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "Git target") {
		t.Errorf("a Git target gave %v", err)
	}

	passes := func(user, want string) {
		t.Helper()
		_, err := ask(user, "p+c", "default", false)
		if err == nil || errors.Is(err, rsync.ErrInvalid) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), password) {
			t.Errorf("as %q: got %v, want %q", user, err, want)
		}
	}
	passes("nobody", "refuses the login")
	passes("", "refuses the login")
	server.Stop()
	passes("emco", "does not answer")
	if got, err := ask("emco", "c1", "default", false); got != "" || err != nil {
		t.Errorf("a name that is no orchestrator's gave %q, %v", got, err)
	}
	server.Start()
	te.Eventually(t, "MongoDB to be found again", func() error {
		_, err := ask("emco", "p+c", "default", false)
		return err
	})
}
