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
          image: example.com/db:{{ .Chart.AppVersion }}
          env:
            - name: PASSWORD
              valueFrom:
                secretKeyRef: {name: db, key: password}
          volumeMounts:
            - {name: tls, mountPath: /etc/db/tls}
      volumes:
        - name: tls
          secret: {secretName: db-tls}
