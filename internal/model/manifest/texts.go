package manifest

// HideTexts replaces every spelling of some secret texts in a message, and short ones only as whole words.
func HideTexts(secrets []string, message string) string {
	return conceal(message, learn(nil, nil, secrets).markGiven(message))
}
