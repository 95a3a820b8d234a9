apiVersion: v1
kind: ConfigMap
metadata: {name: shop}
data: {key: "1"}
---
apiVersion: v1
kind: Secret
metadata: {name: shop}
type: Opaque
data: {key: dGhyb3ctYXdheS0x}
