apiVersion: v1
kind: ConfigMap
metadata: {name: taker}
data: {key: "${{ params.password }} at ${{ apps.giver.outputs.host }}"}
