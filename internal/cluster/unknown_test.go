package cluster

import (
	"testing"

	"github.com/mcsync/mcsync/internal/cluster/kubejson"
)

func TestAPathFindsItsFieldWhateverTheKeysHold(t *testing.T) {
	for _, c := range []struct{ object, path, name, left string }{
		{`{"a":1,"b":2}`, `.a`, `.a`, `{"b":2}`},
		{`{"spec":{"a.b":1,"a":{"c":2}}}`, `.spec.a.b`, `.spec.a.b`, `{"spec":{"a":{"c":2}}}`},
		{`{"spec":{"a":1},"specs":{"a":1}}`, `.specs.a`, `.specs.a`, `{"spec":{"a":1},"specs":{}}`},
		{`{"l":[{"n":"x","bad":1},{"n":"y","bad":2}]}`, `.l[n="x"].bad`, `.l[].bad`, `{"l":[{"n":"x"},{"n":"y"}]}`},
		{`{"l":[{"n":"a].b","m":[{"bad":1}]}]}`, `.l[n="a].b"].m[0].bad`, `.l[].m[].bad`, `{"l":[{"m":[{}],"n":"a].b"}]}`},
		{`{"l":[{"n":1}]}`, `.l[0].other`, ``, `{"l":[{"n":1}]}`},
		{`{"l":[{"n":1}]}`, `.l[0`, ``, `{"l":[{"n":1}]}`},
	} {
		u, err := kubejson.Decode([]byte(c.object))
		if err != nil {
			t.Fatal(err)
		}
		name, found := dropField(u.Object, c.path)
		if left := string(kubejson.Encode(u)); name != c.name || found != (c.name != "") || left != c.left {
			t.Errorf("dropping %s gave %q and left %s, want %q and %s", c.path, name, left, c.name, c.left)
		}
	}
}
