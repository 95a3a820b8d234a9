apiVersion: v1
kind: ConfigMap
metadata: {name: gate}
data: {greeting: "not yet"}
