# A kiosk for every edge site: a chart and a kustomization, placed by label and
# fitted to each site. The commands are in ../README.md.
apiVersion: mcsync/v1
kind: CompositeApp
name: fleet
namespace: fleet

params:
  replicas: {default: 2, description: Kiosk pods on one site}
  domain: {default: example.com, description: Each site is NAME.DOMAIN}

apps:
  - name: kiosk
    # No site is named here, so one that gets this label later gets the app too.
    clusterSelector: tier=edge
    helm:
      chart: charts/kiosk
      # A site with no file of its own keeps the chart's defaults.
      valuesFiles: [{path: "sites/${{ cluster.name }}.yaml", optional: true}]
      values:
        replicas: ${{ params.replicas }}
        host: ${{ cluster.name }}.${{ params.domain }}

  - name: logs
    clusterSelector: tier=edge
    kustomize: logs/edge

overrides:
  # Small sites run one pod, with less memory.
  - clusterSelector: size=small
    app: kiosk
    params: {replicas: 1}
    values: {memory: 64Mi}

  # The chart has no value for the Service's type, and need not be forked for one.
  - clusters: [c2]
    app: kiosk
    patches:
      - {apiVersion: v1, kind: Service, metadata: {name: kiosk}, spec: {type: NodePort}}
