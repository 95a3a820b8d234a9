// Package faults holds the fault suite and the soak test, which docs/faults.md describes.
// Its tests drive real servers and record what happens; package history judges the record.
package faults
