- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: e807a1b66ffb034f117f7a99d6d9401f
        mcsync.io/owners: cvlc5gse/suite-mvvrrsj6
    labels:
        emco/deployment-id: suite-mvvrrsj6-db
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T00:19:41Z"
    name: db
    namespace: stored
    uid: b17ab1db-622c-4a39-9a7c-704d72d92afc
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: cvlc5gse/plain-dzo5nn2u
    labels:
        emco/deployment-id: plain-dzo5nn2u-plain
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T00:19:41Z"
    name: plain
    namespace: stored
    uid: bc13c236-d6cc-473d-ab64-eae3a15c7d37
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: cvlc5gse/shop-xjkedl25
    labels:
        emco/deployment-id: shop-xjkedl25-shop
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T00:19:41Z"
    name: shop
    namespace: stored
    uid: 0353ce8b-1f36-48f3-8015-07a08a92b175
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: cvlc5gse/4711
    labels:
        emco/deployment-id: 4711-theirs
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T00:19:41Z"
    name: theirs
    namespace: stored
    uid: 3b11563c-b2fe-44c7-b6b8-7f64cd9ff20d
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: cvlc5gse/suite-mvvrrsj6
        meta.helm.sh/release-name: web
        meta.helm.sh/release-namespace: stored
    labels:
        app.kubernetes.io/managed-by: Helm
        emco/deployment-id: suite-mvvrrsj6-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                    f:meta.helm.sh/release-name: {}
                    f:meta.helm.sh/release-namespace: {}
                f:labels:
                    f:app.kubernetes.io/managed-by: {}
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T00:19:41Z"
    name: web
    namespace: stored
    uid: 70a799ff-0a6b-4bcd-ad14-f57d5bd4e930
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: d84d2559a85888ca1bca3504a3583e7f
        mcsync.io/owners: cvlc5gse/shop-xjkedl25
    labels:
        emco/deployment-id: shop-xjkedl25-shop
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:type: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T00:19:41Z"
    name: shop
    namespace: stored
    uid: a1302dcc-d637-465e-8d59-681e28f2d72f
  type: Opaque
