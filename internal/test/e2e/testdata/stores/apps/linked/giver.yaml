apiVersion: v1
kind: ConfigMap
metadata: {name: giver}
data: {key: db.example.com}
