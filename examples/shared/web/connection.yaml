apiVersion: v1
kind: ConfigMap
metadata:
  name: connection
data:
  DB_HOST: ${{ apps.db.outputs.host }}
---
apiVersion: v1
kind: Secret
metadata:
  name: connection
stringData:
  DB_CA: ${{ apps.db.outputs.ca }}
  DB_PASSWORD: ${{ params.password }}
