apiVersion: batch/v1
kind: Job
metadata:
  name: backup
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: admin
          image: example.com/store:1.0
          args: [snapshot, "--to=s3://backups/${{ cluster.name }}/${{ params.label }}", --server=store:7000]
