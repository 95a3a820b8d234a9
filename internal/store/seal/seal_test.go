package seal

import (
	"bytes"
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/mcsync/mcsync/internal/store/kv"
	te "github.com/mcsync/mcsync/internal/test/testenv"
)

func secret(letter rune) []byte { return bytes.Repeat([]byte{byte(letter)}, KeySize) }

// ring has a key for each letter.
func ring(t *testing.T, letters string) Keys {
	var secrets [][]byte
	for _, letter := range letters {
		secrets = append(secrets, secret(letter))
	}
	keys, err := New(secrets...)
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func TestAValueOpensOnlyWithItsKeyAtItsPlace(t *testing.T) {
	sealed := ring(t, "ab").Seal("/here", []byte("hunter2"))
	if !Sealed(sealed) || bytes.Contains(sealed, []byte("hunter2")) {
		t.Fatalf("sealed as %q", sealed)
	}
	if plain, err := ring(t, "ca").Open("/here", sealed); err != nil || string(plain) != "hunter2" {
		t.Errorf("got %q, %v", plain, err)
	}
	for _, tt := range []struct {
		keys, place string
		value       []byte
	}{{"b", "/here", sealed}, {"", "/here", sealed}, {"a", "/there", sealed}, {"a", "/here", sealed[:len(sealed)-1]}} {
		if _, err := ring(t, tt.keys).Open(tt.place, tt.value); !errors.Is(err, ErrKey) {
			t.Errorf("keys %q at %s: got %v", tt.keys, tt.place, err)
		}
	}
}

func TestKeyFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	read := func(content string) ([][]byte, error) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return ReadFile(path)
	}
	a, b := base64.StdEncoding.EncodeToString(secret('a')), base64.StdEncoding.EncodeToString(secret('b'))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(a + "\r\n" + b)
	for _, content := range []string{a + "\n" + b + "\n", "\ufeff" + a + " \r\n\r\n# the old one\r\n" + b, wide} {
		if got, err := read(content); err != nil || !bytes.Equal(bytes.Join(got, nil), append(secret('a'), secret('b')...)) {
			t.Errorf("%q: got %q, %v", content, got, err)
		}
	}
	for content, says := range map[string]string{"\n": "has no key", a + "\nhunter2": "key:2: a key is 32 bytes", strings.Repeat("x", 1<<17): "larger than"} {
		if _, err := read(content); err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.20q: got %v", content, err)
		}
	}
}

func TestAStoreNeedsEveryKeyThatHasEncrypted(t *testing.T) {
	etcd := te.Etcd(t).Client
	for _, step := range []struct {
		keys string
		ok   bool
	}{{"", true}, {"a", true}, {"", false}, {"b", false}, {"ab", true}, {"a", true}, {"ba", true}, {"a", false}, {"b", false}} {
		if err := ring(t, step.keys).Enrol(t.Context(), etcd, kv.Absent("/never")); step.ok && err != nil || !step.ok && !errors.Is(err, ErrKey) {
			t.Fatalf("keys %q: got %v", step.keys, err)
		}
	}
}
