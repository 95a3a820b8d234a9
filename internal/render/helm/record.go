package helm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
)

// maxRecordBytes bounds a release's record once it is unpacked. Packed, it fits in a Secret.
const maxRecordBytes = 64 << 20

// DeployedSelector finds the Secret in which Helm records a release's deployed revision.
func DeployedSelector(release string) string { return "owner=helm,status=deployed,name=" + release }

// RecordedManifests returns the manifests of a release that Helm has installed, from the Secret in which Helm records it.
func RecordedManifests(secret json.RawMessage) (string, error) {
	var record struct{ Data struct{ Release []byte } }
	var release struct{ Manifest string }
	if err := json.Unmarshal(secret, &record); err != nil {
		return "", err
	}
	unpacked, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(record.Data.Release)))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(unpacked, maxRecordBytes)).Decode(&release)
	}
	if err != nil {
		return "", fmt.Errorf("it is not in Helm's format: %w", err)
	}
	return release.Manifest, nil
}
