package view

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	pb "github.com/mcsync/mcsync/proto/mcsync/v1"
)

func TestDocumentsNameTheirFieldsAsTheRPCsDo(t *testing.T) {
	for _, c := range []struct {
		document reflect.Type
		// A document may fold several messages into one.
		messages []proto.Message
	}{
		{reflect.TypeFor[statusFields](), []proto.Message{&pb.Status{}, &pb.StatusEntry{}}},
		{reflect.TypeFor[countFields](), []proto.Message{&pb.Counts{}}},
		{reflect.TypeFor[observedFields](), []proto.Message{&pb.Observed{}}},
		{reflect.TypeFor[healthCounts](), []proto.Message{&pb.HealthCounts{}}},
		{reflect.TypeFor[revisionDocument](), []proto.Message{&pb.Revision{}, &pb.Context{}, &pb.Status{}}},
		{reflect.TypeFor[sourceDocument](), []proto.Message{&pb.Source{}}},
		{reflect.TypeFor[differenceDocument](), []proto.Message{&pb.Difference{}}},
		{reflect.TypeFor[eventDocument](), []proto.Message{&pb.Event{}}},
		{reflect.TypeFor[Cluster](), []proto.Message{&pb.Cluster{}, &pb.GetVersionsResponse{}}},
		{reflect.TypeFor[Version](), []proto.Message{&pb.Version{}}},
		{reflect.TypeFor[podsDocument](), []proto.Message{&pb.GetPodsResponse{}}},
		{reflect.TypeFor[podDocument](), []proto.Message{&pb.Pod{}}},
		{reflect.TypeFor[containerDocument](), []proto.Message{&pb.Container{}}},
		{reflect.TypeFor[kubernetesEventDocument](), []proto.Message{&pb.KubernetesEvent{}}},
		{reflect.TypeFor[Agent](), []proto.Message{&pb.ClusterAgent{}}},
		{reflect.TypeFor[rolloutDocument](), []proto.Message{&pb.Rollout{}}},
		{reflect.TypeFor[executionDocument](), []proto.Message{&pb.Execution{}}},
		{reflect.TypeFor[stepDocument](), []proto.Message{&pb.PlanStep{}}},
		{reflect.TypeFor[nodeDocument](), []proto.Message{&pb.GraphNode{}}},
		{reflect.TypeFor[edgeDocument](), []proto.Message{&pb.GraphEdge{}}},
	} {
		for _, field := range reflect.VisibleFields(c.document) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.Anonymous || name == "-" {
				continue
			}
			if inYAML, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); inYAML != name {
				t.Errorf("%v has %q in JSON and %q in YAML", c.document, name, inYAML)
			}
			if !slices.ContainsFunc(c.messages, func(m proto.Message) bool {
				return m.ProtoReflect().Descriptor().Fields().ByJSONName(name) != nil
			}) {
				t.Errorf("%v has %q, which its messages lack", c.document, name)
			}
		}
	}
}
