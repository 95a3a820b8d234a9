apiVersion: v1
kind: ConfigMap
metadata: {name: db}
data: {ports: "5432,5433"}
---
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {login: "shop:${{ params.password }}"}
