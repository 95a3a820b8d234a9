apiVersion: v1
kind: Service
metadata:
  name: db
spec:
  type: LoadBalancer
  selector:
    app: db
  ports:
    - name: db
      port: 5432
