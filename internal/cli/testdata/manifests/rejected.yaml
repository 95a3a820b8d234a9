apiVersion: v1
kind: Service
metadata:
  name: rejected
spec:
  ports:
    - port: 70000
      targetPort: 80
