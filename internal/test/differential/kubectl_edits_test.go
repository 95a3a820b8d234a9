package differential

import "strings"

// edit is the arguments of a kubectl command, with spaces between them. OBJECT stands for its object.
type edit string

func (e edit) args(s shape) []string {
	return strings.Fields(strings.Replace(string(e), "OBJECT", s.kind+"/"+s.name, 1))
}

func patchPod(spec string) edit {
	return edit(`patch OBJECT -p {"spec":{"template":{"spec":` + spec + `}}}`)
}

// autoscale is the only edit that a controller makes, and not a hand.
const autoscale edit = `patch OBJECT --subresource scale --field-manager autoscaler --type merge -p {"spec":{"replicas":7}}`

var (
	metadataEdits = []edit{
		"label OBJECT --overwrite team=hand",
		"label OBJECT --overwrite extra=hand tier-",
		"annotate OBJECT --overwrite note=hand extra=hand",
	}
	// The edit of nodeSelector adds no key to the manifest's. The docs list the loss of such a key as a fault.
	podEdits = []edit{
		"set env OBJECT A=hand",
		"set env OBJECT DEBUG=hand",
		"set env OBJECT B-",
		"set image OBJECT main=example.com/app:hand",
		"set resources OBJECT --limits memory=2Gi",
		patchPod(`{"nodeSelector":{"disk":"hand"}}`),
		patchPod(`{"tolerations":[{"key":"hand","operator":"Exists"}]}`),
		patchPod(`{"containers":[{"name":"debug","image":"example.com/debug:1"}]}`),
		patchPod(`{"containers":[{"name":"main","readinessProbe":{"httpGet":null,"exec":null,"tcpSocket":{"port":99}}}]}`),
	}
	scaleEdits     = []edit{"scale OBJECT --replicas 5", "scale OBJECT --replicas 0", autoscale}
	strategyEdits  = []edit{`patch OBJECT -p {"spec":{"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxSurge":5}}}}`}
	serviceEdits   = []edit{`patch OBJECT -p {"spec":{"type":"NodePort"}}`, `patch OBJECT -p {"spec":{"ports":[{"name":"debug","port":99}]}}`, "delete OBJECT"}
	configMapEdits = []edit{`patch OBJECT -p {"data":{"a":"hand"}}`, `patch OBJECT -p {"data":{"b":null,"c":"hand"}}`}
	secretEdits    = []edit{`patch OBJECT -p {"stringData":{"a":"hand","c":"hand"}}`}
)
