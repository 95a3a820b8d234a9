apiVersion: v1
kind: ConfigMap
metadata:
  name: web
  namespace: shop
data:
  index.html: |
    <!doctype html>
    <title>Shop</title>
    <h1>Open for business</h1>
