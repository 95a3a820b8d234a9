apiVersion: v1
kind: Service
metadata:
  name: db
spec:
  # The front ends reach it from outside the cluster.
  externalIPs: [192.0.2.10]
  selector:
    app: db
  ports:
    - {name: redis, port: 6379}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: db
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
        - name: db
          image: redis:8-alpine
