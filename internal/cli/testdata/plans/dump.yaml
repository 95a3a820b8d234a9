apiVersion: batch/v1
kind: Job
metadata: {name: "dump-${{ item.table }}"}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "example.com/job:1"}]
