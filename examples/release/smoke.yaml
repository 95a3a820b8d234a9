apiVersion: batch/v1
kind: Job
metadata:
  name: smoke
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: smoke
          image: example.com/smoke:${{ params.version }}
          args: [--site, "${{ cluster.name }}"]
