apiVersion: batch/v1
kind: Job
metadata:
  name: join-${{ item.i }}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: admin
          image: example.com/store:1.0
          args: [member, add, "store-${{ item.i }}", --server=store:7000]
