package manifest

import (
	"encoding/base64"
	"encoding/json"
)

// Annotations returns a copy of the object's annotations.
func (o *Object) Annotations() map[string]string {
	var content struct {
		Metadata struct {
			Annotations map[string]string `json:"annotations"`
		} `json:"metadata"`
	}
	_ = json.Unmarshal(o.JSON, &content) // Parsing has checked their types.
	return content.Metadata.Annotations
}

// Data returns the values under a Secret's or a ConfigMap's data, and nil for other kinds. A Secret's are decoded.
func (o *Object) Data() map[string]string {
	if o.Group != "" || o.Kind != "Secret" && o.Kind != "ConfigMap" {
		return nil
	}
	var content struct {
		Data map[string]string `json:"data"`
	}
	_ = json.Unmarshal(o.JSON, &content) // A value that is no string is the API server's to refuse.
	if o.IsSecret() {
		for key, encoded := range content.Data {
			value, _ := base64.StdEncoding.DecodeString(encoded) // Parsing has checked it.
			content.Data[key] = string(value)
		}
	}
	return content.Data
}
