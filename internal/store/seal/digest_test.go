package seal

import (
	"errors"
	"strings"
	"testing"

	clientv3 "go.etcd.io/etcd/client/v3"

	"github.com/mcsync/mcsync/internal/store/kv"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

const someDigest = "66ff2ca4de3128c639c0021c00887796140590df"

var always = kv.Absent("/never")

func digestRing(t *testing.T, letters string) (keys DigestKeys) {
	for _, letter := range letters {
		key, err := newDigestKey(secret(letter))
		if err != nil {
			t.Fatal(err)
		}
		keys = append(keys, key)
	}
	return keys
}

// startWith does what a server does when it starts.
func startWith(t *testing.T, etcd clientv3.KV, letters string) DigestKeys {
	t.Helper()
	keys := ring(t, letters)
	if err := keys.Enrol(t.Context(), etcd, always); err != nil {
		t.Fatal(err)
	}
	digests, err := keys.DigestKeys(t.Context(), etcd, always)
	if err != nil {
		t.Fatal(err)
	}
	return digests
}

func TestAHiddenDigestIsRevealedOnlyAtItsPlaceAndWithItsKey(t *testing.T) {
	keys := digestRing(t, "a")
	hidden := keys.Hide("/here", someDigest)
	if strings.Contains(hidden, someDigest[:8]) || hidden == keys.Hide("/there", someDigest) {
		t.Errorf("it is hidden as %s", hidden)
	}
	damaged := hidden[:len(hidden)-4]
	for name, c := range map[string]struct{ got, want string }{
		"revealed":          {keys.Reveal("/here", hidden), someDigest},
		"with an older key": {digestRing(t, "ba").Reveal("/here", hidden), someDigest},
		"with another key":  {digestRing(t, "b").Reveal("/here", hidden), hidden},
		"at another place":  {keys.Reveal("/there", hidden), hidden},
		"damaged":           {keys.Reveal("/here", damaged), damaged},
		"too short":         {keys.Reveal("/here", hiddenMark), hiddenMark},
		"hidden twice":      {keys.Hide("/here", hidden), hidden},
		"empty":             {keys.Hide("/here", ""), ""},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %q, want %q", name, c.got, c.want)
		}
	}
}

func TestKeyedDigestsDifferByKeyScopeAndPurpose(t *testing.T) {
	a, b := digestRing(t, "a"), digestRing(t, "b")
	seen := map[string]bool{}
	for _, keyed := range []string{a.Keyed(someDigest), a.Keyed("other"), b.Keyed(someDigest), a.Name("", someDigest), a.Name("x", someDigest), b.Name("x", someDigest)} {
		if seen[keyed] || len(keyed) != KeyedLength {
			t.Errorf("%s is given twice, or has the wrong length", keyed)
		}
		seen[keyed] = true
	}
	if got := digestRing(t, "ba").Named("x", someDigest, a.Name("x", someDigest)).Name("x", "other"); got != a.Name("x", "other") {
		t.Errorf("the key that gave a name was not found: got %s", got)
	}
}

func TestTheDigestKeyOutlastsEveryOtherKey(t *testing.T) {
	etcd := te.Etcd(t).Client
	want := startWith(t, etcd, "").Keyed(someDigest)
	if startWith(t, te.Etcd(t).Client, "").Keyed(someDigest) == want {
		t.Error("two stores have the same digest key")
	}
	for _, step := range []struct{ letters, drop string }{{"a", ""}, {"ba", "a"}} {
		startWith(t, etcd, step.letters)
		_, err := ring(t, step.letters).Reseal(t.Context(), etcd, always, func(string) bool { return true })
		if err = errors.Join(err, Forget(t.Context(), etcd, ring(t, step.drop).ID())); err != nil {
			t.Fatal(err)
		}
		if got := startWith(t, etcd, step.letters[:1]).Keyed(someDigest); got != want {
			t.Errorf("with the keys %q the digest is %s, and was %s", step.letters, got, want)
		}
	}
}

func TestADigestKeyIsReplacedOnlyOnceItsKeyIsForgotten(t *testing.T) {
	etcd := te.Etcd(t).Client
	hidden := startWith(t, etcd, "a").Hide("/here", someDigest)
	if _, err := ring(t, "b").DigestKeys(t.Context(), etcd, always); !errors.Is(err, ErrKey) {
		t.Fatalf("a server that lacks the key got %v", err)
	}
	if err := Forget(t.Context(), etcd, ring(t, "a").ID()); err != nil {
		t.Fatal(err)
	}
	without, found := startWith(t, etcd, "b"), startWith(t, etcd, "ba")
	if without.Reveal("/here", hidden) != hidden || found.Reveal("/here", hidden) != someDigest {
		t.Error("only the server that has found the key again should reveal the digest")
	}
	if without.Keyed(someDigest) != found.Keyed(someDigest) {
		t.Error("the two servers disagree")
	}
}

func TestServersThatStartTogetherShareOneDigestKey(t *testing.T) {
	etcd := te.Etcd(t).Client
	var winner DigestKeys
	slower := &meddled{KV: etcd, before: func(int) { winner = startWith(t, etcd, "a") }}
	got, err := ring(t, "a").DigestKeys(t.Context(), slower, always)
	if err != nil || len(got) != 1 || got.Keyed(someDigest) != winner.Keyed(someDigest) {
		t.Errorf("got %d keys, and %v", len(got), err)
	}
}
