package manifest

import "strings"

// HideTexts replaces every spelling of some secret texts in a message, and short ones only as whole words.
func HideTexts(secrets []string, message string) string {
	hidden := make([]bool, len(message))
	for _, secret := range secrets {
		for _, form := range forms([]byte(secret)) {
			mark(hidden, message, form, len(form) < minDistinctive)
		}
	}
	var out strings.Builder
	for i := range len(message) {
		if !hidden[i] {
			out.WriteByte(message[i])
		} else if i == 0 || !hidden[i-1] {
			out.WriteString(redacted)
		}
	}
	return out.String()
}
