package manifest

import (
	"encoding/base64"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"
)

// foldSecret moves stringData into data, as the API server would. Left to the
// server, a key that a later manifest omits would never be removed.
//
// It also refuses what the server would refuse, because the server's message
// would quote the value.
func foldSecret(content map[string]any) []error {
	data, errs := secretField(content, "data")
	plain, more := secretField(content, "stringData")
	errs = append(errs, more...)

	folded := make(map[string]any, len(data)+len(plain))
	for _, key := range slices.Sorted(maps.Keys(data)) {
		encoded, _ := data[key].(string)
		value, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil {
			errs = append(errs, fmt.Errorf("data[%q] is not base64; plain text belongs in stringData", key))
		}
		// Encoded again, it loses any line breaks and equals what the server returns.
		folded[key] = base64.StdEncoding.EncodeToString(value)
	}
	for key, value := range plain {
		text, _ := value.(string)
		folded[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	delete(content, "stringData")
	setUnlessEmpty(content, "data", folded)
	return errs
}

func secretField(content map[string]any, field string) (map[string]any, []error) {
	for key := range mapAt(content, field) {
		if len(validation.IsConfigMapKey(key)) > 0 {
			// Not quoted: with a space missing, {password:hunter2} is one key.
			return nil, []error{fmt.Errorf(`%s has an invalid key; keys are made of letters, digits, "-", "_" and "."`, field)}
		}
	}
	return stringMap(content[field], field)
}
