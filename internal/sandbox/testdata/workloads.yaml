apiVersion: v1
kind: Pod
metadata: {name: gated}
spec:
  schedulingGates: [{name: example.com/hold}]
  containers: [{name: main, image: example}]
---
# A pod on a node goes only when a kubelet confirms its deletion.
apiVersion: v1
kind: Pod
metadata:
  name: bound
  annotations: {sandbox.mcsync.io/fail: "true"}
spec:
  nodeName: simulated
  containers: [{name: main, image: example}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      initContainers:
        - {name: setup, image: example}
        - {name: sidecar, image: example, restartPolicy: Always}
      containers: [{name: main, image: example}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: example}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      nodeSelector: {kubernetes.io/os: linux}
      containers: [{name: main, image: example}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: succeeds}
spec:
  template:
    spec:
      restartPolicy: OnFailure
      containers: [{name: main, image: example}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: fails}
spec:
  backoffLimit: 0
  template:
    metadata:
      annotations: {sandbox.mcsync.io/fail: "true"}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: example}]
