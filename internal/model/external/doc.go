// Package external has the values that an app file reads from outside its bundle: the outputs of apps, and stored secrets.
// It says what a reference means on one cluster, and why a value is not known yet. It does no I/O.
//
//	values := external.New(apps, fleet, stored)
//	reading, err := values.Read(reference, "paris") // The error is a sentence that says what is waited for.
//
// A value takes this way:
//
//  1. Package observe reads an app's outputs while it is Ready, and stores them with a task for each application that reads them.
//  2. Package store reads those, and the stored secrets, as a [Stored].
//  3. Package render puts [Values] into a rendering, which keeps each with its digest.
//  4. The controller finds with [Values.Outdates] that a target has earlier ones, and renders it again when its turn comes.
//
// Start reading at values.go. secret.go has the stored secrets, other.go how the apps of other applications stand, and change.go what has changed since a rendering.
package external
