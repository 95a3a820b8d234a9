apiVersion: batch/v1
kind: Job
metadata: {name: "repair"}
spec:
  backoffLimit: 0
  template:
    metadata:
      annotations: {sandbox.mcsync.io/fail: "true"}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "example.com/job:1"}]
