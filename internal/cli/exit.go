package cli

import "errors"

const (
	exitSuccess = 0
	// exitFailed is for a run, or a server, that began and then failed.
	exitFailed = 1
	// exitDifferent is for a diff that is not empty.
	exitDifferent = 1
	// exitRefused is for bad input, bad usage and no server.
	exitRefused = 2
	// exitUnfinished is for a run whose end was not seen.
	exitUnfinished = 3
)

// errReported ends a command whose output has said all there is to say.
var errReported = errors.New("reported")

// exitError gives an error an exit status. The default is exitRefused.
type exitError struct {
	status int
	error
}

func (e exitError) Unwrap() error { return e.error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return exitError{exitFailed, err}
}

func unfinished(err error) error { return exitError{exitUnfinished, err} }

func exitStatus(err error) int {
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.status
	}
	return exitRefused
}
