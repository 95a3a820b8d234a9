package field_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/field"
)

const sample = `{"data":{"a.b":"1","c":"2"},"hooks":[{"name":"a.example.com","x":1},{"name":"b","x":2}],"ports":[{"port":80},{"port":443}]}`

func object(t *testing.T) (u map[string]any) {
	t.Helper()
	if err := json.Unmarshal([]byte(sample), &u); err != nil {
		t.Fatal(err)
	}
	return u
}

func parse(t *testing.T, text string) field.Path {
	t.Helper()
	p, err := field.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAPathSelectsFields(t *testing.T) {
	for text, want := range map[string]string{
		`data.c`:                      `[data.c]`,
		`.data.c`:                     `[data.c]`,
		`data["a.b"]`:                 `[data["a.b"]]`,
		`data['a.b']`:                 `[data["a.b"]]`,
		`data[a.b]`:                   `[data["a.b"]]`,
		`data.*`:                      `[data["a.b"] data.c]`,
		`hooks[*].x`:                  `[hooks[name="a.example.com"].x hooks[name=b].x]`,
		`hooks[name=a.example.com].x`: `[hooks[name="a.example.com"].x]`,
		`hooks[1]`:                    `[hooks[name=b]]`,
		`ports[port=443].port`:        `[ports[1].port]`,
		`ports.port`:                  `[]`,
		`data[0]`:                     `[]`,
	} {
		matches := parse(t, text).Matches(object(t))
		if got := fmt.Sprint(matches); got != want {
			t.Errorf("%s selects %s, want %s", text, got, want)
		}
		for _, match := range matches {
			if again := parse(t, match.String()); !slices.Equal(again, match) {
				t.Errorf("%s is read back as %s", match, again)
			}
		}
	}
}

func TestAPathThatCannotBeReadIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		``: "empty", `/spec/replicas`: "JSON pointer", `a..b`: `from "..b"`, `a[`: `from "["`, `a[]`: `from "[]"`, `a b`: `from " b"`,
		`a[?(@.name=="x")]`: "cannot be read", strings.Repeat("a.", 2000): "limit",
	} {
		if _, err := field.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestFieldsAreSetAndDeleted(t *testing.T) {
	u := object(t)
	parse(t, "new.deep").Set(u, 1)
	parse(t, "hooks[name=b].x").Set(u, 3)
	parse(t, "hooks[name=absent].x").Set(u, 4)
	parse(t, "ports[*]").Delete(u)
	parse(t, "data.*").Delete(u)
	got, err := json.Marshal(u)
	if want := `{"data":{},"hooks":[{"name":"a.example.com","x":1},{"name":"b","x":3}],"new":{"deep":1},"ports":null}`; err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}
