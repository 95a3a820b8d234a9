apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
spec:
  selector:
    matchLabels:
      app: api
  template:
    metadata:
      labels:
        app: api
    spec:
      containers:
        - name: api
          image: example.com/shop/api:1.0
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            - secretRef:
                name: api
