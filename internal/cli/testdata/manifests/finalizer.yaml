apiVersion: v1
kind: ConfigMap
metadata:
  name: stubborn
  finalizers: [example.com/hold]
