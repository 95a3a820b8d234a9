apiVersion: v1
kind: ConfigMap
metadata: {name: report}
data: {key: "${{ params.greeting }}"}
