# Edge sites have thin links, so they ship less.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../base]
configMapGenerator:
  - name: logs
    behavior: merge
    literals: [LOG_LEVEL=warn]
