package health

import (
	"reflect"
	"strings"
	"testing"
)

func TestCollect(t *testing.T) {
	hide := strings.NewReplacer(`pa"ss`, "***", "pw", "***").Replace
	fill := strings.Repeat("x", MaxStatusBytes-len(`{"a":""}`))
	for _, tt := range []struct {
		name, status, want string
		truncated          bool
	}{
		{"null", "null", "", false},
		{"empty", "{}", "", false},
		{"text", "fine", `"fine"`, false},
		{"sorted", "{b: [9007199254740993, 0.5, true, null], a: {}}", `{"a":{},"b":[9007199254740993,0.5,true,null]}`, false},
		{"hidden", `{'pa"ss': [{url: 'db://u:pa"ss@db'}]}`, `{"***":[{"url":"db://u:***@db"}]}`, false},
		{"keys hidden alike", `{'pa"ss': 1, pw: 2}`, `{"***":2}`, false},
		{"at the limit", "{a: " + fill + "}", `{"a":"` + fill + `"}`, false},
		{"past it once hidden", "{a: pw" + fill[2:] + "}", `{}`, true},
		{"conditions kept", "{a: " + fill + ", conditions: [{message: pw}]}", `{"conditions":[{"message":"***"}]}`, true},
		{"conditions too large", "{conditions: [" + fill + "]}", `{}`, true},
	} {
		t.Run(tt.name, func(t *testing.T) {
			live := parse(t, "status: "+tt.status)
			before := live.DeepCopy()
			got, truncated := Collect(live, hide)
			if string(got) != tt.want || (got == nil) != (tt.want == "") || truncated != tt.truncated {
				t.Errorf("got %.100q, %t; want %.100q, %t", got, truncated, tt.want, tt.truncated)
			}
			if !reflect.DeepEqual(live, before) {
				t.Error("the object was changed")
			}
		})
	}
}
