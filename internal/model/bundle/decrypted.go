package bundle

import (
	"encoding/json"
	"errors"
)

// decryptedFile lists the values that were encrypted in the bundle's files. It is hidden, so that no folder of manifests takes it in.
const decryptedFile = ".mcsync-decrypted"

// SetDecrypted notes the values that were encrypted in its files, and so are secret.
func (b *Bundle) SetDecrypted(values []string) {
	if len(values) > 0 {
		b.Files[decryptedFile], _ = json.Marshal(values) // Strings always encode.
	}
}

// Decrypted returns those values.
func (b *Bundle) Decrypted() (values []string, _ error) {
	if content, ok := b.Files[decryptedFile]; ok && json.Unmarshal(content, &values) != nil {
		return nil, errors.New("the bundle's list of decrypted values is damaged")
	}
	return values, nil
}
