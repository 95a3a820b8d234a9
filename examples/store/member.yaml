# Nothing here depends on the number of members, so growing restarts none of them.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: store-${{ item.i }}
spec:
  serviceName: store
  selector:
    matchLabels:
      member: store-${{ item.i }}
  template:
    metadata:
      labels:
        app: store
        member: store-${{ item.i }}
    spec:
      containers:
        - name: store
          image: example.com/store:1.0
          args: [serve, "--name=store-${{ item.i }}", --peers=store:7001]
