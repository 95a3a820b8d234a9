apiVersion: v1
kind: ConfigMap
metadata: {name: page}
data: {greeting: "${{ params.greeting }}"}
