package link

import (
	"fmt"
	"reflect"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/internal/cluster"
)

// fill sets the exported fields to values that differ, and of the booleans only number which.
func fill(v reflect.Value, count, bools *int, which int) {
	*count++
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				fill(v.Field(i), count, bools, which)
			}
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), count, bools, which)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0), count, bools, which)
	case reflect.Map:
		v.Set(reflect.ValueOf(map[string]bool{"exists": true, "is gone": false}))
	case reflect.Bool:
		*bools++
		v.SetBool(*bools == which)
	case reflect.String:
		v.SetString(fmt.Sprint("text ", *count))
	case reflect.Uint8:
		if v.SetUint(uint64(*count)); v.Type() == reflect.TypeFor[cluster.Cause]() {
			v.SetUint(uint64(cluster.Replacement))
		}
	default:
		v.SetInt(int64(*count))
	}
}

func crosses[T any, M proto.Message](t *testing.T, from func(T) M, to func(M) T, samples ...T) {
	t.Helper()
	for which, bools := 0, 0; which <= bools; which++ {
		var value T
		bools = 0
		fill(reflect.ValueOf(&value).Elem(), new(int), &bools, which)
		samples = append(samples, value)
	}
	for _, want := range samples {
		sent := from(want)
		data, err := proto.Marshal(sent)
		if err != nil {
			t.Fatal(err)
		}
		received := sent.ProtoReflect().New().Interface().(M)
		if err := proto.Unmarshal(data, received); err != nil || !reflect.DeepEqual(to(received), want) {
			t.Errorf("sent %+v\n got %+v, %v", want, to(received), err)
		}
	}
}

// A field that is added to a request or a result, and not to the protocol, fails here.
func TestEveryFieldCrossesTheLink(t *testing.T) {
	crosses(t, fromApply, toApply, cluster.ApplyRequest{}, cluster.ApplyRequest{Claim: cluster.Claim{Others: map[string]bool{}}})
	crosses(t, fromDelete, toDelete, cluster.DeleteRequest{}, cluster.DeleteRequest{Cause: cluster.ByStep}, cluster.DeleteRequest{Cause: cluster.MakeWay})
	crosses(t, fromList, toList, cluster.ListRequest{})
	crosses(t, fromSubjects, toSubjects)
	crosses(t, fromResult, toResult, cluster.Result{})
	crosses(t, fromCapabilities, toCapabilities)
	crosses(t, fromFault, toFault, &cluster.Fault{})
}
