package appfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/mcsync/mcsync/internal/render/expr"
)

// A setting is a scalar that may come from an expression. Its zero value is absent.
type setting[T any] struct {
	Value *value
	key   string
	parse func(string) (T, error)
}

// readSetting checks a constant at once.
func readSetting[T any](fields mapping, key string, where reach, parse func(string) (T, error)) setting[T] {
	r, node := fields.reader, fields.optionalText(key)
	s := setting[T]{r.public(node, r.template(node, where), key), key, parse}
	if s.Value != nil && s.Value.Constant() {
		_, err := s.read(expr.Scope{Budget: &r.budget})
		r.fail(node, err)
	}
	return s
}

func (s setting[T]) read(scope expr.Scope) (result T, err error) {
	text, err := s.Value.EvalText(scope)
	if err != nil {
		return result, err
	}
	if result, err = s.parse(text); err != nil {
		return result, fmt.Errorf("%s %w, not %.64q", s.key, err, text)
	}
	return result, nil
}

func (s setting[T]) or(absent T, scope expr.Scope) (T, error) {
	if s.Value == nil {
		return absent, nil
	}
	result, err := s.read(scope)
	return result, s.Value.wrap(err)
}

// plainSetting reads a scalar that takes no expression.
func plainSetting[T any](fields mapping, key string, parse func(string) (T, error), absent T) T {
	node := fields.optionalText(key)
	if node == nil {
		return absent
	}
	result, err := parse(node.Value)
	if err != nil {
		fields.reader.fail(node, fmt.Errorf("%s %w, not %.64q", key, err, node.Value))
	}
	return result
}

func parseDuration(text string) (time.Duration, error) {
	if d, err := time.ParseDuration(text); err == nil && d > 0 {
		return d, nil
	}
	return 0, errors.New("must be a duration such as 90s, 5m or 1h30m")
}

func parsePercent(text string) (int, error) {
	number, isPercent := strings.CutSuffix(text, "%")
	if n, err := strconv.Atoi(strings.TrimSpace(number)); isPercent && err == nil && n >= 1 && n <= 100 {
		return n, nil
	}
	return 0, errors.New("must be a whole percentage from 1% to 100%")
}

func parseCount(text string) (int, error) {
	if n, err := strconv.ParseInt(text, 10, 32); err == nil && n >= 1 {
		return int(n), nil
	}
	return 0, errors.New("must be a whole number from 1")
}
