package health

import "testing"

func TestPodSelector(t *testing.T) {
	for _, tt := range []struct{ name, live, want string }{
		{
			"labels and expressions",
			workload("Deployment", "selector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: In, values: [a, b]}]}", ""),
			"app=web,tier in (a,b)",
		},
		{"Job", job("selector: {matchLabels: {uid: a1}}", ""), "uid=a1"},
		{"plain map", object("v1", "ReplicationController", "selector: {app: web}", ""), "app=web"},
		{"absent map", object("v1", "ReplicationController", "", ""), ""},
		{"absent", workload("DaemonSet", "", ""), ""},
		{"empty", workload("StatefulSet", "selector: {matchLabels: {}}", ""), ""},
		{"bad operator", workload("ReplicaSet", "selector: {matchExpressions: [{key: a, operator: Near}]}", ""), ""},
		{"Service", object("v1", "Service", "selector: {app: web}", ""), ""},
		{"another group", object("example.com/v1", "Deployment", "selector: {matchLabels: {app: web}}", ""), ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			selector, ok := PodSelector(parse(t, tt.live))
			if ok != (tt.want != "") || ok && selector.String() != tt.want {
				t.Errorf("got %v, %t; want %q", selector, ok, tt.want)
			}
		})
	}
}
