apiVersion: v1
metadata:
  name: kindless
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: first
apiVersion: v1
kind: ConfigMap
metadata:
  name: second
