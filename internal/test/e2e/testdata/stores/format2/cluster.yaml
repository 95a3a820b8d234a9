- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 5a838606d7d774dad4f5b4f8992bff05
        mcsync.io/owners: znb5zlec/suite-f3gam3te
    labels:
        emco/deployment-id: suite-f3gam3te-db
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
          time: "2026-12-31T05:12:48Z"
    name: db
    namespace: stored
    uid: b942e0e3-b848-4a9f-ac8a-d79bf54dc3f4
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: znb5zlec/plain-ae6mxzcl
    labels:
        emco/deployment-id: plain-ae6mxzcl-plain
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
          time: "2026-12-31T05:12:46Z"
    name: plain
    namespace: stored
    uid: 4f0e2aaf-76b8-431c-a2e1-ca04ef6e1616
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: znb5zlec/shop-h657euvx
    labels:
        emco/deployment-id: shop-h657euvx-shop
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
          time: "2026-12-31T05:12:45Z"
    name: shop
    namespace: stored
    uid: c0de3969-1091-419b-8d8d-48a380404a2c
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: znb5zlec/4711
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
          time: "2026-12-31T05:12:49Z"
    name: theirs
    namespace: stored
    uid: 59bad129-d911-4d59-a015-2c2235979fbd
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: znb5zlec/suite-f3gam3te
        meta.helm.sh/release-name: web
        meta.helm.sh/release-namespace: stored
    labels:
        app.kubernetes.io/managed-by: Helm
        emco/deployment-id: suite-f3gam3te-web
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
          time: "2026-12-31T05:12:49Z"
    name: web
    namespace: stored
    uid: eb0238f8-60c2-4d2d-a785-66e95409f6c2
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: e2d9e656c713d70563aa54355478fe54
        mcsync.io/owners: znb5zlec/shop-h657euvx
    labels:
        emco/deployment-id: shop-h657euvx-shop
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
          time: "2026-12-31T05:12:45Z"
    name: shop
    namespace: stored
    uid: 437ce533-2f50-42b3-9814-44a1c4cfaff9
  type: Opaque
