package spell

import "testing"

func TestHint(t *testing.T) {
	for word, want := range map[string]string{
		"anme":      `; did you mean "name"?`,
		"NAMESPACE": `; did you mean "namespace"?`,
		"namespc":   `; did you mean "namespace"?`,
		"colour":    "; choose from name, namespace",
	} {
		if got := Hint(word, []string{"name", "namespace"}); got != want {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}
