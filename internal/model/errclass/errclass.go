// Package errclass has the classes of the errors that are a caller's to mend. Package rsync makes them public.
package errclass

import "errors"

var (
	// ErrInvalid is an argument that is wrong in any state.
	ErrInvalid = errors.New("invalid argument")
	// ErrRefused is a request that does not fit the present state.
	ErrRefused = errors.New("refused")
)

// Invalid returns an error with these words, and [ErrInvalid] as its class.
func Invalid(message string) error { return classified{ErrInvalid, message} }

// Refused returns an error with these words, and [ErrRefused] as its class.
func Refused(message string) error { return classified{ErrRefused, message} }

// New returns an error with these words, which [errors.Is] finds to be of a class.
func New(class error, message string) error { return classified{class, message} }

type classified struct {
	class   error
	message string
}

func (e classified) Error() string { return e.message }
func (e classified) Unwrap() error { return e.class }
