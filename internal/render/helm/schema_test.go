package helm

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func TestSchema(t *testing.T) {
	r := newRenderer(t, Limits{})
	job := jobOf("ok", "values.schema.json", `{
		"$schema": "http://json-schema.org/draft-07/schema#",
		"definitions": {"count": {"type": "integer"}},
		"properties": {"replicas": {"$ref": "#/definitions/count"}, "other": {"$ref": "urn:example:other"}}}`,
		"charts/db/Chart.yaml", metadata("db"), "charts/db/values.schema.json", `{"required": ["size"]}`)
	job.Values = json.RawMessage(`{"replicas": 2, "other": [], "db": {"size": 1}}`)
	wantText(t, r, job, "ok")
	job.Values = json.RawMessage(`{"replicas": "two"}`)
	wantFault(t, r, job, "web/values.schema.json", "/replicas", "want integer", "web/charts/db/values.schema.json", "size")
	job.SkipSchema = true
	wantText(t, r, job, "ok")
}

func TestSchemaLoadsNothing(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the schema was fetched") }))
	defer server.Close()
	path := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(path, []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := newRenderer(t, Limits{})
	for _, schema := range []string{
		`{"$ref": "` + server.URL + `"}`,
		`{"$schema": "` + server.URL + `"}`,
		`{"$id": "` + server.URL + `/a", "$ref": "b"}`,
		`{"$ref": "file://` + path + `"}`,
		`{"$ref": "` + path + `"}`,
	} {
		wantFault(t, r, jobOf("ok", "values.schema.json", schema), "skipSchemaValidation: true")
		job := jobOf("ok", "charts/db/Chart.yaml", metadata("db"), "charts/db/values.schema.json", schema)
		wantFault(t, r, job, "skipSchemaValidation: true")
		job.SkipSchema = true
		wantText(t, r, job, "ok")
	}
}
