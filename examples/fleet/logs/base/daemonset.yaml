apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: logs
spec:
  selector:
    matchLabels:
      app: logs
  template:
    metadata:
      labels:
        app: logs
    spec:
      containers:
        - name: shipper
          image: fluent/fluent-bit:4.0
          envFrom:
            - configMapRef:
                name: logs
