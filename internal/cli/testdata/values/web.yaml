apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data: {url: "${{ apps.db.outputs.login }}@db:${{ apps.db.outputs.ports[0] }}"}
