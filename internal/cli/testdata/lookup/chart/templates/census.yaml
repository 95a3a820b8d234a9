apiVersion: v1
kind: ConfigMap
metadata: {name: census}
data:
  namespaces: "{{ len (lookup "v1" "Namespace" "" "").items }}"
