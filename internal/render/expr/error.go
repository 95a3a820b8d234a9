package expr

// Opening is what an expression starts with.
const Opening = opening

// An Error is the fault of one expression. It says which, so that the caller can find its line.
type Error struct {
	// Text is the string or the key that holds the expression. It is not for messages, since it may be secret.
	Text string
	// Nth counts the times that Text has [Opening] before this expression, escaped ones too.
	Nth int
	Err error
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }
