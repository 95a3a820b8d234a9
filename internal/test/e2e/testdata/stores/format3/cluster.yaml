- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 2723ad6a9eb3803db86f4b7edd69125f
        mcsync.io/owners: komi2xy7/suite-hjzsx6nl
    labels:
        emco/deployment-id: suite-hjzsx6nl-db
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
          time: "2026-12-31T12:01:30Z"
    name: db
    namespace: stored
    uid: 3cddb81e-5767-4b7a-a1d8-949e09f2acd9
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: komi2xy7/plain-yyecp4az
    labels:
        emco/deployment-id: plain-yyecp4az-plain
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
          time: "2026-12-31T12:01:29Z"
    name: plain
    namespace: stored
    uid: da87ff48-dca8-4f01-8203-9f3ef0307244
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: komi2xy7/shop-4hihx3w5
    labels:
        emco/deployment-id: shop-4hihx3w5-shop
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
          time: "2026-12-31T12:01:29Z"
    name: shop
    namespace: stored
    uid: 3e238652-c4cf-4119-9e10-a647a5e605c3
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: komi2xy7/4711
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
          time: "2026-12-31T12:01:30Z"
    name: theirs
    namespace: stored
    uid: f80c0149-aa97-40c9-832e-0a0bbb413a40
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: komi2xy7/suite-hjzsx6nl
        meta.helm.sh/release-name: web
        meta.helm.sh/release-namespace: stored
    labels:
        app.kubernetes.io/managed-by: Helm
        emco/deployment-id: suite-hjzsx6nl-web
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
          time: "2026-12-31T12:01:30Z"
    name: web
    namespace: stored
    uid: cb2bd800-0a7e-498c-ba17-13d375cd226d
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 4a7a7d589dfb3a2b3aa58bdf0a11c833
        mcsync.io/owners: komi2xy7/shop-4hihx3w5
    labels:
        emco/deployment-id: shop-4hihx3w5-shop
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
          time: "2026-12-31T12:01:29Z"
    name: shop
    namespace: stored
    uid: 8c8a0198-8aca-417b-861b-23b203e8e5fc
  type: Opaque
