apiVersion: v1
kind: ConfigMap
metadata: {name: schema}
data: {greeting: "good morning"}
