package appcontext

import (
	"encoding/json"
	"strings"
)

// The keys that orchestrators call instructions, relative to their level's key.
const (
	appOrderKey      = "app/instruction/order/"
	appGoAheadKey    = "app/instruction/dependency/"
	appDependencyKey = "instruction/dependency/"
	resOrderKey      = "resource/instruction/order/"
	resDependencyKey = "resource/instruction/dependency/"
	kindsKey         = "kinds/"
	namespaceKey     = "namespace/"
	policyKey        = "policy/"
	approvalKey      = "subresource/approval/"
)

// The two things that an ONAP dependency can say.
const (
	goAhead      = "go"
	waitOnPrefix = "wait on "
)

type appOrder struct {
	Names *[]string `json:"apporder"`
}

type appGoAhead struct {
	Apps map[string]string `json:"appdependency"`
}

// Decoding ignores case, so this also reads EMCO's other spelling, "opstatus".
type appDependency struct {
	App     string `json:"app"`
	Until   string `json:"opStatus"`
	Seconds int    `json:"wait"`
}

// Names is raw to tell null, which is an orchestrator's empty list, from no list.
type resOrder struct {
	Names json.RawMessage `json:"resorder"`
}

// ONAP maps a resource to a string; EMCO maps a hook to a list of resources.
type resDependency struct {
	Entries map[string]json.RawMessage `json:"resdependency"`
}

// reference stands in a resource's key in place of its manifest.
type reference struct {
	ManifestKey string
}

// value is everything that this package stores. None of it can fail to encode.
type value interface {
	string | ID | []string | Meta | Policy | []KindRule | Status | Observed | Approval | reference |
		appOrder | appGoAhead | []appDependency | resOrder | resDependency
}

// encode leaves <, > and & alone, for people who read with etcdctl.
func encode[T value](v T) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err)
	}
	return strings.TrimSuffix(out.String(), "\n")
}

// encodeDouble gives JSON inside a JSON string, as instructions are stored.
func encodeDouble[T value](v T) string { return encode(encode(v)) }

func decode[T value](key string, data []byte) (T, error) {
	var v T
	if err := json.Unmarshal(data, &v); err != nil {
		return v, &MalformedError{Key: key, Err: err}
	}
	return v, nil
}

func decodeDouble[T value](key string, data []byte) (T, error) {
	inner, err := decode[string](key, data)
	if err != nil {
		var zero T
		return zero, err
	}
	return decode[T](key, []byte(inner))
}
