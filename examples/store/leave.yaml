apiVersion: batch/v1
kind: Job
metadata:
  name: leave-${{ item.i }}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: admin
          image: example.com/store:1.0
          args: [member, remove, "store-${{ item.i }}", --server=store:7000]
