package health

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
)

// Expectation is what a cluster says is still to come for an object, where the object itself does not show it.
// It is one of the constants, or else the type of a condition that the object's controller will set.
type Expectation string

const (
	// Nothing is expected of most objects.
	Nothing Expectation = ""
	// SomeStatus is expected of a custom object whose CRD prints a field of its status.
	SomeStatus Expectation = ".status"
	// FirstConsumer is expected of a volume claim whose class binds it only once a pod uses it.
	FirstConsumer Expectation = ".consumer"
)

// Column is one of a CRD's additionalPrinterColumns.
type Column struct {
	Type     string `json:"type"`
	JSONPath string `json:"jsonPath"`
	Priority int    `json:"priority"`
}

var (
	printedCondition = regexp.MustCompile(`^\.status\.conditions\[\?\(@\.type *== *['"](\w+)['"]\)\]`)
	printedSummary   = regexp.MustCompile(`^\.status\.(phase|state|status|health|ready)$`)
)

// Expect tells from a CRD's printer columns what the controller of its objects will report.
//
// Having a status subresource says nothing, since code generators add one to kinds that never use it.
func Expect(columns []Column) Expectation {
	expected := Nothing
	var printed []string
	for _, column := range columns {
		if match := printedCondition.FindStringSubmatch(column.JSONPath); match != nil {
			printed = append(printed, match[1])
			if meaningOf(match[1]).wanted() {
				expected = SomeStatus
			}
			continue
		}
		// A date is of something that may never happen, and the columns of "-o wide" are mostly details of that sort.
		prominent := strings.HasPrefix(column.JSONPath, ".status.") && column.Priority == 0 && column.Type != "date"
		if prominent || printedSummary.MatchString(column.JSONPath) {
			expected = SomeStatus
		}
	}
	for _, kind := range []string{"Ready", "Available", "Healthy", "Programmed"} {
		if slices.Contains(printed, kind) {
			return Expectation(kind)
		}
	}
	return expected
}

// DependsOnColumns reports whether the verdicts on a kind depend on what [Expect] says of its CRD.
func DependsOnColumns(kind schema.GroupKind) bool {
	return !ofKubernetes(kind) && operatorRule(kind) == nil
}

// DecidingClass returns the storage class that decides whether [FirstConsumer] is expected
// of a volume claim. It returns "" if that would make no difference to the verdict.
func DecidingClass(claim map[string]any) string {
	if c := fields(claim); unconsumed(c) {
		return c.text("spec", "storageClassName")
	}
	return ""
}

func ofKubernetes(kind schema.GroupKind) bool {
	return kind == kindCRD || kind == kindAPIService || scheme.Scheme.IsGroupRegistered(kind.Group)
}

// unmet returns a Progressing verdict while the object lacks what is expected, and otherwise the zero verdict.
func (e Expectation) unmet(obj fields) Verdict {
	switch {
	case e == Nothing, e == FirstConsumer:
		return Verdict{}
	case blank(obj["status"]):
		return noStatus
	case e != SomeStatus && obj.condition(string(e)).kind == "":
		return progressing(reasonNoStatus, "its controller has not set the condition "+string(e)+" yet")
	default:
		return Verdict{}
	}
}

// blank reports whether a status has only empty values, such as a CRD's defaults leave.
func blank(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		for _, field := range v {
			if !blank(field) {
				return false
			}
		}
		return true
	case []any:
		return len(v) == 0
	default:
		return v == nil || v == ""
	}
}
