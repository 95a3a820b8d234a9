apiVersion: v1
kind: Service
metadata:
  name: store
spec:
  clusterIP: None
  # Members must find each other before any of them is ready.
  publishNotReadyAddresses: true
  selector:
    app: store
  ports:
    - {name: client, port: 7000}
    - {name: peer, port: 7001}
