apiVersion: v1
kind: ConfigMap
metadata: {name: api}
data: {greeting: "${{ params.greeting }}"}
