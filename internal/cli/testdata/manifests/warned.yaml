# The API server warns that a headless Service has no use for external addresses.
apiVersion: v1
kind: Service
metadata: {name: first}
spec: {clusterIP: None, externalIPs: [192.0.2.1]}
---
apiVersion: v1
kind: Service
metadata: {name: second}
spec: {clusterIP: None, externalIPs: [192.0.2.1]}
