package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/rsync"
)

// Scripts depend on these documents.
type (
	podsDocument struct {
		Pods   []podDocument             `json:"pods" yaml:"pods"`
		Total  int                       `json:"total" yaml:"total"`
		Events []kubernetesEventDocument `json:"events" yaml:"events"`
	}
	podDocument struct {
		App        string              `json:"app" yaml:"app"`
		Resource   string              `json:"resource" yaml:"resource"`
		Namespace  string              `json:"namespace" yaml:"namespace"`
		Name       string              `json:"name" yaml:"name"`
		Health     appcontext.Health   `json:"health" yaml:"health"`
		Reason     appcontext.Reason   `json:"reason" yaml:"reason"`
		Message    string              `json:"message,omitempty" yaml:"message,omitempty"`
		Node       string              `json:"node,omitempty" yaml:"node,omitempty"`
		CreateTime string              `json:"createTime" yaml:"createTime"`
		Containers []containerDocument `json:"containers" yaml:"containers"`
	}
	containerDocument struct {
		Name     string `json:"name" yaml:"name"`
		Image    string `json:"image" yaml:"image"`
		Init     bool   `json:"init,omitempty" yaml:"init,omitempty"`
		Ready    bool   `json:"ready" yaml:"ready"`
		Restarts int    `json:"restarts" yaml:"restarts"`
	}
	kubernetesEventDocument struct {
		Time    string `json:"time" yaml:"time"`
		Object  string `json:"object" yaml:"object"`
		Reason  string `json:"reason" yaml:"reason"`
		Message string `json:"message" yaml:"message"`
		Warning bool   `json:"warning" yaml:"warning"`
		Count   int    `json:"count" yaml:"count"`
	}
)

// Pods encodes pods and Kubernetes events.
func (f Format) Pods(report rsync.PodReport) (string, error) {
	document := podsDocument{Pods: []podDocument{}, Total: report.Total, Events: []kubernetesEventDocument{}}
	for _, p := range report.Pods {
		pod := podDocument{p.App, p.Resource, p.Namespace, p.Name, p.Health, p.Reason, p.Message, p.Node, timestamp(p.CreateTime), nil}
		for _, c := range p.Containers {
			pod.Containers = append(pod.Containers, containerDocument(c))
		}
		document.Pods = append(document.Pods, pod)
	}
	for _, e := range report.Events {
		document.Events = append(document.Events, kubernetesEventDocument{timestamp(e.Time), e.Object, e.Reason, e.Message, e.Warning, e.Count})
	}
	return encode(f, document)
}

// Pods is a table of pods, and one of events.
func (s Style) Pods(report rsync.PodReport) string {
	pods := [][]span{{{"POD", bold}, {"RESOURCE", bold}, {"READY", bold}, {"STATUS", bold}, {"RESTARTS", bold}, {"CREATED", bold}, {"IMAGES", bold}, {"MESSAGE", bold}}}
	for _, p := range report.Pods {
		var ready, restarts int
		var images []string
		for _, c := range p.Containers {
			restarts += c.Restarts
			if c.Init {
				continue
			}
			if images = append(images, c.Image); c.Ready {
				ready++
			}
		}
		pods = append(pods, []span{
			cell(p.Name), cell(p.App + "/" + p.Resource), cell(fmt.Sprint(ready, "/", len(images))),
			{Clean(string(p.Reason)), healthColour(p.Health)},
			cell(strconv.Itoa(restarts)), cell(timestamp(p.CreateTime)), cell(strings.Join(images, ",")), cell(p.Message),
		})
	}
	events := [][]span{{{"LAST-SEEN", bold}, {"REASON", bold}, {"COUNT", bold}, {"OBJECT", bold}, {"MESSAGE", bold}}}
	for _, e := range report.Events {
		reason := cell(e.Reason)
		if e.Warning {
			reason.colour = yellow
		}
		events = append(events, []span{cell(timestamp(e.Time)), reason, cell(strconv.Itoa(e.Count)), cell(e.Object), cell(e.Message)})
	}
	var tables []string
	for _, rows := range [][][]span{pods, events} {
		if len(rows) > 1 {
			tables = append(tables, s.table(rows))
		}
	}
	return strings.Join(tables, "\n")
}

// PodGaps says what a report lacks.
func PodGaps(report rsync.PodReport) (text string) {
	switch left := report.Total - len(report.Pods); {
	case report.Total == 0:
		text = "No pods\n"
	case left > 0:
		text = fmt.Sprintf("And %d more; narrow with --app or --resource\n", left)
	}
	if report.EventsError != "" {
		text += "The events cannot be read: " + Clean(report.EventsError) + "\n"
	}
	return text
}

// Log has each line after the name of its container. A tab stays, for the sake of stack traces.
func (s Style) Log(part rsync.LogPart) string {
	var b strings.Builder
	for _, line := range part.Lines {
		b.WriteString(s.paint(span{"[" + Clean(part.Pod+"/"+part.Container) + "]", faint}) + " " + cleanKeepingTabs(line) + "\n")
	}
	return b.String()
}

// LogProblem says why something is missing from a log, if it is.
func LogProblem(part rsync.LogPart) string {
	if part.Problem == "" {
		return ""
	}
	return Clean(join(": ", join("/", part.Pod, part.Container), part.Problem)) + "\n"
}

// podless are common kinds that own no pods. Of a kind that is not listed, an operator may make some.
var podless = []string{"ConfigMap", "Secret", "Service", "ServiceAccount", "Namespace", "Ingress", "PersistentVolumeClaim", "Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"}

// MayHavePods takes a resource's name, or "" for a whole app.
func MayHavePods(resource string) bool {
	return !slices.Contains(podless, resource[strings.LastIndexByte(resource, '+')+1:])
}
