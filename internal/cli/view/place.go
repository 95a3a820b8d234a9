package view

import "regexp"

// placePrefix is how the message of an app's status on a cluster begins, such as "web on paris: ".
var placePrefix = regexp.MustCompile(`^\S+ on \S+: `)

// withoutPlace is for a row that shows the app and the cluster already.
func withoutPlace(message string) string { return placePrefix.ReplaceAllString(message, "") }
