apiVersion: mcsync/v1
kind: CompositeApp
name: census
apps:
  - name: census
    clusters: [oslo]
    helm: {chart: chart}
