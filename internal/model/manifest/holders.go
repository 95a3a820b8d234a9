package manifest

// SecretHolders tells the objects that hold secrets from the rest. It is not safe for concurrent use.
type SecretHolders struct {
	// params is nil if there are no secret parameters.
	params *Redactor
	known  map[*Object]bool
}

// NewSecretHolders takes the values of the secret parameters.
func NewSecretHolders(params []string) SecretHolders {
	if len(params) == 0 {
		return SecretHolders{}
	}
	return SecretHolders{params: NewRedactor(nil, params...), known: map[*Object]bool{}}
}

// Include reports whether an object is a Secret, or spells out a secret parameter.
func (h SecretHolders) Include(object *Object) bool {
	if object.IsSecret() || h.params == nil {
		return object.IsSecret()
	}
	holds, known := h.known[object]
	if !known {
		text := string(object.JSON)
		holds = h.params.Hide(Identity{}, text) != text
		h.known[object] = holds
	}
	return holds
}
