apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [daemonset.yaml]
configMapGenerator:
  - name: logs
    literals: [LOG_LEVEL=info]
