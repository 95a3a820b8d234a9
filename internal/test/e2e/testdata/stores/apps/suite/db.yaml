apiVersion: v1
kind: ConfigMap
metadata: {name: db}
data: {key: "login ${{ params.password }}"}
