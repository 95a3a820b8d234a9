apiVersion: v1
kind: Secret
metadata:
  name: api
  namespace: shop
stringData:
  SESSION_KEY: only-an-example
